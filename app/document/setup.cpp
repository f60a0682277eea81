#include "document/setup.h"

#include "generate/random_joy.h"
#include "model/size_limits.h"
#include "solve/solve.h"

namespace gw {
namespace {

std::optional<Cell> firstFreeCell(const FloorPlan& plan) {
    for (int row = 1; row <= plan.board().rows; ++row) {
        const auto tiles = plan.row(row);
        if (const auto free = std::ranges::find(tiles, Tile::Free); free != tiles.end()) {
            return Cell{row, static_cast<int>(free - tiles.begin()) + 1};
        }
    }
    return std::nullopt;
}

/// `under` with `over` written on it from `corner`, cut to fit.
JoyTable overlaid(const JoyTable& under, Cell corner, const JoyTable& over) {
    const Board board = under.board();
    const int columns = std::min(over.board().columns, board.columns - corner.column + 1);
    std::vector<JoyTable::Row> rows;
    rows.reserve(board.rows);
    for (int row = 1; row <= board.rows; ++row) {
        auto& values = rows.emplace_back(under.row(row).begin(), under.row(row).end());
        if (const int source = row - corner.row + 1; source >= 1 && source <= over.board().rows) {
            std::ranges::copy(over.row(source).first(columns), values.begin() + corner.column - 1);
        }
    }
    return JoyTable(std::move(rows));
}

JoyTable joyFitting(const JoyTable& joy, Board board) {
    // Varied new values make a better puzzle, but drawing millions of them would hold up a spin box.
    constexpr Count mostCellsToVary = 250'000;
    if (!joy.empty() && joy.board() == board) {
        return joy;
    }
    if (board.cellCount() > mostCellsToVary) {
        return joy.empty() ? JoyTable(board, 1) : joy.resized(board, 1);
    }
    const JoyTable fresh = randomJoy(board, 1, 1, 99);
    return joy.empty() ? fresh : overlaid(fresh, {1, 1}, joy);
}

Setup madeValid(Setup setup) {
    // What the current walker ignores is left as it is, for when its own walker comes back.
    if (setup.walker != Walker::Coaster) {
        setup.end = setup.board.clamped(setup.end);
    }
    if (setup.walker != Walker::Robot) {
        return setup;
    }
    setup.start = setup.board.clamped(setup.start);
    if (setup.endIsChosen() && setup.isBlocked(setup.end)) {
        setup.plan = setup.plan.with(setup.end, Tile::Free);
    }
    if (setup.solverChoosesStart && setup.isBlocked(setup.start)) {
        setup.start = firstFreeCell(setup.plan).value_or(setup.start);
    }
    if (setup.isBlocked(setup.start)) {
        setup.plan = setup.plan.with(setup.start, Tile::Free);
    }
    if (!anyBlocked(setup.plan)) {
        setup.plan = {};
    }
    return setup;
}

/// Choosing "on a chosen cell" should first show a walk, not an IMPOSSIBLE the user did not ask for.
Cell likelyEnd(const Setup& setup) {
    const auto [rows, columns] = setup.board;
    for (const Cell end : {setup.end, Cell{rows, columns}, Cell{1, columns}, Cell{rows, 1}, Cell{1, 1}}) {
        if (!setup.isBlocked(end) && hasWalk(RouteProblem{setup.board, setup.start, end})) {
            return end;
        }
    }
    return setup.isBlocked(setup.end) ? *firstFreeCell(setup.plan) : setup.end;
}

}  // namespace

Problem problemOf(const Setup& setup) {
    if (setup.walker == Walker::Coaster) {
        return CoasterProblem{setup.joy, setup.sweep};
    }
    if (setup.walker == Walker::King) {
        return KingProblem{setup.board, setup.end};
    }
    if (setup.isFloor()) {
        return FloorProblem{setup.plan.empty() ? FloorPlan(setup.board, Tile::Free) : setup.plan,
                            setup.startIsChosen() ? std::optional(setup.start) : std::nullopt,
                            setup.endIsChosen() ? std::optional(setup.end) : std::nullopt,
                            setup.finish == Finish::Loop};
    }
    if (setup.finish == Finish::Chosen) {
        return RouteProblem{setup.board, setup.start, setup.end};
    }
    return RobotProblem{setup.board, setup.start, setup.finish == Finish::Loop};
}

Walker walkerOf(const Rules& rules) {
    if (!rules.joy.empty()) {
        return Walker::Coaster;
    }
    return rules.kingMoves ? Walker::King : Walker::Robot;
}

Setup setupOf(const Problem& problem) {
    const Rules rules = rulesOf(problem);
    Setup setup{.walker = walkerOf(rules),
                .board = rules.board,
                .start = rules.start.value_or(Cell{1, 1}),
                .solverChoosesStart = !rules.start,
                .finish = rules.loop ? Finish::Loop : Finish::Anywhere,
                .end = rules.end.value_or(rules.board.lastCell()),
                .plan = rules.plan,
                .joy = rules.joy,
                .joyIsEdited = !rules.joy.empty()};
    if (setup.walker == Walker::Robot && rules.end) {
        setup.finish = Finish::Chosen;
    }
    if (const auto* coaster = std::get_if<CoasterProblem>(&problem)) {
        setup.sweep = coaster->sweep;
    }
    return madeValid(std::move(setup));
}

std::vector<Problem> problemsSetAside(const Setup& setup) {
    std::vector<Problem> problems;
    if (setup.walker != Walker::Robot && !setup.plan.empty()) {
        problems.push_back(problemOf(withWalker(setup, Walker::Robot)));
    }
    if (setup.walker != Walker::Coaster && setup.joyIsEdited) {
        problems.push_back(problemOf(withWalker(setup, Walker::Coaster)));
    }
    return problems;
}

Setup withProblemSetAside(Setup setup, const Problem& problem) {
    const Setup aside = setupOf(problem);
    if (aside.walker == Walker::Coaster) {
        setup.joy = aside.joy;
        setup.joyIsEdited = true;
        setup.sweep = aside.sweep;
    } else {
        setup.plan = aside.plan;
        setup.start = aside.start;
        setup.solverChoosesStart = aside.solverChoosesStart;
        setup.finish = aside.finish;
        setup.end = setup.walker == Walker::King ? setup.end : aside.end;
    }
    return setup;
}

int longestSide(const Setup& setup) {
    if (setup.walker == Walker::Coaster) {
        return limits::coasterSide;
    }
    return setup.isFloor() ? limits::floorSide : limits::plainSide;
}

bool mayBlockCells(const Setup& setup) {
    return setup.walker == Walker::Robot &&
           std::max(setup.board.rows, setup.board.columns) <= limits::floorSide;
}

Setup withWalker(Setup setup, Walker walker) {
    setup.walker = walker;
    Board board = setup.board;
    if (walker == Walker::Coaster && !setup.joy.empty()) {
        board = setup.joy.board();
    } else if (walker == Walker::Robot && !setup.plan.empty()) {
        board = setup.plan.board();
    } else if (walker == Walker::King && setup.end == Cell{1, 1}) {
        setup.end = board.lastCell();
    }
    return resized(std::move(setup), board);
}

Setup resized(Setup setup, Board board) {
    const int side = longestSide(setup);
    setup.board = {std::min(board.rows, side), std::min(board.columns, side)};
    if (setup.walker == Walker::Coaster) {
        setup.joy = joyFitting(setup.joy, setup.board);
    } else if (setup.walker == Walker::Robot && !setup.plan.empty()) {
        setup.plan = setup.plan.resized(setup.board, Tile::Free);
    }
    return madeValid(std::move(setup));
}

Setup withStart(Setup setup, Cell start) {
    setup.start = start;
    setup.solverChoosesStart = false;
    return madeValid(std::move(setup));
}

Setup withEnd(Setup setup, Cell end) {
    setup.end = end;
    if (setup.walker == Walker::Robot) {
        setup.finish = Finish::Chosen;
    }
    return madeValid(std::move(setup));
}

Setup withFinish(Setup setup, Finish finish) {
    if (finish == Finish::Chosen && setup.finish != finish) {
        setup.end = likelyEnd(setup);
    }
    setup.finish = finish;
    return madeValid(std::move(setup));
}

Setup withSolverChoosingStart(Setup setup, bool solverChooses) {
    setup.solverChoosesStart = solverChooses && mayBlockCells(setup);
    return madeValid(std::move(setup));
}

Setup withPlan(Setup setup, FloorPlan plan) {
    setup.plan = std::move(plan);
    return madeValid(std::move(setup));
}

Setup painted(Setup setup, std::span<const Cell> cells, Tile tile) {
    std::vector<FloorPlan::Change> changes;
    for (const Cell cell : cells) {
        if (setup.board.contains(cell) && setup.isBlocked(cell) != (tile == Tile::Blocked)) {
            changes.emplace_back(cell, tile);
        }
    }
    if (changes.empty()) {
        return setup;
    }
    const FloorPlan plan = setup.plan.empty() ? FloorPlan(setup.board, Tile::Free) : setup.plan;
    return withPlan(std::move(setup), plan.with(changes));
}

Setup withJoy(Setup setup, JoyTable joy) {
    setup.board = joy.board();
    setup.joy = std::move(joy);
    setup.joyIsEdited = true;
    return madeValid(std::move(setup));
}

Setup withJoyBlock(Setup setup, Cell corner, const JoyTable& block) {
    const Board needed{std::max(setup.board.rows, corner.row + block.board().rows - 1),
                       std::max(setup.board.columns, corner.column + block.board().columns - 1)};
    setup = resized(std::move(setup), needed);
    setup.joyIsEdited = true;
    setup.joy = block.board().cellCount() == 1 ? setup.joy.with(corner, block[{1, 1}])
                                               : overlaid(setup.joy, corner, block);
    return setup;
}

}  // namespace gw
