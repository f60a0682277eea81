#pragma once

#include <span>

#include "model/outcome.h"
#include "model/problem.h"
#include "model/walk_index.h"
#include "text/streams.h"

namespace gw {

// Each writer streams in bounded memory, ends its last line, and returns false once the sink fails.

/// The judge's input. Precondition: one kind of problem, and one case where the format has no count.
bool writeInput(std::span<const Problem> problems, ByteSink& sink);

/// The judge's output for one case.
bool writeAnswer(const Problem& problem, const Outcome& outcome, ByteSink& sink);

/// A line `row column` for each step.
bool writeCells(const Walk& walk, ByteSink& sink);

/// The visit numbers in aligned columns, with `#` on blocked cells and `.` on cells left out.
bool writeVisitGrid(const Rules& rules, const WalkIndex& walk, ByteSink& sink);

}  // namespace gw
