#pragma once

#include <QImage>

#include "problems/robot/floor/picture.h"

namespace gw {

/// A camera's note on which way is up means nothing to a robot.
enum class Upright : std::uint8_t { AsStored, AsNoted };

/// One that is too large is refused before it is decoded.
Result<QImage> decodePicture(QIODevice& device, Upright upright);
/// Of a picture with 32 bits to a pixel.
std::span<const QRgb> lineOf(const QImage& image, int y);

/// In grey. What is transparent is white, as paper is, unless the picture has a light floor of its own: then
/// it is unknown, and so black.
Result<QImage> readPicture(QIODevice& device);
GreyPicture pixelsOf(const QImage& grey);

}  // namespace gw
