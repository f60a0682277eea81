#pragma once

#include <optional>

#include "check/move_law.h"
#include "model/answer.h"
#include "model/cell_bits.h"

namespace gw {

/// What a walk of lawful moves still lacks.
enum class Shortfall : std::uint8_t { None, Unvisited, WrongEnd, OpenLoop, LessJoy };

/// Follows moves on the board up to the first misstep, and ignores those after it.
class Replay {
public:
    /// `problem` must outlive this.
    Replay(const Problem& problem, Cell start);

    void go(Direction direction, int moves);
    /// One move, to any cell.
    void goTo(Cell cell);

    std::optional<Misstep> misstep() const { return misstep_; }
    /// Where the misstep led.
    Cell target() const { return target_; }
    Shortfall shortfall() const;
    bool isRight() const { return !misstep_ && shortfall() == Shortfall::None; }

    const Problem& problem() const { return problem_; }
    Cell start() const { return standing_.start; }
    Cell position() const { return standing_.position; }
    Step moves() const { return standing_.moves; }
    int numbersPassed() const { return standing_.numbersPassed; }
    /// Where cells may be entered again, only those that can be reached from the start.
    Count freeCells() const { return freeCells_; }
    Count unvisitedCount() const { return standing_.unvisited; }
    Count visitedCount() const { return freeCells_ - standing_.unvisited; }
    /// As Merit::loss.
    Count loss() const;
    Count turns() const { return turns_; }
    Merit merit() const {
        return {.cells = visitedCount(), .loss = loss(), .forTurns = turns_ * turnPriceOf(problem_.task)};
    }
    Area unvisited(std::size_t mostRectangles) const { return taken_.missing(mostRectangles); }
    Count joy() const { return joy_; }

private:
    void dropCellsOutOfReach();
    int enterNewCells(Direction direction, int most);
    void face(Direction direction);

    const Problem& problem_;
    CellBits taken_;  // visited or blocked
    Count freeCells_;
    Standing standing_;
    Count joy_ = 0;
    Count turns_ = 0;
    Direction heading_{};
    std::optional<Misstep> misstep_;
    Cell target_;
};

/// The most that a walk from the first cell to the last can collect.
struct BestJoy {
    Count sum = 0;
    std::optional<Cell> leftOut;
};

/// O(cells).
BestJoy bestJoyOf(const JoyTable& joy);

}  // namespace gw
