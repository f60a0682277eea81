#pragma once

#include <QImage>

#include "problems/robot/floor/picture.h"

namespace gw {

/// In grey. What is transparent is white, as paper is, unless the picture has a light floor of its own: then
/// it is unknown, and so black. One that is too large is refused before it is decoded.
Result<QImage> readPicture(QIODevice& device);
GreyPicture pixelsOf(const QImage& grey);

}  // namespace gw
