#include "model/problem.h"

namespace gw {
namespace {

Rules rulesFor(const RobotProblem& robot) {
    return {.board = robot.board, .start = robot.start, .loop = robot.loop};
}

Rules rulesFor(const RouteProblem& route) {
    return {.board = route.board, .start = route.start, .end = route.end};
}

Rules rulesFor(const CoasterProblem& coaster) {
    const Board board = coaster.joy.board();
    return {.board = board, .start = Cell{1, 1}, .end = board.lastCell(), .joy = coaster.joy};
}

Rules rulesFor(const KingProblem& king) {
    return {.board = king.board, .start = Cell{1, 1}, .end = king.end, .kingMoves = true};
}

Rules rulesFor(const FloorProblem& floor) {
    return {.board = floor.plan.board(),
            .start = floor.start,
            .end = floor.end,
            .loop = floor.loop,
            .plan = floor.plan};
}

}  // namespace

std::string_view keyOf(ProblemKind kind) {
    constexpr std::array<std::string_view, allProblemKinds.size()> keys{"robot", "route", "coaster", "king",
                                                                        "floor"};
    return keys[static_cast<std::size_t>(kind)];
}

std::optional<ProblemKind> problemKindNamed(std::string_view key) {
    for (const ProblemKind kind : allProblemKinds) {
        if (keyOf(kind) == key) {
            return kind;
        }
    }
    return std::nullopt;
}

Rules rulesOf(const Problem& problem) {
    return std::visit([](const auto& one) { return rulesFor(one); }, problem);
}

}  // namespace gw
