#pragma once

#include "model/outcome.h"
#include "model/problem.h"

namespace gw {

/// O(rows + columns). Its reasons are SameCell and Cut, as a route's.
Outcome solveKing(const KingProblem& king);

}  // namespace gw
