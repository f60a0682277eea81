#include "model/walk.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <memory>

namespace gw {

void Walk::go(Direction direction, int moves) {
    assert(moves >= 0 && moveCount_ + moves < 1 << (32 - directionBits));
    if (moves > 0 && (moveCount_ == 0 ||
                      static_cast<Direction>(packed_->turns.back() % (1U << directionBits)) != direction)) {
        Packed& packed = own();
        if (packed.turns.empty()) {
            packed.turns.reserve(runsBetweenLandmarks);
        } else if (packed.turns.size() % runsBetweenLandmarks == 0) {
            packed.landmarks.push_back(end_);
        }
        packed.turns.push_back((static_cast<std::uint32_t>(moveCount_) << directionBits) |
                               static_cast<std::uint32_t>(direction));
    }
    end_ = moved(end_, direction, moves);
    moveCount_ += moves;
}

void Walk::goTo(Cell cell) {
    const Cell from = end();
    const int down = cell.row - from.row;
    const int right = cell.column - from.column;
    const int moves = std::max(std::abs(down), std::abs(right));
    if (moves > 0) {
        go(directionBetween({0, 0}, {down / moves, right / moves}).value(), moves);
    }
    assert(end() == cell);
}

void Walk::truncate(Step step) {
    if (step >= moveCount_) {
        return;
    }
    const std::size_t kept = step == 0 ? 0 : runIndexAfter(step - 1) + 1;
    end_ = cellAt(step);
    moveCount_ = step;
    if (kept < runCount()) {
        own().turns.resize(kept);
        packed_->landmarks.resize(kept == 0 ? 0 : (kept - 1) / runsBetweenLandmarks);
    }
}

void Walk::unshare() {
    packed_ = packed_ ? std::make_shared<Packed>(*packed_) : std::make_shared<Packed>();
}

RunIterator Walk::runAt(std::size_t index) const {
    const std::size_t past = index % runsBetweenLandmarks;
    const Cell from = index == past ? start_ : packed_->landmarks[(index / runsBetweenLandmarks) - 1];
    return std::ranges::next(RunIterator(*this, index - past, from), static_cast<std::ptrdiff_t>(past));
}

Walk::Runs Walk::runsBetween(Step first, Step last) const {
    if (first >= last) {
        return {RunIterator(), RunIterator(), 0};
    }
    if (first == 0 && last == moveCount_) {
        return {RunIterator(*this, 0, start_), RunIterator(*this, runCount(), end_), runCount()};
    }
    const std::size_t begin = runIndexAfter(first);
    const std::size_t end = runIndexAfter(last - 1) + 1;
    return {runAt(begin), RunIterator(*this, end, {}), end - begin};
}

std::size_t Walk::runIndexAfter(Step step) const {
    assert(step >= 0 && step < moveCount());
    const auto firstStep = [](std::uint32_t turn) { return static_cast<Step>(turn >> directionBits); };
    return std::ranges::upper_bound(packed_->turns, step, {}, firstStep) - packed_->turns.begin() - 1;
}

Cell Walk::cellAt(Step step) const {
    assert(step >= 0 && step <= moveCount());
    if (step == 0 || step == moveCount()) {
        return step == 0 ? start_ : end_;
    }
    const Run run = *runAt(runIndexAfter(step));
    return moved(run.from, run.direction, step - run.firstStep);
}

Walk Walk::reversed() const {
    Walk back(end());
    back.reserve(runCount());
    for (std::size_t index = runCount(); index > 0; --index) {
        const Run run = unpack(index - 1, {});
        back.go(opposite(run.direction), run.length);
    }
    return back;
}

CellRect Walk::bounds() const {
    CellRect rect = CellRect::of(start_);
    for (const Run& run : runs()) {
        rect = rect.united(CellRect::of(run.to()));
    }
    return rect;
}

Walk Walk::between(Step first, Step last) const {
    Walk stretch(cellAt(first));
    for (const Run& run : runsBetween(first, last)) {
        stretch.go(run.direction, std::min(last, run.lastStep()) - std::max(first, run.firstStep));
    }
    return stretch;
}

void Walk::append(const Walk& other) {
    goTo(other.start());
    for (const Run& run : other.runs()) {
        go(run.direction, run.length);
    }
}

bool operator==(const Walk& a, const Walk& b) {
    return a.start_ == b.start_ && a.moveCount_ == b.moveCount_ &&
           (a.moveCount_ == 0 || a.packed_ == b.packed_ || a.packed_->turns == b.packed_->turns);
}

}  // namespace gw
