#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <ranges>
#include <utility>
#include <vector>

#include "model/board.h"
#include "model/direction.h"
#include "model/memory_block.h"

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

class Walk;

/// Unpacks a walk's runs one after another.
class RunIterator {
public:
    using value_type = Run;
    using difference_type = std::ptrdiff_t;

    RunIterator() = default;
    RunIterator(const Walk& walk, std::size_t index, Cell from);

    Run operator*() const { return run_; }
    const Run* operator->() const { return &run_; }
    RunIterator& operator++();
    RunIterator operator++(int) { return std::exchange(*this, {*walk_, index_ + 1, run_.to()}); }
    bool operator==(const RunIterator& other) const { return index_ == other.index_; }

private:
    const Walk* walk_ = nullptr;
    std::size_t index_ = 0;
    Run run_;
};

/// A start and straight runs, which may cross. It takes under five bytes a run, and copies share them.
class Walk {
public:
    using Runs = std::ranges::subrange<RunIterator, RunIterator, std::ranges::subrange_kind::sized>;

    Walk() = default;
    explicit Walk(Cell start) : start_(start), end_(start) {}

    /// Appends moves, joining them to the last run where they go on straight. `moves` may be 0.
    void go(Direction direction, int moves = 1);
    /// Precondition: `cell` is in a straight or diagonal line from the end.
    void goTo(Cell cell);
    /// Drops every move after `step`.
    void truncate(Step step);
    void reserve(std::size_t runs) { own().turns.reserve(runs); }

    Cell start() const { return start_; }
    Cell end() const { return end_; }
    Step moveCount() const { return moveCount_; }
    bool isLoop() const { return moveCount_ > 0 && end_ == start_; }
    /// The cells stood on, each as often as it is entered, but a loop's return is no new visit.
    Count visitCount() const { return Count{moveCount()} + (isLoop() ? 0 : 1); }

    std::size_t runCount() const { return packed_ ? packed_->turns.size() : 0; }
    Runs runs() const { return runsBetween(0, moveCount_); }
    /// The whole runs that hold a move between these steps. O(log runs).
    Runs runsBetween(Step first, Step last) const;
    /// Of the move from `step` to `step + 1`. O(log runs).
    Direction directionAfter(Step step) const { return unpack(runIndexAfter(step), {}).direction; }
    /// O(log runs).
    Cell cellAt(Step step) const;
    Walk reversed() const;
    /// The smallest rectangle that holds it. O(runs).
    CellRect bounds() const;
    /// The stretch between two steps. O(log runs + its runs).
    Walk between(Step first, Step last) const;
    /// Moves to the start of `other`, which is in line with the end, and follows it.
    void append(const Walk& other);

    MemoryBlock memory() const { return {packed_.get(), packed_ ? packed_->turns.capacity() * 9 / 2 : 0}; }

    friend bool operator==(const Walk& a, const Walk& b);

private:
    friend RunIterator;

    static constexpr unsigned directionBits = 3;
    static constexpr std::size_t runsBetweenLandmarks = 16;

    struct Packed {
        std::vector<std::uint32_t> turns;  ///< each run's first step, then its direction
        std::vector<Cell> landmarks;       ///< where every sixteenth run begins
    };

    Step firstStepOf(std::size_t index) const {
        return index < runCount() ? static_cast<Step>(packed_->turns[index] >> directionBits) : moveCount_;
    }
    Run unpack(std::size_t index, Cell from) const {
        const std::uint32_t turn = index < runCount() ? packed_->turns[index] : 0;
        return {from, firstStepOf(index), firstStepOf(index + 1) - firstStepOf(index),
                static_cast<Direction>(turn % (1U << directionBits))};
    }
    std::size_t runIndexAfter(Step step) const;
    RunIterator runAt(std::size_t index) const;
    Packed& own() {
        if (packed_.use_count() != 1) {
            unshare();
        }
        // Another thread may only just have let go of it.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *packed_;
    }
    void unshare();

    Cell start_;
    Cell end_;
    Step moveCount_ = 0;
    std::shared_ptr<Packed> packed_;
};

inline RunIterator::RunIterator(const Walk& walk, std::size_t index, Cell from)
    : walk_(&walk), index_(index), run_(walk.unpack(index, from)) {}

inline RunIterator& RunIterator::operator++() {
    run_ = walk_->unpack(++index_, run_.to());
    return *this;
}

}  // namespace gw
