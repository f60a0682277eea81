#pragma once

#include "model/outcome.h"
#include "model/problem.h"
#include "words/explanation.h"

namespace gw {

/// A floor's walk, its proof, or why it is undecided. O(cells).
Explanation explainFloor(const FloorProblem& floor, const Outcome& outcome);

}  // namespace gw
