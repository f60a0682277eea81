#pragma once

#include <optional>

#include "model/problem.h"
#include "model/progress.h"
#include "model/result.h"
#include "model/robot_map.h"

namespace gw {

/// The quickest loop over a map, on the grid that reaches the most floor from the dock or, without one, in
/// the largest room. It takes the map's picture, robot, angle, dock and no-go zones, and works out the rest.
/// O(pixels).
Result<Problem> layGrid(RobotMap map, const Progress& progress);

/// The same problem on a new grid. The dock stays, also where nobody chose it.
Result<Problem> laidFor(const Robot& robot, const Problem& problem, const Progress& progress);

}  // namespace gw
