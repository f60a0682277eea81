#pragma once

#include "model/outcome.h"
#include "model/problem.h"

namespace gw {

/// O(rows + columns). The reasons, where there is no walk:
///
/// - Colour: the pivot is the start; a loop has none.
/// - Cut: the pivot is the start, and the parts are the side it cleans and the side it strands. For a
///   loop, the pivots are the ends of the strip.
Outcome solveRobot(const RobotProblem& robot);

}  // namespace gw
