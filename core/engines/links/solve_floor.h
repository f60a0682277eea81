#pragma once

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

/// A walk, the simplest proof that there is none, or Undecided when the time ran out.
Answer solveFloor(const Problem& floor, const SolveOptions& options);

}  // namespace gw
