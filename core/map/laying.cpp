#include "map/laying.h"

#include <algorithm>
#include <array>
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
            for (const auto& [side, step] : sides()) {
                if (isFree(index) && !isStopped(index, side)) {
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
    Cell inLargest() const { return board_.cellAt(std::ranges::max_element(sizes_) - sizes_.begin()); }

    /// The floor that is swept in that room, in cells and near enough, by a robot that reaches so far beyond
    /// its own cell.
    double sweptAt(Cell cell, double overhang) {
        // A move that is stopped leaves corners unswept, and costs a detour.
        constexpr double lossToAWall = 0.25;
        const int room = sets_.rootOf(static_cast<int>(board_.indexOf(cell)));
        double swept = sizes_[room];
        for (int index = room; index < std::ssize(stops_); ++index) {
            for (const auto& [side, step] : sides()) {
                if (sets_.rootOf(index) == room && isStopped(index, side)) {
                    // An edge of the room has its like on the other side.
                    swept += sets_.rootOf(index + step) == room ? -lossToAWall : 2 * overhang;
                }
            }
        }
        return swept;
    }

private:
    /// Each with the step to the cell beyond it.
    std::array<std::pair<Walls, int>, 2> sides() const {
        return {{{Walls::Right, 1}, {Walls::Below, board_.columns}}};
    }
    bool isStopped(int index, Walls side) const {
        return (stops_[index] & static_cast<std::uint8_t>(side)) != 0;
    }
    bool isFree(int index) const { return (stops_[index] & Clearance::blocked) == 0; }

    Board board_;
    Clearance::Stops stops_;
    algo::UnionFind sets_;
    std::vector<int> sizes_;
};

bool crosses(Point from, Point to, Zone zone) {
    // The shares of the way at which it enters the zone, and leaves it.
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&Point::x, &Point::y}) {
        const double way = to.*axis == from.*axis ? 1e-12 : to.*axis - from.*axis;
        const auto [first, last] =
            std::minmax({(zone.least.*axis - from.*axis) / way, (zone.most.*axis - from.*axis) / way});
        enters = std::max(enters, first);
        leaves = std::min(leaves, last);
    }
    // From inside a zone, one may look out.
    return enters > 0 && enters <= leaves;
}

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
    return std::ranges::none_of(map.noGo, [&](Zone zone) { return crosses(from, to, zone); });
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
    const Point inCells = (dock - map.corner) * (1 / map.cellWidth);
    const CellRect near = CellRect::of({static_cast<int>(inCells.y) + 1, static_cast<int>(inCells.x) + 1})
                              .grown(4 + static_cast<int>(2 * map.robot.margin / map.robot.width));
    return nearestCell(map, dock, near.intersected(board.bounds()), [&](Cell cell) {
        return rooms.sizeAt(cell) > 0 && isInSight(map, dock, map.inPlan(cell));
    });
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
    return static_cast<int>(
        std::clamp(std::min(cheap, 2.5 * map.robot.width / map.picture.resolution), 1.0, 16.0));
}

/// Each grid leaves at least a cell all round the floor, in which its walls are seen.
Point sidesOfGrid(Zone floor, double cellWidth) {
    return ((floor.most - floor.least) * (1 / cellWidth)) + Point{4, 4};
}

struct Laid {
    RobotMap map;
    Cell start;
    double swept = 0;  ///< in square metres, near enough
};

/// The best offset for the map's width of cell, or `best` where none reaches more floor than that.
Laid withBestOffset(RobotMap map, Zone floor, Laid best, const Progress& progress) {
    const double width = map.cellWidth;
    const Point sides = sidesOfGrid(floor, width);
    const Board board{static_cast<int>(sides.y), static_cast<int>(sides.x)};
    Clearance onFloor(board, floor.least - Point{2 * width, 2 * width}, width, partsOfACell(map, board));
    onFloor.keepToFloor(map, progress);
    Clearance allowed = onFloor;
    allowed.keepOutOf(map.noGo);

    std::optional<int> better;
    for (int grid = 0; grid < allowed.gridCount() && !progress.cancelled(); ++grid) {
        map.corner = allowed.cornerOf(grid);
        Rooms rooms(board, allowed.stopsOn(grid));
        const std::optional<Cell> room = map.dock ? cellAtDock(map, board, rooms) : rooms.inLargest();
        const int cells = room ? rooms.sizeAt(*room) : 0;
        if (cells * map.robot.width * map.robot.width <= best.swept) {
            continue;
        }
        const double overhang = ((map.robot.width / width) - 1) / 2;
        if (const double swept = width * width * rooms.sweptAt(*room, overhang); swept > best.swept) {
            best = {map, *(map.dock ? room : cellInLargestRoom(map, board, rooms)), swept};
            better = grid;
        }
    }
    if (better) {
        best.map.open = withStops(Terrain(board), onFloor.stopsOn(*better));
    }
    return best;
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
        return Error{
            Message::tr("The dock, at %1, is not on the map's free floor.").with(placeOf(*map.dock))};
    }
    const std::optional<Zone> floor = boundsOfFloor(map, progress);
    if (!floor) {
        return Error{Message::tr("No pixel of this map is free.")};
    }
    map.floorSize = floor->most - floor->least;
    const double width = map.robot.width;
    const Point sides = sidesOfGrid(*floor, width);
    if (std::max(sides.x, sides.y) > limits::floorSide) {
        return Error{Message::tr("For a robot %1 m wide this floor is %2 cells long, and the limit is %3.")
                         .with(decimal(width), std::llround(std::ceil(std::max(sides.x, sides.y))),
                               limits::floorSide)};
    }
    // Among the many rooms of a large floor, what narrower lanes win in one they lose in the next.
    constexpr int mostNarrowings = 4;
    const int narrowings = std::max(sides.x, sides.y) <= 150 ? mostNarrowings : 0;
    Laid best;
    for (int narrowing = 0; narrowing <= narrowings; ++narrowing) {
        map.cellWidth = width * std::lerp(1, RobotMap::narrowestCell, 1.0 * narrowing / mostNarrowings);
        best = withBestOffset(map, *floor, std::move(best), progress);
    }
    if (progress.cancelled() || best.swept == 0) {
        return progress.cancelled() ? Error::cancelled() : noRoomOn(map);
    }
    return Problem{.terrain = terrainOf(best.map),
                   .ends = {.start = best.start, .loop = true},
                   .task = best.map.task(1)};
}

Result<Problem> laidFor(const Robot& robot, const Problem& problem, const Progress& progress) {
    RobotMap map = *problem.terrain.map();
    map.dock = map.dock.value_or(map.inWorld(*problem.ends.start));
    map.robot = robot;
    Result<Problem> laid = layGrid(std::move(map), progress);
    if (laid) {
        laid->ends.loop = problem.ends.loop;
    }
    return laid;
}

}  // namespace gw
