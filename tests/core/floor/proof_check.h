#pragma once

#include <optional>

#include "model/answer.h"
#include "model/explanation.h"
#include "support/every_problem.h"

namespace gw::test {

// These share nothing with the solver.

/// Whether the marks on the board, and nothing else, prove that the floor has no walk.
bool marksProve(const Problem& floor, ReasonKind kind, const Explanation& explanation);

/// The first of same-cell, disconnected, colour, dead-ends and a cut at one cell that applies, by trying all.
std::optional<ReasonKind> simplestPlainReason(const Problem& floor);

struct StepCounts {
    Count needed = 0;
    Count offered = 0;
};

/// The two sides of a region proof, counted from its ringed cells.
StepCounts stepsOfRegion(const Problem& floor, const Explanation& explanation);

}  // namespace gw::test
