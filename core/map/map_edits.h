#pragma once

#include <span>
#include <vector>

#include "model/problem.h"
#include "model/robot_map.h"

namespace gw {

/// Its open grid less its no-go zones, with the map behind it. O(cells).
Terrain terrainOf(const RobotMap& map);

// What is painted goes on to the map's own walls, or a narrower robot would slip round its end.

std::vector<Zone> zonesOver(const RobotMap& map, std::span<const Cell> cells);
std::vector<Zone> zonesAlong(const RobotMap& map, std::span<const Wall> walls);

// Changes to a problem on a map that leave its grid where it is.

/// `cell` is free.
Problem withDock(const Problem& problem, Cell cell);
Problem withPace(const Problem& problem, double speed, double turnTime);
/// Makes them no-go, or rubs out all that is no-go in them and on their borders. None may cover the start.
Problem withNoGo(const Problem& problem, std::span<const Zone> zones, bool isNoGo);

}  // namespace gw
