#pragma once

#include "model/outcome.h"
#include "model/problem.h"
#include "solve/solve_options.h"

namespace gw {

/// The same problem always gives the same walk. O(rows + columns) on a plain board, O(cells) for a
/// coaster; only a floor can come back Undecided.
Outcome solve(const Problem& problem, const SolveOptions& options = {});

// The verdict alone, in O(1) and without allocating: the window asks for every visible cell.
bool hasWalk(const RobotProblem& robot);
bool hasWalk(const RouteProblem& route);
bool hasWalk(const KingProblem& king);
/// hasWalk() for whichever of those this is. A coaster always has a walk, and a floor may.
bool mayHaveWalk(const Problem& problem);

/// Whether Sweep::Rows and Sweep::Columns give two different best coaster walks on this board.
bool offersBothSweeps(Board board);

}  // namespace gw
