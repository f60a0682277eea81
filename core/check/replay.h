#pragma once

#include <optional>

#include "check/cell_bits.h"
#include "model/problem.h"
#include "model/walk.h"

namespace gw {

/// A move that the rules do not allow.
struct Misstep {
    enum class Kind : std::uint8_t { OffBoard, Blocked, Revisit, Leap };

    Kind kind = Kind::OffBoard;
    Cell to;
};

/// What a walk of lawful moves still lacks.
enum class Shortfall : std::uint8_t { None, Unvisited, WrongEnd, OpenLoop, LessJoy };

/// Follows moves on the board up to the first misstep, and ignores those after it.
class Replay {
public:
    /// Precondition: `start` is free, and `rules` outlives this.
    Replay(const Rules& rules, Cell start);

    void go(Direction direction, int moves);
    /// A move to a cell that does not touch the current one. It is never lawful.
    void leapTo(Cell cell);

    const std::optional<Misstep>& misstep() const { return misstep_; }
    /// Precondition: no misstep.
    Shortfall shortfall() const;
    bool isRight() const { return !misstep_ && shortfall() == Shortfall::None; }

    const Rules& rules() const { return rules_; }
    Cell start() const { return start_; }
    Cell position() const { return position_; }
    Step moves() const { return moves_; }
    Count freeCells() const { return freeCells_; }
    Count unvisitedCount() const { return freeCells_ - (moves_ + (closed_ ? 0 : 1)); }
    Area unvisited(std::size_t mostRectangles) const { return taken_.missing(mostRectangles); }
    Count joy() const { return joy_; }

private:
    void enter(Direction direction, int moves);
    Misstep::Kind obstacleAt(Cell cell) const;

    const Rules& rules_;
    CellBits taken_;  // visited or blocked
    Count freeCells_;
    Cell start_;
    Cell position_;
    Step moves_ = 0;
    Count joy_ = 0;
    bool closed_ = false;
    std::optional<Misstep> misstep_;
};

/// The most that a coaster can collect.
struct BestJoy {
    Count sum = 0;
    std::optional<Cell> leftOut;
};

/// O(cells).
BestJoy bestJoyOf(const JoyTable& joy);

}  // namespace gw
