#pragma once

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

/// A walk over a floor from its start to its end, where moves may be diagonal. It gives no reasons, and
/// proves Impossible only for a few hundred free cells.
Answer solveWithDiagonals(const Problem& floor, const SolveOptions& options);

}  // namespace gw
