#pragma once

#include "model/walk.h"
#include "problems/shared/frame.h"

namespace gw {

/// Appends the frame's rows, to and fro, beginning with a move to its first cell. It may have no rows.
void sweepRows(Walk& walk, const Frame& frame);

/// A loop through every cell. The frame's first row and first column are each one straight run.
/// Precondition: an even number of cells, and both sides at least 2.
Walk combLoop(const Frame& frame);

/// The same loop, begun at `start`. O(runs).
Walk loopFrom(const Walk& loop, Cell start);

/// Appends the cells of `walk` from step `first` to step `last`, beginning with a move to the first.
void appendSteps(Walk& target, const Walk& walk, Step first, Step last);

inline void append(Walk& target, const Walk& walk) {
    appendSteps(target, walk, 0, walk.moveCount());
}

}  // namespace gw
