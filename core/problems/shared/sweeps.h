#pragma once

#include "model/walk.h"
#include "problems/shared/pieces.h"

namespace gw {

/// Appends the frame's rows, to and fro, beginning with a move to its first cell. It may have no rows.
void sweepRows(Walk& walk, const Frame& frame, Notes notes = {});

/// A loop through every cell. Its first row and first column are each one straight run, and so is the last
/// line swept. Precondition: an even number of cells, and both sides at least 2.
Walk combLoop(const Frame& frame, Notes notes = {});

/// The same loop, begun at `start`. O(runs).
Walk loopFrom(const Walk& loop, Cell start);

/// Appends a move to `from` and then the whole loop but its link between these two cells. O(runs).
void goTheLongWayRound(Walk& walk, const Walk& loop, Cell from, Cell to);

}  // namespace gw
