#pragma once

#include <QImage>
#include <QPainter>

#include "scene/canvas/canvas.h"
#include "scene/canvas/masks.h"

namespace gw {

/// Writes straight into an image's memory.
class PixelCanvas final : public Canvas {
public:
    PixelCanvas(QImage& image, QRect clip);

    std::span<QRgb> pixelsAt(QPoint first, int count) {
        return {pixelAt(first.x(), first.y()), static_cast<std::size_t>(count)};
    }

    void fill(QRect rect, QRgb colour) override;
    void fillCells(QPoint topLeft, int side, std::span<const QRgb> colours) override;
    void texture(QRect rect, const Texture& texture, QRgb colour) override;
    void stamp(const Shape& shape, QPointF centre, QRgb colour) override;
    void number(Count value, const Type& type, QPoint topLeft, QRgb colour) override;
    QPainter& painter() override;

private:
    QRgb* pixelAt(int x, int y) { return pixels_ + (((y - offset_.y()) * stride_) + (x - offset_.x())); }
    void blend(const Mask& mask, QPoint at, QRgb colour);

    QImage& image_;
    QRgb* pixels_;
    std::ptrdiff_t stride_;
    QPoint offset_;
    QPainter painter_;
};

}  // namespace gw
