#include "solve/plain/open_floor.h"

#include "solve/plain/robot.h"
#include "solve/plain/route.h"

namespace gw {

std::variant<RobotProblem, RouteProblem> plainProblemOf(const FloorProblem& floor) {
    if (floor.start && floor.end) {
        return RouteProblem{floor.plan.board(), *floor.start, *floor.end};
    }
    return RobotProblem{floor.plan.board(), floor.start.value_or(floor.end.value_or(Cell{1, 1})), floor.loop};
}

Outcome solveOpenFloor(const FloorProblem& floor) {
    Outcome outcome = std::visit(Overloaded{[](const RobotProblem& robot) { return solveRobot(robot); },
                                            [](const RouteProblem& route) { return solveRoute(route); }},
                                 plainProblemOf(floor));
    if (outcome.verdict == Verdict::Impossible) {
        outcome.reasons.resize(1);
    }
    if (isWalkedBackwards(floor)) {
        outcome.walk =
            outcome.verdict == Verdict::Solved ? std::optional(outcome.walk->reversed()) : std::nullopt;
    }
    return outcome;
}

}  // namespace gw
