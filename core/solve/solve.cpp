#include "solve/solve.h"

#include "solve/floor/solve_floor.h"
#include "solve/plain/coaster.h"
#include "solve/plain/king.h"
#include "solve/plain/open_floor.h"
#include "solve/plain/robot.h"
#include "solve/plain/route.h"

namespace gw {

bool mayHaveWalk(const Problem& problem) {
    return std::visit(
        Overloaded{[](const CoasterProblem&) { return true; }, [](const FloorProblem&) { return true; },
                   [](const auto& plain) { return hasWalk(plain); }},
        problem);
}

Outcome solve(const Problem& problem, const SolveOptions& options) {
    return std::visit(Overloaded{[](const RobotProblem& robot) { return solveRobot(robot); },
                                 [](const RouteProblem& route) { return solveRoute(route); },
                                 [](const CoasterProblem& coaster) { return solveCoaster(coaster); },
                                 [](const KingProblem& king) { return solveKing(king); },
                                 [&](const FloorProblem& floor) {
                                     return anyBlocked(floor.plan) ? solveFloor(floor, options)
                                                                   : solveOpenFloor(floor);
                                 }},
                      problem);
}

}  // namespace gw
