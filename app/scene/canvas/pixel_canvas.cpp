#include "scene/canvas/pixel_canvas.h"

#include <QtMath>
#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>

#include "scene/canvas/pixel_rows.h"

namespace gw {
namespace {

int wrapped(int value, int period) {
    return ((value % period) + period) % period;
}

}  // namespace

PixelCanvas::PixelCanvas(QImage& image, QRect clip)
    : Canvas(clip),
      image_(image),
      pixels_(reinterpret_cast<QRgb*>(image.bits())),
      stride_(image.bytesPerLine() / 4),
      offset_(image.offset()) {
    assert(image.format() == QImage::Format_RGB32 && image.rect().translated(offset_).contains(clip));
    forgetMasksIfMany();
}

void PixelCanvas::fill(QRect rect, QRgb colour) {
    const int left = std::max(rect.left(), clip().left());
    const int width = std::min(rect.right(), clip().right()) - left + 1;
    const int bottom = std::min(rect.bottom(), clip().bottom());
    const int top = std::max(rect.top(), clip().top());
    // A thin line is too narrow to repay the set-up of a vectorised fill on each row.
    if (width <= 3) {
        for (int x = left; x < left + width; ++x) {
            for (int y = top; y <= bottom; ++y) {
                *pixelAt(x, y) = colour;
            }
        }
        return;
    }
    for (int y = top; y <= bottom; ++y) {
        std::fill_n(pixelAt(left, y), width, colour);
    }
}

void PixelCanvas::fillCells(QPoint topLeft, int side, std::span<const QRgb> colours) {
    const QRect rect = QRect(topLeft, QSize(side * static_cast<int>(colours.size()), side)) & clip();
    if (rect.isEmpty()) {
        return;
    }

    int x = topLeft.x();
    for (const QRgb colour : colours) {
        const int left = std::clamp(x, rect.left(), rect.right() + 1);
        x += side;
        std::fill_n(pixelAt(left, rect.top()), std::min(x, rect.right() + 1) - left, colour);
    }
    for (int y = rect.top() + 1; y <= rect.bottom(); ++y) {
        std::copy_n(pixelAt(rect.left(), rect.top()), rect.width(), pixelAt(rect.left(), y));
    }
}

void PixelCanvas::texture(QRect rect, const Texture& texture, QRgb colour) {
    rect &= clip();
    const int pitch = texture.pitch;
    const Mask& tile = maskOf(texture.kind, pitch);
    const int firstColumn = wrapped(rect.left() - texture.anchor.x(), pitch);
    std::vector<std::uint8_t> coverage(rect.width());
    for (int top = rect.top(); top <= std::min(rect.bottom(), rect.top() + pitch - 1); ++top) {
        const std::uint8_t* pattern = &tile.coverage[wrapped(top - texture.anchor.y(), pitch) * pitch];
        for (int x = 0, column = firstColumn; x < rect.width();
             ++x, column = column + 1 == pitch ? 0 : column + 1) {
            coverage[x] = pattern[column];
        }
        for (int y = top; y <= rect.bottom(); y += pitch) {
            blendRow(pixelsAt({rect.left(), y}, rect.width()), coverage.data(), colour);
        }
    }
}

void PixelCanvas::stamp(const Shape& shape, QPointF centre, QRgb colour) {
    assert(centre * 2 == (centre * 2).toPoint());
    const QPoint pixel(qFloor(centre.x()), qFloor(centre.y()));
    blend(maskOf(shape, centre.x() > pixel.x(), centre.y() > pixel.y()), pixel, colour);
}

void PixelCanvas::number(Count value, const Type& type, QPoint topLeft, QRgb colour) {
    const auto& digits = digitMasks(type);
    std::array<char, 20> text{};
    for (const char digit :
         std::span(text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr)) {
        const Mask& mask = digits[digit - '0'];
        blend(mask, topLeft, colour);
        topLeft.rx() += mask.bounds.width() - 2;
    }
}

void PixelCanvas::blend(const Mask& mask, QPoint at, QRgb colour) {
    const QRect placed = mask.bounds.translated(at);
    const int leftLimit = clip().left() - placed.left();
    const int rightLimit = clip().right() + 1 - placed.left();
    const int bottom = std::min(placed.bottom(), clip().bottom());
    for (int y = std::max(placed.top(), clip().top()); y <= bottom; ++y) {
        const int row = y - placed.top();
        const int first = std::max(mask.rows[row].first, leftLimit);
        if (const int count = std::min(mask.rows[row].past, rightLimit) - first; count > 0) {
            blendRow(pixelsAt({placed.left() + first, y}, count),
                     &mask.coverage[(row * placed.width()) + first], colour);
        }
    }
}

QPainter& PixelCanvas::painter() {
    if (!painter_.isActive()) {
        painter_.begin(&image_);
        painter_.translate(-offset_);
        painter_.setClipRect(clip());
        painter_.setRenderHint(QPainter::Antialiasing);
    }
    return painter_;
}

}  // namespace gw
