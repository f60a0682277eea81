#pragma once

#include "model/outcome.h"
#include "model/problem.h"
#include "words/explanation.h"

namespace gw {

/// The words and marks for a reason that solveFloor() gave.
Explanation explainFloorProof(const FloorProblem& floor, const Reason& reason);

}  // namespace gw
