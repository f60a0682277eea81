#include "model/walk.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace gw {

void Walk::go(Direction direction, int moves) {
    assert(moves >= 0);
    if (moves == 0) {
        return;
    }
    if (!runs_.empty() && runs_.back().direction == direction) {
        runs_.back().length += moves;
    } else {
        runs_.push_back({end(), moveCount(), moves, direction});
    }
}

void Walk::goTo(Cell cell) {
    const Cell from = end();
    const int down = cell.row - from.row;
    const int right = cell.column - from.column;
    const int moves = std::max(std::abs(down), std::abs(right));
    if (moves > 0) {
        go(*directionBetween({0, 0}, {down / moves, right / moves}), moves);
    }
    assert(end() == cell);
}

void Walk::truncate(Step step) {
    while (!runs_.empty() && runs_.back().firstStep >= step) {
        runs_.pop_back();
    }
    if (moveCount() > step) {
        runs_.back().length = step - runs_.back().firstStep;
    }
}

std::size_t Walk::runIndexAfter(Step step) const {
    assert(step >= 0 && step < moveCount());
    return std::ranges::upper_bound(runs_, step, {}, &Run::firstStep) - runs_.begin() - 1;
}

Cell Walk::cellAt(Step step) const {
    assert(step >= 0 && step <= moveCount());
    if (step == moveCount()) {
        return end();
    }
    const Run& run = runs_[runIndexAfter(step)];
    return moved(run.from, run.direction, step - run.firstStep);
}

Walk Walk::reversed() const {
    Walk back(end());
    back.runs_.reserve(runs_.size());
    for (std::size_t index = runs_.size(); index > 0; --index) {
        back.go(opposite(runs_[index - 1].direction), runs_[index - 1].length);
    }
    return back;
}

}  // namespace gw
