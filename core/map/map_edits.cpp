#include "map/map_edits.h"

#include <algorithm>
#include <memory>

#include "map/clearance.h"

namespace gw {
namespace {

/// With room for the errors of rounding.
Zone loosely(Zone zone) {
    constexpr Point slack{1e-7, 1e-7};
    return {zone.least - slack, zone.most + slack};
}

bool holds(Zone outer, Zone inner) {
    return outer.least.x <= inner.least.x && outer.least.y <= inner.least.y && outer.most.x >= inner.most.x &&
           outer.most.y >= inner.most.y;
}

/// What is left of the zones: of each, the parts above, below and on either side of the hole.
std::vector<Zone> without(std::span<const Zone> zones, Zone hole) {
    std::vector<Zone> left;
    for (Zone zone : zones) {
        if (zone.most.x < hole.least.x || zone.least.x > hole.most.x || zone.most.y < hole.least.y ||
            zone.least.y > hole.most.y) {
            left.push_back(zone);
            continue;
        }
        for (const auto axis : {&Point::y, &Point::x}) {
            if (zone.least.*axis < hole.least.*axis) {
                left.emplace_back(zone).most.*axis = zone.least.*axis = hole.least.*axis;
            }
            if (zone.most.*axis > hole.most.*axis) {
                left.emplace_back(zone).least.*axis = zone.most.*axis = hole.most.*axis;
            }
        }
    }
    // Rubbing out two neighbours leaves a crumb between them.
    std::erase_if(left, [](Zone zone) { return (zone.most - zone.least).length() < 1e-5; });
    return left;
}

Terrain withMap(const Terrain& terrain, RobotMap map) {
    return terrain.onMap(std::make_shared<const RobotMap>(std::move(map)));
}

/// How many cells may lie between a free cell and what blocks the next.
int cellsToAWall(const RobotMap& map) {
    return static_cast<int>((map.robot.margin / map.cellWidth) + 1.7);
}

}  // namespace

std::vector<Zone> zonesOver(const RobotMap& map, std::span<const Cell> cells) {
    std::vector<Cell> grown(cells.begin(), cells.end());
    for (const Cell cell : cells) {
        for (const Direction direction :
             map.open.isFree(cell) ? straightDirections : std::span<const Direction>()) {
            for (int step = 1; step <= cellsToAWall(map) && !map.open.isFree(moved(cell, direction, step));
                 ++step) {
                grown.push_back(moved(cell, direction, step));
            }
        }
    }
    std::ranges::sort(grown);
    grown.erase(std::unique(grown.begin(), grown.end()), grown.end());
    std::vector<Zone> zones;
    std::ranges::transform(areaOf(grown), std::back_inserter(zones),
                           [&](CellRect rect) { return map.zoneOf(rect); });
    return zones;
}

std::vector<Zone> zonesAlong(const RobotMap& map, std::span<const Wall> walls) {
    const auto isOpen = [&](Wall wall) { return map.open.movesFrom(wall.cell).has(wall.across()); };
    std::vector<Zone> zones;
    for (const Wall wall : walls) {
        zones.push_back(map.zoneOf(wall));
        const Direction along = wall.side == Walls::Right ? Direction::Down : Direction::Right;
        for (const Direction direction : {along, opposite(along)}) {
            for (int step = 1; isOpen(wall) && step <= cellsToAWall(map); ++step) {
                const Wall next{moved(wall.cell, direction, step), wall.side};
                if (isOpen(next)) {
                    break;
                }
                zones.push_back(map.zoneOf(next));
            }
        }
    }
    return zones;
}

Terrain terrainOf(const RobotMap& map) {
    Clearance clearance(map.open.board(), map.corner, map.cellWidth, 1);
    clearance.keepOutOf(map.noGo);
    return withMap(withStops(map.open, clearance.stopsOn(0)), map);
}

Problem withDock(const Problem& problem, Cell cell) {
    RobotMap map = *problem.terrain.map();
    map.dock = map.inWorld(cell);
    return problem.with(withMap(problem.terrain, map)).with(Ends{.start = cell, .loop = problem.ends.loop});
}

Problem withPace(const Problem& problem, double speed, double turnTime) {
    RobotMap map = *problem.terrain.map();
    map.robot.speed = speed;
    map.robot.turnTime = turnTime;
    return problem.with(withMap(problem.terrain, map)).with(map.task(effortOf(problem.task)));
}

Problem withNoGo(const Problem& problem, std::span<const Zone> zones, bool isNoGo) {
    RobotMap map = *problem.terrain.map();
    for (const Zone zone : zones) {
        if (!isNoGo) {
            map.noGo = without(map.noGo, loosely(zone));
        } else if (std::ranges::none_of(map.noGo, [&](Zone other) { return holds(loosely(other), zone); })) {
            map.noGo.push_back(zone);
        }
    }
    return map.noGo.size() > RobotMap::mostZones ? problem : problem.with(terrainOf(map));
}

}  // namespace gw
