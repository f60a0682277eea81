#include "problems/route/route.h"

#include <algorithm>
#include <vector>

#include "model/size_limits.h"
#include "problems/judge_cases.h"
#include "problems/robot/robot.h"
#include "problems/shared/case_text.h"

namespace gw {
namespace {

RouteProblem routeOf(const Problem& problem) {
    return {problem.board, *problem.start, *problem.end};
}

Result<Problems> read(TextInput& input, const ReadOptions& /*options*/) {
    return readCaseList(routeKind(), "R C r c r2 c2", input, false);
}

Problem randomCase(Board board, Random& random) {
    const Cell start = random.cellOf(board);
    return RouteProblem{board, start, random.cellOtherThan(start, board)};
}

Problems casesAbout(Cell start, Board board) {
    const bool toEveryEnd = routeKind().judge.isSmall(board);
    const std::vector<Cell> rim = toEveryEnd ? std::vector<Cell>() : rimCells(board);
    Problems cases;
    for (Count index = 0; index < board.cellCount(); ++index) {
        if (const Cell end = board.cellAt(index);
            end != start && (toEveryEnd || std::ranges::count(rim, end) > 0)) {
            cases.push_back(RouteProblem{board, start, end});
        }
    }
    return cases;
}

Problems cornerCases(Board board) {
    return {RouteProblem{board, {1, 1}, board.lastCell()}, RouteProblem{board, board.lastCell(), {1, 1}}};
}

}  // namespace

const ProblemKind& routeKind() {
    static const ProblemKind kind{
        .key = "route",
        .look = {.name = Message::tr("Cleaning robot, with a chosen end"),
                 .origin = Message::verbatim("CSES 2418")},
        .family = robotKind,
        .givens = {.longestSide = limits::plainSide,
                   .start = Given::Always,
                   .end = Given::Always,
                   .wish = true},
        .judge = {.maxSide = 50,
                  .cases = 100,
                  .smallSide = 6,
                  .answer = {.beforeWalk = "YES", .noWalk = "NO"},
                  .site = Site::Cses,
                  .seconds = 1,
                  .megabytes = 512},
        .rules = rulesAsGiven,
        .title = robotTitle,
        .read = read,
        .write = writeNumbers,
        .mayHaveWalk = *[](const Problem& problem) { return hasWalk(routeOf(problem)); },
        .solve = *[](const Problem& problem, const SolveOptions&) { return solveRoute(routeOf(problem)); },
        .explain =
            *[](const Problem& one, const Outcome& outcome) { return explainRoute(routeOf(one), outcome); },
        .teach = *[](const Problem& one, const Outcome& outcome,
                     const SolveOptions& options) { return teachRoute(routeOf(one), outcome, options); },
        .randomCase = randomCase,
        .casesAbout = casesAbout,
        .cornerCases = cornerCases};
    return kind;
}

}  // namespace gw
