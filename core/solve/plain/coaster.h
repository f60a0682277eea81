#pragma once

#include "model/outcome.h"
#include "model/problem.h"

namespace gw {

/// Always Solved. O(cells) with two even sides, else O(rows + columns).
Outcome solveCoaster(const CoasterProblem& coaster);

/// The first in reading order. Precondition: the table has a cell of that colour. O(cells).
Cell cheapestCell(const JoyTable& joy, Colour colour);

}  // namespace gw
