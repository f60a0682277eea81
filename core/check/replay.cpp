#include "check/replay.h"

#include <cassert>
#include <numeric>

namespace gw {
Replay::Replay(const Problem& problem, Cell start)
    : problem_(problem),
      taken_(problem.board()),
      freeCells_(problem.terrain.freeColours().total()),
      standing_{start, start} {
    assert(problem.terrain.isFree(start));
    const FloorPlan& tiles = problem.terrain.tiles();
    for (int row = 1; !tiles.empty() && row <= problem.board().rows; ++row) {
        int column = 0;
        for (const Tile tile : tiles.row(row)) {
            ++column;
            if (tile == Tile::Blocked) {
                taken_.add({row, column});
            }
        }
    }
    if (problem.mayRepeat() && !problem.terrain.isPlain()) {
        dropCellsOutOfReach();
    }
    taken_.add(start);
    standing_.unvisited = freeCells_ - 1;
    standing_.numbersPassed = problem.clues.numberAt(start) > 0 ? 1 : 0;
    joy_ = problem.seeksJoy() ? problem.joy[start] : 0;
}

void Replay::dropCellsOutOfReach() {
    CellBits reached = taken_;
    reached.add(start());
    freeCells_ = 0;
    for (std::vector<Cell> waiting{start()}; !waiting.empty(); ++freeCells_) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (const Direction side : problem_.terrain.movesFrom(cell)) {
            if (const Cell next = moved(cell, side); !reached.has(next)) {
                reached.add(next);
                waiting.push_back(next);
            }
        }
    }
    for (const Cell cell : cellsOf(reached.missing(problem_.board().cellCount()))) {
        taken_.add(cell);
    }
}

Count Replay::loss() const {
    return problem_.mayRepeat()
               ? moves() + (problem_.ends.loop && standing_.isHome() ? 0 : 1) - visitedCount()
               : unvisitedCount();
}

void Replay::go(Direction direction, int moves) {
    while (moves > 0 && !misstep_) {
        moves -= problem_.clues ? 0 : enterNewCells(direction, moves);
        if (moves > 0) {
            goTo(moved(position(), direction));
            --moves;
        }
    }
}

void Replay::goTo(Cell cell) {
    if (misstep_) {
        return;
    }
    target_ = cell;
    misstep_ = misstepOf(problem_, standing_, cell, problem_.board().contains(cell) && taken_.has(cell));
    if (misstep_) {
        return;
    }
    if (const Direction direction = directionBetween(position(), cell).value();
        enterNewCells(direction, 1) == 0) {
        face(direction);
        standing_.position = cell;
        ++standing_.moves;
    }
    standing_.numbersPassed += !misstep_ && problem_.clues.numberAt(cell) > 0 ? 1 : 0;
}

/// A whole stretch of them is taken at once.
int Replay::enterNewCells(Direction direction, int most) {
    const int made = taken_.addRun(position(), direction, lawfulRun(problem_, standing_, direction, most));
    for (int move = 1; problem_.seeksJoy() && move <= made; ++move) {
        joy_ += problem_.joy[moved(position(), direction, move)];
    }
    if (made > 0) {
        face(direction);
    }
    standing_ = {start(), moved(position(), direction, made), moves() + made, unvisitedCount() - made,
                 numbersPassed()};
    return made;
}

void Replay::face(Direction direction) {
    turns_ += moves() > 0 ? quarterTurns(heading_, direction) : 0;
    heading_ = direction;
}

Shortfall Replay::shortfall() const {
    assert(!misstep_);
    if (!problem_.mayLeaveOut() && unvisitedCount() > 0) {
        return Shortfall::Unvisited;
    }
    if (problem_.ends.end && position() != *problem_.ends.end) {
        return Shortfall::WrongEnd;
    }

    if (problem_.ends.loop && !standing_.isHome() && !(problem_.mayRepeat() && freeCells_ == 1)) {
        return Shortfall::OpenLoop;
    }
    return problem_.seeksJoy() && joy_ < bestJoyOf(problem_.joy).sum ? Shortfall::LessJoy : Shortfall::None;
}

// Between two light corners a walk holds one more light cell than dark. Where the board has as many of
// each, a dark cell stays out, and it can be any one.
BestJoy bestJoyOf(const JoyTable& joy) {
    const Board board = joy.board();
    const bool leavesOneOut = board.rows % 2 == 0 && board.columns % 2 == 0;
    BestJoy best;
    Joy cheapest = 0;
    for (int row = 1; row <= board.rows; ++row) {
        const std::span<const Joy> values = joy.row(row);
        best.sum = std::accumulate(values.begin(), values.end(), best.sum);
        for (int column = 1 + (row % 2); leavesOneOut && column <= board.columns; column += 2) {
            if (!best.leftOut || values[column - 1] < cheapest) {
                cheapest = values[column - 1];
                best.leftOut = Cell{row, column};
            }
        }
    }
    best.sum -= cheapest;
    return best;
}

}  // namespace gw
