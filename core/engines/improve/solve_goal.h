#pragma once

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

/// The best cover or longest walk that the task's effort finds on a floor, with its merit. Running out of
/// time leaves the best so far, and only a cancel before the first answer leaves it Undecided. The reasons,
/// where there is no walk:
///
/// - Disconnected: the end cannot be reached. The pivot is the start, and the part is all that is out of its
/// reach.
/// - Cut: there is no loop. The pivot, if any, is the start.
Answer solveGoal(const Problem& floor, const SolveOptions& options);

}  // namespace gw
