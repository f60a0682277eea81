#pragma once

#include "model/answer.h"
#include "model/walk_index.h"
#include "text/answer_format.h"
#include "text/streams.h"

namespace gw {

// Each writer streams in bounded memory, ends its last line, and returns false once the sink fails.

/// The judge's output for one case.
bool writeAnswer(const Question& question, const Answer& answer, ByteSink& sink);

/// A line `row column` for each step.
bool writeCells(const Walk& walk, ByteSink& sink);

/// The visit numbers in aligned columns, with `#` on blocked cells and `.` on cells left out. A cell that is
/// entered again has all its numbers: `3/7`.
bool writeVisitGrid(const Problem& problem, const WalkIndex& walk, ByteSink& sink);

}  // namespace gw
