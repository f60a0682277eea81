#pragma once

#include <functional>

#include "model/problem.h"
#include "model/walk.h"

namespace gw::test {

// Oracles by backtracking. They know no theorem about grids, not even the colours.
// Precondition for all: the board has at most 64 cells.

/// Whether some walk enters every free cell once. A loop has at least four cells. Quick up to 6 x 6.
bool bruteForceHasWalk(const Problem& problem);

/// Whether the lawful walk `soFar` is such a walk, or the beginning of one.
bool bruteForceCanFinish(const Problem& problem, const Walk& soFar);

/// The most cells that a walk can hold, or 0 where there is none.
Count bruteForceLongest(const Problem& problem);

/// Calls `visit` with every walk over every free cell once, from each start that the rules allow and in each
/// direction.
void forEveryWalk(const Problem& problem, const std::function<void(const Walk&)>& visit);
/// A loop counts once, and so do a walk and its reverse where no end is chosen.
Count bruteForceCount(const Problem& problem);

/// The cells that a cover must visit, and its fewest moves. Nothing where the end is out of reach.
std::optional<std::pair<Count, Count>> bruteForceCover(const Problem& problem);

/// The least that such a cover costs, in millionths of a move, with the task's turn cost. For up to 16 cells.
Count bruteForceCheapestCover(const Problem& problem);

/// The largest sum of a coaster that begins with `soFar`, or -1 when it cannot reach the end.
Count bruteForceBestJoy(const Problem& problem, const Walk& soFar = Walk({1, 1}));

}  // namespace gw::test
