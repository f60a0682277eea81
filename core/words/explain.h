#pragma once

#include "model/outcome.h"
#include "model/problem.h"
#include "words/explanation.h"

namespace gw {

/// Why this case has a walk or has none, with its own numbers. Precondition: `outcome` is the problem's.
/// O(rows + columns) on a plain board, O(cells) on a coaster or a floor.
Explanation explain(const Problem& problem, const Outcome& outcome);

}  // namespace gw
