#pragma once

#include <QRect>
#include <array>
#include <cstdint>
#include <vector>

#include "scene/canvas/canvas.h"

namespace gw {

/// How much of each pixel a shape covers. Masks are drawn once by QPainter and kept for each thread.
struct Mask {
    struct Row {
        int first = 0;
        int past = 0;
    };

    QRect bounds;  ///< from the pixel it is placed at
    std::vector<std::uint8_t> coverage;
    std::vector<Row> rows;  ///< the part of each row that is not clear
};

// A reference stays valid until forgetMasksIfMany().

/// `halfRight` and `halfDown` move the shape's centre by half a pixel.
const Mask& maskOf(const Shape& shape, bool halfRight, bool halfDown);
const std::array<Mask, 10>& digitMasks(const Type& type);
/// One square of the pattern.
const Mask& maskOf(Texture::Kind kind, int pitch);

/// Each zoom level brings new masks.
void forgetMasksIfMany();

}  // namespace gw
