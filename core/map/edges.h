#pragma once

#include <span>

#include "model/progress.h"
#include "model/robot_map.h"

namespace gw {

/// Visits, in the picture's frame, each corner of a pixel at which the free floor meets anything else. It
/// stops short once cancelled.
template <typename Visitor>
void forEachEdgePoint(const MapPicture& picture, const Progress& progress, const Visitor& visit) {
    const auto [rows, columns] = picture.pixels.board();
    const auto freeAt = [](std::span<const Ground> row, int x) {
        return x < std::ssize(row) && row[x] == Ground::Free ? 1 : 0;
    };
    const std::span<const Ground> outside;
    for (int y = 0; y <= rows && !progress.cancelled(); ++y) {
        const std::span<const Ground> above = y > 0 ? picture.pixels.row(y) : outside;
        const std::span<const Ground> below = y < rows ? picture.pixels.row(y + 1) : outside;
        for (int x = 0, onTheLeft = 0; x <= columns; ++x) {
            const int onTheRight = freeAt(above, x) + freeAt(below, x);
            if ((onTheLeft + onTheRight) % 4 != 0) {
                visit(Point{static_cast<double>(x), static_cast<double>(y)});
            }
            onTheLeft = onTheRight;
        }
    }
}

/// The direction in the picture, within an eighth of a turn of its x axis, along and across which most of
/// the floor's edges run. Exactly 0 where no other is clearly better.
double angleOfWalls(const MapPicture& picture, const Progress& progress);

}  // namespace gw
