#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/board.h"
#include "model/direction.h"

namespace gw {

/// Step N is the position after N moves; the start is step 0.
using Step = std::int32_t;

/// `length` moves in one direction, leaving `from` at step `firstStep`.
struct Run {
    Cell from;
    Step firstStep = 0;
    int length = 0;
    Direction direction = Direction::Right;

    constexpr Cell to() const { return moved(from, direction, length); }
    constexpr Step lastStep() const { return firstStep + length; }
    /// The part between two steps, which must lie within the run.
    constexpr Run between(Step first, Step last) const {
        return {moved(from, direction, first - firstStep), first, last - first, direction};
    }
    friend constexpr bool operator==(const Run&, const Run&) = default;
};

/// A start and straight runs, which may cross. Its size follows the number of turns, not of cells.
class Walk {
public:
    Walk() = default;
    explicit Walk(Cell start) : start_(start) {}

    /// Appends moves, joining them to the last run where they go on straight. `moves` may be 0.
    void go(Direction direction, int moves = 1);
    /// Precondition: `cell` is in a straight or diagonal line from the end.
    void goTo(Cell cell);
    /// Drops every move after `step`.
    void truncate(Step step);

    Cell start() const { return start_; }
    Cell end() const { return runs_.empty() ? start_ : runs_.back().to(); }
    Step moveCount() const { return runs_.empty() ? 0 : runs_.back().lastStep(); }
    bool isLoop() const { return !runs_.empty() && end() == start_; }
    /// The cells stood on, each as often as it is entered, but a loop's return is no new visit.
    Count visitCount() const { return Count{moveCount()} + (isLoop() ? 0 : 1); }
    std::span<const Run> runs() const { return runs_; }

    /// The run that holds the move from `step` to `step + 1`. Precondition: there is one. O(log runs).
    std::size_t runIndexAfter(Step step) const;
    Direction directionAfter(Step step) const { return runs_[runIndexAfter(step)].direction; }
    /// Precondition: 0 <= step <= moveCount(). O(log runs).
    Cell cellAt(Step step) const;
    Walk reversed() const;

    friend bool operator==(const Walk&, const Walk&) = default;

private:
    Cell start_;
    std::vector<Run> runs_;
};

}  // namespace gw
