#pragma once

#include "model/outcome.h"
#include "model/problem.h"
#include "solve/solve_options.h"

namespace gw {

/// A walk, the simplest proof that there is none, or Undecided when the time ran out.
Outcome solveFloor(const FloorProblem& floor, const SolveOptions& options);

}  // namespace gw
