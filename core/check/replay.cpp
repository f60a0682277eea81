#include "check/replay.h"

#include <numeric>

namespace gw {
namespace {

/// How many moves fit between `at` and the edge, along one axis of `size` cells.
int roomFor(int moves, int at, int delta, int size) {
    return delta == 0 ? moves : std::min(moves, delta > 0 ? size - at : at - 1);
}

}  // namespace

Replay::Replay(const Rules& rules, Cell start)
    : rules_(rules),
      taken_(rules.board),
      freeCells_(rules.board.cellCount()),
      start_(start),
      position_(start) {
    for (int row = 1; !rules.plan.empty() && row <= rules.board.rows; ++row) {
        int column = 0;
        for (const Tile tile : rules.plan.row(row)) {
            ++column;
            if (tile == Tile::Blocked) {
                taken_.add({row, column});
                --freeCells_;
            }
        }
    }
    taken_.add(start);
    joy_ = rules.joy.empty() ? 0 : rules.joy[start];
}

void Replay::go(Direction direction, int moves) {
    if (misstep_) {
        return;
    }
    int room = roomFor(moves, position_.row, rowDelta(direction), rules_.board.rows);
    room = roomFor(room, position_.column, columnDelta(direction), rules_.board.columns);
    int made = taken_.addRun(position_, direction, room);
    enter(direction, made);

    // There and back between two cells is no loop.
    if (made < moves && rules_.loop && !closed_ && freeCells_ > 2 && unvisitedCount() == 0 &&
        moved(position_, direction) == start_) {
        closed_ = true;
        enter(direction, 1);
        ++made;
    }
    if (made < moves) {
        const Cell next = moved(position_, direction);
        misstep_ = Misstep{obstacleAt(next), next};
    }
}

void Replay::leapTo(Cell cell) {
    if (!misstep_) {
        const bool leaps = rules_.board.contains(cell) && cell != position_;
        misstep_ = Misstep{leaps ? Misstep::Kind::Leap : obstacleAt(cell), cell};
    }
}

Shortfall Replay::shortfall() const {
    if (rules_.joy.empty() && unvisitedCount() > 0) {
        return Shortfall::Unvisited;
    }
    if (rules_.end && position_ != *rules_.end) {
        return Shortfall::WrongEnd;
    }
    if (rules_.loop && !closed_) {
        return Shortfall::OpenLoop;
    }
    return !rules_.joy.empty() && joy_ < bestJoyOf(rules_.joy).sum ? Shortfall::LessJoy : Shortfall::None;
}

void Replay::enter(Direction direction, int moves) {
    for (int move = 1; !rules_.joy.empty() && move <= moves; ++move) {
        joy_ += rules_.joy[moved(position_, direction, move)];
    }
    position_ = moved(position_, direction, moves);
    moves_ += moves;
}

Misstep::Kind Replay::obstacleAt(Cell cell) const {
    if (!rules_.board.contains(cell)) {
        return Misstep::Kind::OffBoard;
    }
    return rules_.isFree(cell) ? Misstep::Kind::Revisit : Misstep::Kind::Blocked;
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
