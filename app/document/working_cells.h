#pragma once

#include "model/problem.h"
#include "words/message.h"

namespace gw {

// "Mark the cells that work": which starts have a walk or, where the end is chosen, which ends.

/// False for a coaster, which has no choice to make, and a floor, where each cell would be a search.
bool hasCellsToTry(const Problem& problem);

/// O(1). Precondition, here and below: hasCellsToTry().
bool worksWith(const Problem& problem, Cell cell);

/// "Starts that work: 13 of 25". It stands in for the marks where cells are too small to carry them.
Message countWorkingCells(const Problem& problem);

}  // namespace gw
