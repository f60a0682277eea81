#pragma once

#include "model/outcome.h"
#include "model/progress.h"
#include "model/rules.h"

namespace gw {

/// A walk, the simplest proof that there is none, or Undecided when the time ran out.
Outcome solveFloor(const Rules& floor, const SolveOptions& options);

}  // namespace gw
