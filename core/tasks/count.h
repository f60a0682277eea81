#pragma once

#include "engines/sweep/walks.h"
#include "model/message.h"

// How many walks over every cell once the robot has.
namespace gw {

/// `answer` is the problem's own.
Census countWalks(const Problem& problem, const Answer& answer, SecondWalk second,
                  const SolveOptions& options);
/// Solves and counts, within one time limit.
Census countWalks(const Problem& problem, const SolveOptions& options);

/// "One of 1,072 loops". For a case that has a walk.
Message describeCensus(const Problem& problem, const Census& census);

}  // namespace gw
