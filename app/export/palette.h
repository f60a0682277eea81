#pragma once

#include <QImage>
#include <span>
#include <vector>

namespace gw {

/// A few colours that stand for those of some images. Qt's own reduction uses a fixed colour cube,
/// which turns the trail's gradient into bands and the paper's tints into noise.
class Palette {
public:
    Palette(std::span<const QImage> images, std::size_t size);

    std::span<const QRgb> colours() const { return colours_; }
    std::uint8_t indexOf(QRgb colour);

private:
    struct Remembered {
        QRgb colour = 0;  // no opaque colour is 0
        std::uint8_t index = 0;
    };

    std::vector<QRgb> colours_;
    std::vector<Remembered> remembered_;
};

}  // namespace gw
