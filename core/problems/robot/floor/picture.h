#pragma once

#include <cstdint>
#include <span>

#include "problems/robot/floor/floor.h"

namespace gw {

/// From 0 for black to 255 for white, line by line. It owns no pixels.
struct GreyPicture {
    std::span<const std::uint8_t> pixels;
    int width = 0;
    int height = 0;
    std::size_t bytesPerLine = 0;
};

/// What ROS saves for a pixel that the robot has not seen.
inline constexpr int unknownGrey = 205;

/// How a picture becomes a floor.
struct PictureScale {
    static constexpr int largestCell = 1'000;

    int cellPixels = 1;
    int threshold = unknownGrey;

    /// A cell is free where every pixel is.
    bool isFree(int grey) const { return grey > threshold && grey != unknownGrey; }
};

/// Whole cells from the top left, cropped to those that are free.
Result<Problem> floorOfPicture(
    const GreyPicture& picture, PictureScale scale, const OnRemark& onRemark = [](const Message&) {});

}  // namespace gw
