#include "map/laying.h"

#include <algorithm>
#include <limits>

#include "algo/union_find.h"
#include "map/clearance.h"
#include "map/edges.h"
#include "map/map_edits.h"
#include "map/units.h"
#include "model/size_limits.h"

namespace gw {
namespace {

/// The cells of one grid, and which of them the robot can drive between.
class Rooms {
public:
    Rooms(Board board, Clearance::Stops stops)
        : board_(board), stops_(std::move(stops)), sets_(stops_.size()), sizes_(stops_.size()) {
        const int count = static_cast<int>(stops_.size());
        // The board's last row and column are off the floor, so no move wraps round.
        for (int index = 0; index < count; ++index) {
            for (const auto& [side, step] : {std::pair{Walls::Right, 1}, {Walls::Below, board.columns}}) {
                if (isFree(index) && (stops_[index] & static_cast<std::uint8_t>(side)) == 0) {
                    sets_.join(index, index + step);
                }
            }
        }
        for (int index = 0; index < count; ++index) {
            sizes_[sets_.rootOf(index)] += isFree(index) ? 1 : 0;
        }
    }

    /// Of the room that holds the cell. 0 where that is not free.
    int sizeAt(Cell cell) { return sizes_[sets_.rootOf(static_cast<int>(board_.indexOf(cell)))]; }
    int largest() const { return std::ranges::max(sizes_); }

private:
    bool isFree(int index) const { return (stops_[index] & Clearance::blocked) == 0; }

    Board board_;
    Clearance::Stops stops_;
    algo::UnionFind sets_;
    std::vector<int> sizes_;
};

/// Both are in the plan.
bool isInSight(const RobotMap& map, Point from, Point to) {
    const Rotation toPixels = map.planToPixels();
    const int steps = 1 + static_cast<int>(4 * (to - from).length() / map.picture.resolution);
    for (int step = 0; step <= steps; ++step) {
        if (map.picture.at(toPixels(from + ((to - from) * (static_cast<double>(step) / steps)))) !=
            Ground::Free) {
            return false;
        }
    }
    return true;
}

template <typename Fits>
std::optional<Cell> nearestCell(const RobotMap& map, Point place, CellRect cells, const Fits& fits) {
    std::optional<Cell> nearest;
    double distance = std::numeric_limits<double>::infinity();
    for (const Cell cell : cellsOf(cells)) {
        if (const double own = (map.inPlan(cell) - place).length(); own < distance && fits(cell)) {
            nearest = cell;
            distance = own;
        }
    }
    return nearest;
}

/// The nearest free cell, unless that is behind a wall.
std::optional<Cell> cellAtDock(const RobotMap& map, Board board, Rooms& rooms) {
    const Point dock = map.pixelsToPlan()(map.picture.inPixels(*map.dock));
    const Point inCells = (dock - map.corner) * (1 / map.robot.width);
    const CellRect near = CellRect::of({static_cast<int>(inCells.y) + 1, static_cast<int>(inCells.x) + 1})
                              .grown(4 + static_cast<int>(2 * map.robot.margin / map.robot.width));
    return nearestCell(map, dock, near.intersected(board.bounds()),
                       [&](Cell cell) { return rooms.sizeAt(cell) > 0 && isInSight(map, dock, map.inPlan(cell)); });
}

/// A robot begins its map at the world's zero, and most often on its dock.
std::optional<Cell> cellInLargestRoom(const RobotMap& map, Board board, Rooms& rooms) {
    return nearestCell(map, map.pixelsToPlan()(map.picture.inPixels({})), board.bounds(),
                       [&, largest = rooms.largest()](Cell cell) { return rooms.sizeAt(cell) == largest; });
}

/// Of the free floor, in the plan.
std::optional<Zone> boundsOfFloor(const RobotMap& map, const Progress& progress) {
    std::optional<Zone> bounds;
    forEachEdgePoint(map.picture, progress, [&, toPlan = map.pixelsToPlan()](Point pixel) {
        const Point point = toPlan(pixel);
        const auto [least, most] = bounds.value_or(Zone{point, point});
        bounds = {{std::min(least.x, point.x), std::min(least.y, point.y)},
                  {std::max(most.x, point.x), std::max(most.y, point.y)}};
    });
    return bounds;
}

/// As many as are cheap, and no more than the pixels can tell apart.
int partsOfACell(const RobotMap& map, Board board) {
    constexpr double mostPoints = 8'000'000;
    const double cheap = std::sqrt(mostPoints / static_cast<double>(board.cellCount()));
    return static_cast<int>(std::clamp(std::min(cheap, 2.5 * map.robot.width / map.picture.resolution), 1.0, 16.0));
}

Error noRoomOn(const RobotMap& map) {
    const Message width = decimal(map.robot.width);
    const Message margin = decimal(map.robot.margin);
    return {map.dock ? Message::tr("A robot %1 m wide, with a margin of %2 m, does not fit near the dock.")
                           .with(width, margin)
                     : Message::tr("A robot %1 m wide, with a margin of %2 m, fits nowhere on this map.")
                           .with(width, margin)};
}

}  // namespace

Result<Problem> layGrid(RobotMap map, const Progress& progress) {
    if (map.dock && map.picture.at(map.picture.inPixels(*map.dock)) != Ground::Free) {
        return Error{Message::tr("The dock, at %1, is not on the map's free floor.").with(placeOf(*map.dock))};
    }
    const std::optional<Zone> floor = boundsOfFloor(map, progress);
    if (!floor) {
        return Error{Message::tr("No pixel of this map is free.")};
    }
    // Each grid leaves at least a cell all round the floor, in which its walls are seen.
    const double width = map.robot.width;
    const Point sides = ((floor->most - floor->least) * (1 / width)) + Point{4, 4};
    if (std::max(sides.x, sides.y) > limits::floorSide) {
        return Error{Message::tr("For a robot %1 m wide this floor is %2 cells long, and the limit is %3.")
                         .with(decimal(width), std::llround(std::ceil(std::max(sides.x, sides.y))),
                               limits::floorSide)};
    }
    const Board board{static_cast<int>(sides.y), static_cast<int>(sides.x)};
    Clearance onFloor(board, floor->least - Point{2 * width, 2 * width}, width, partsOfACell(map, board));
    onFloor.keepToFloor(map, progress);
    Clearance allowed = onFloor;
    allowed.keepOutOf(map.noGo);

    int best = 0;
    int mostCells = 0;
    for (int grid = 0; grid < allowed.gridCount() && !progress.cancelled(); ++grid) {
        map.corner = allowed.cornerOf(grid);
        Rooms rooms(board, allowed.stopsOn(grid));
        const std::optional<Cell> start = map.dock ? cellAtDock(map, board, rooms) : std::nullopt;
        if (const int cells = map.dock ? (start ? rooms.sizeAt(*start) : 0) : rooms.largest();
            cells > mostCells) {
            best = grid;
            mostCells = cells;
        }
    }
    if (progress.cancelled() || mostCells == 0) {
        return progress.cancelled() ? Error::cancelled() : noRoomOn(map);
    }
    map.corner = allowed.cornerOf(best);
    map.open = withStops(Terrain(board), onFloor.stopsOn(best));
    Rooms rooms(board, allowed.stopsOn(best));
    const std::optional<Cell> start = (map.dock ? cellAtDock : cellInLargestRoom)(map, board, rooms);
    return Problem{.terrain = terrainOf(map), .ends = {.start = start, .loop = true}, .task = map.robot.task(1)};
}

}  // namespace gw
