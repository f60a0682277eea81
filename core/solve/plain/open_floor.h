#pragma once

#include <variant>

#include "model/outcome.h"
#include "model/problem.h"

namespace gw {

/// The plain problem that a floor with nothing blocked is. A start left to the solver is (1, 1), unless
/// the end is chosen: then the robot starts there and its walk is read backwards.
std::variant<RobotProblem, RouteProblem> plainProblemOf(const FloorProblem& floor);

inline bool isWalkedBackwards(const FloorProblem& floor) {
    return floor.end && !floor.start;
}

/// Like any floor's outcome, it gives only the simplest reason. Precondition: nothing is blocked.
Outcome solveOpenFloor(const FloorProblem& floor);

}  // namespace gw
