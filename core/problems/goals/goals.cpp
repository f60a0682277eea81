#include "problems/goals/goals.h"

#include "check/replay.h"
#include "model/size_limits.h"
#include "problems/floor/floor.h"
#include "problems/goals/all_walks.h"
#include "problems/robot/robot.h"
#include "search/floor_graph.h"
#include "search/goals/solve_goal.h"

namespace gw {
namespace {

bool fitsAFloor(Board board) {
    return std::max(board.rows, board.columns) <= limits::floorSide;
}

/// From a start that has no walk over every cell of its plain board, to a free end.
Outcome builtFrom(const RobotProblem& robot, Goal goal) {
    const Count cells = robot.board.cellCount();
    Walk walk = *solveRobot(robot).walk;
    Merit merit{walk.visitCount(), cells - walk.visitCount()};
    if (goal == Goal::Cover) {
        // On a strip, clean the short side and come back. Elsewhere the start is dark, so step to a light
        // cell and begin there: a walk from a dark cell needs one more dark visit than the board has dark
        // cells.
        const Cell behind = walk.end() == Cell{1, 1} ? robot.board.lastCell() : Cell{1, 1};
        const Cell second = robot.board.isStrip() ? behind : walk.cellAt(1);
        walk = Walk(robot.start);
        walk.append(*solveRobot({robot.board, second}).walk);
        merit = {cells, walk.moveCount() + 1 - cells};
    }
    merit.bound = merit.loss;
    Outcome outcome = Outcome::solved(std::move(walk));
    outcome.merit = merit;
    return outcome;
}

}  // namespace

std::optional<Message> refusalOfWish(const Problem& problem) {
    if (hasGoal(problem) && hasStyle(problem)) {
        return Message::tr("A random or a straight walk goes with the goal once.");
    }
    if (problem.wish.style == WalkStyle::Random && problem.board.cellCount() > mostCellsToRestyle) {
        return Message::tr("A random walk takes a board of at most %1 cells, such as 300 × 300.")
            .with(mostCellsToRestyle);
    }
    const Problem once = withGoal(problem, Goal::Once);
    if (!hasGoal(problem) || fitsAFloor(problem.board) || rulesAsGiven(once).hasFreeEnd() ||
        once.kind->mayHaveWalk(once)) {
        return std::nullopt;
    }
    return Message::tr("With a chosen end or a loop this takes a search, so a side may be at most %1.")
        .with(limits::floorSide);
}

bool mayReachGoal(const Problem& problem) {
    return !(problem.wish.goal == Goal::Longest && problem.loop && problem.board.isStrip());
}

Outcome solveForGoal(const Problem& problem, const SolveOptions& options) {
    assert(hasGoal(problem) && !refusalOfWish(problem));
    if (!anyBlocked(problem.plan)) {
        const Problem once = withGoal(problem, Goal::Once);
        if (Outcome outcome = once.kind->solve(once, {}); outcome.verdict == Verdict::Solved) {
            outcome.merit = {problem.board.cellCount()};
            return outcome;
        }
        if (rulesAsGiven(problem).hasFreeEnd()) {
            Outcome outcome =
                builtFrom({problem.board, problem.start ? *problem.start : *problem.end}, problem.wish.goal);
            outcome.walk = problem.start ? outcome.walk : outcome.walk->reversed();
            return outcome;
        }
    }
    return solveGoal(rulesAsGiven(asFloor(problem)), problem.wish.effort, options);
}

std::optional<Outcome> outcomeOfWalk(const Problem& problem, const Walk& walk, Count bound) {
    const Rules rules = rulesAsGiven(problem);
    Replay replay(rules, walk.start());
    for (const Run& run : walk.runs()) {
        replay.go(run.direction, run.length);
    }
    if (!replay.isRight() || (rules.hasPar() && bound > replay.loss())) {
        return std::nullopt;
    }
    Outcome outcome = Outcome::solved(walk);
    if (rules.hasPar()) {
        outcome.merit = {replay.visitedCount(), replay.loss(), bound};
    }
    if (rules.hasPar() && rules.hasPlan()) {
        floors::Deadline never({SolveOptions::forEver});
        const floors::FloorGraph graph(rules, never);
        std::vector<std::uint8_t> reached(graph.size());
        graph.flood(graph.nodeOf(walk.start()), 1, reached, never);
        outcome.unreachable = graph.areaWhere([&](floors::Node node) { return reached[node] == 0; }, never);
    }
    return outcome;
}

bool mayBeRepaired(const Problem& problem) {
    return problem.kind->givens.wish && fitsAFloor(problem.board);
}

Problem asFloor(Problem problem, std::span<const Cell> changes) {
    assert(mayBeRepaired(problem));
    problem.kind = &floorKind();
    problem.plan =
        withChanged(problem.plan.empty() ? FloorPlan(problem.board, Tile::Free) : problem.plan, changes);
    return problem;
}

}  // namespace gw
