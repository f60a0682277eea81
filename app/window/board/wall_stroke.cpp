#include "window/board/wall_stroke.h"

#include <algorithm>
#include <cmath>

namespace gw {
namespace {

constexpr double smallestCellToAimBetween = 14;
/// Of a cell, on each side of a line.
constexpr double reachOfALine = 0.16;

QPointF inCells(QPointF point, const Camera& camera) {
    const QPointF place = ((point * camera.scale()) - camera.origin()) / camera.cellSize();
    return {std::clamp<double>(place.x(), 0, camera.board().columns),
            std::clamp<double>(place.y(), 0, camera.board().rows)};
}

}  // namespace

std::optional<WallStroke> WallStroke::at(QPointF point, const Camera& camera) {
    const QPointF place = inCells(point, camera);
    WallStroke stroke;
    stroke.corner_ = place.toPoint();
    const Cell cell{static_cast<int>(place.y()) + 1, static_cast<int>(place.x()) + 1};
    const Wall upright{{cell.row, stroke.corner_.x()}, Walls::Right};
    const Wall level{{stroke.corner_.y(), cell.column}, Walls::Below};
    const QPointF away = place - stroke.corner_;
    const bool isOnUpright = std::abs(away.x()) < reachOfALine && upright.isInside(camera.board());
    const bool isOnLevel = std::abs(away.y()) < reachOfALine && level.isInside(camera.board());
    stroke.first_ = isOnUpright ? upright : level;
    stroke.beganOnACorner_ = isOnUpright && isOnLevel;
    const bool mayAim = camera.cellSize() >= smallestCellToAimBetween * camera.scale();
    return mayAim && (isOnUpright || isOnLevel) ? std::optional(stroke) : std::nullopt;
}

std::vector<Wall> WallStroke::reach(QPointF point, const Camera& camera) {
    const QPointF place = inCells(point, camera);
    std::vector<Wall> walls;
    while (true) {
        const QPointF away = place - corner_;
        // Well past the middle of a side, so that a shaky hand draws no spurs.
        if (std::max(std::abs(away.x()), std::abs(away.y())) < 0.7) {
            return walls;
        }
        const bool goesAcross = std::abs(away.x()) > std::abs(away.y());
        const QPoint next =
            corner_ + (goesAcross ? QPoint(away.x() > 0 ? 1 : -1, 0) : QPoint(0, away.y() > 0 ? 1 : -1));
        walls.push_back({{std::max(corner_.y(), next.y()), std::max(corner_.x(), next.x())},
                         goesAcross ? Walls::Below : Walls::Right});
        corner_ = next;
    }
}

}  // namespace gw
