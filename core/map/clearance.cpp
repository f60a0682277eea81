#include "map/clearance.h"

#include <algorithm>
#include <utility>

#include "map/edges.h"

namespace gw {
namespace {

/// In metres. It is far more than a waypoint loses in rounding, and far less than a robot can tell.
constexpr double hairsBreadth = 0.000'01;

/// The first of the numbers 0 to `count` - 1 that lie in a range, and the one past the last.
std::pair<int, int> numbersWithin(double least, double most, int count) {
    const auto clamped = [count](double number) {
        return static_cast<int>(std::clamp<double>(number, 0, count));
    };
    return {clamped(std::ceil(least)), clamped(std::floor(most) + 1)};
}

/// Visits each line y = 0, 1, … that comes within `distance` of the zone, with the stretch on which it does.
template <typename Visitor>
void forEachLineNear(Zone zone, double distance, int lines, const Visitor& visit) {
    const auto [first, past] = numbersWithin(zone.least.y - distance, zone.most.y + distance, lines);
    for (int line = first; line < past; ++line) {
        const double aside = std::max({zone.least.y - line, line - zone.most.y, 0.0});
        const double along = std::sqrt(std::max(0.0, (distance * distance) - (aside * aside)));
        visit(line, zone.least.x - along, zone.most.x + along);
    }
}

}  // namespace

Clearance::Clearance(Board board, Point corner, double cellWidth, int parts)
    : board_(board),
      points_{board.rows * parts, board.columns * parts},
      corner_(corner),
      cellWidth_(cellWidth),
      parts_(parts),
      stops_(points_.cellCount()) {}

void Clearance::keepAway(Zone zone, double distance) {
    const double perMetre = parts_ / cellWidth_;
    const Point firstPoint = corner_ + (Point{0.5, 0.5} * cellWidth_);
    const Point least = (zone.least - firstPoint) * perMetre;
    const Point most = (zone.most - firstPoint) * perMetre;
    const auto stop = [this](std::pair<int, int> along, Count first, Count stride, auto what) {
        for (int at = along.first; at < along.second; ++at) {
            stops_[first + (at * stride)] |= static_cast<std::uint8_t>(what);
        }
    };
    // A move is stopped where any point of it is, and so from up to a cell before the stretch.
    forEachLineNear({least, most}, distance * perMetre, points_.rows, [&](Count row, double from, double to) {
        stop(numbersWithin(from, to, points_.columns), row * points_.columns, 1, blocked);
        stop(numbersWithin(from - parts_, to, points_.columns), row * points_.columns, 1, Walls::Right);
    });
    forEachLineNear({{least.y, least.x}, {most.y, most.x}}, distance * perMetre, points_.columns,
                    [&](Count column, double from, double to) {
                        stop(numbersWithin(from - parts_, to, points_.rows), column, points_.columns,
                             Walls::Below);
                    });
}

void Clearance::keepToFloor(const RobotMap& map, const Progress& progress) {
    const Rotation toPixels = map.planToPixels();
    const Point firstPoint = corner_ + (Point{0.5, 0.5} * cellWidth_);
    for (int row = 0; row < points_.rows && !progress.cancelled(); ++row) {
        for (int column = 0; column < points_.columns; ++column) {
            const Point place = firstPoint + (Point{column + 0.0, row + 0.0} * (cellWidth_ / parts_));
            if (map.picture.at(toPixels(place)) != Ground::Free) {
                stops_[points_.indexOf({row + 1, column + 1})] |= blocked;
            }
        }
    }
    // Whatever is this far from both ends of a pixel's side is far enough from all of it.
    const double distance =
        std::hypot((map.robot.width / 2) + map.robot.margin + hairsBreadth, map.picture.resolution / 2);
    forEachEdgePoint(map.picture, progress, [&, toPlan = map.pixelsToPlan()](Point pixel) {
        keepAway({toPlan(pixel), toPlan(pixel)}, distance);
    });
}

void Clearance::keepOutOf(std::span<const Zone> noGo) {
    for (const Zone zone : noGo) {
        keepAway(zone, (cellWidth_ / 2) - hairsBreadth);
    }
}

Point Clearance::cornerOf(int grid) const {
    const auto [down, right] = std::div(grid, parts_);
    return corner_ + (Point{right + 0.0, down + 0.0} * (cellWidth_ / parts_));
}

Clearance::Stops Clearance::stopsOn(int grid) const {
    Stops stops;
    stops.reserve(board_.cellCount());
    for (int row = grid / parts_; row < points_.rows; row += parts_) {
        for (int column = grid % parts_; column < points_.columns; column += parts_) {
            stops.push_back(stops_[points_.indexOf({row + 1, column + 1})]);
        }
    }
    return stops;
}

Terrain withStops(const Terrain& terrain, const Clearance::Stops& stops) {
    std::vector<Cell> cells;
    std::vector<Wall> walls;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const bool isBlocked = (stops[index] & Clearance::blocked) != 0;
        if (isBlocked) {
            cells.push_back(terrain.board().cellAt(index));
        }
        for (const Walls side : {Walls::Right, Walls::Below}) {
            if (!isBlocked && (stops[index] & static_cast<std::uint8_t>(side)) != 0) {
                walls.push_back({terrain.board().cellAt(index), side});
            }
        }
    }
    const Terrain narrowed = terrain.with(cells, Tile::Blocked);
    std::erase_if(
        walls, [&](Wall wall) { return !narrowed.isFree(wall.cell) || !narrowed.isFree(wall.otherCell()); });
    return narrowed.with(walls, true);
}

}  // namespace gw
