#include "problems/floor/floor.h"

#include <bit>

#include "model/size_limits.h"
#include "problems/floor/random_floor.h"
#include "problems/robot/robot.h"
#include "search/solve_floor.h"

namespace gw {
namespace {

Outcome solve(const Problem& floor, const SolveOptions& options) {
    return anyBlocked(floor.plan) ? solveFloor(rulesAsGiven(floor), options) : solveOpenFloor(floor);
}

Explanation explain(const Problem& floor, const Outcome& outcome) {
    return anyBlocked(floor.plan) ? explainFloor(floor, outcome) : explainOpenFloor(floor, outcome);
}

Lesson teach(const Problem& floor, const Outcome& outcome, const SolveOptions& options) {
    return anyBlocked(floor.plan) ? teachFloor(floor, outcome, options)
                                  : teachOpenFloor(floor, outcome, options);
}

/// Scattered floors seldom have a walk, so most are built to have one.
Problem randomCase(Board board, Random& random) {
    const std::uint64_t seed = random.nextSeed();
    const int percent = random.between(0, 20);
    if (random.chance(70)) {
        return walkableFloor(board, seed, percent);
    }
    const Cell start = random.cellOf(board);
    return FloorProblem{.plan = scatteredFloor(board, seed, percent, start), .start = start};
}

/// On a small board, every way to block cells other than `start` that leaves a second one free.
Problems casesAbout(Cell start, Board board) {
    if (!floorKind().judge.isSmall(board)) {
        const FloorPlan plan = walkableFloor(board, board.indexOf(start), 10).plan;
        return {FloorProblem{plan[start] == Tile::Free ? plan : FloorPlan(board, Tile::Free), start}};
    }
    Problems floors;
    const auto cells = static_cast<unsigned>(board.cellCount());
    for (unsigned blocked = 0; blocked < (1U << cells); ++blocked) {
        FloorPlan plan(board, Tile::Free);
        for (unsigned rest = blocked; rest != 0; rest &= rest - 1) {
            plan = plan.with(board.cellAt(std::countr_zero(rest)), Tile::Blocked);
        }
        if (plan[start] == Tile::Free && freeColours(plan).total() > 1) {
            floors.push_back(FloorProblem{plan, start});
        }
    }
    return floors;
}

Problems cornerCases(Board board) {
    return {FloorProblem{FloorPlan(board, Tile::Free), board.lastCell()}};
}

}  // namespace

const ProblemKind& floorKind() {
    static const ProblemKind kind{
        .key = "floor",
        .look = {Message::tr("Floor with blocked cells"), Message::tr("Floor, back at the start")},
        .family = robotKind,
        .givens = {.longestSide = limits::floorSide,
                   .start = Given::Optional,
                   .end = Given::Optional,
                   .loop = true,
                   .table = Table::Tiles,
                   .wish = true},
        // No judge sets floors, so a program has the cleaning robot's limits.
        .judge = {.maxSide = 20, .smallSide = 3, .smallCells = 6, .answer = {.mayBeUndecided = true}},
        .rules = rulesAsGiven,
        .title = robotTitle,
        .read = readFloor,
        .write = writeFloor,
        .mayHaveWalk = cannotRuleOut,
        .solve = solve,
        .explain = explain,
        .teach = teach,
        .randomCase = randomCase,
        .casesAbout = casesAbout,
        .cornerCases = cornerCases};
    return kind;
}

}  // namespace gw
