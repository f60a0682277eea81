#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engines/deadline.h"
#include "engines/sweep/walks.h"
#include "model/answer.h"
#include "model/deduction.h"
#include "model/problem.h"
#include "model/progress.h"
#include "model/walk.h"

// Floors that are reasoned out way by way. No side is longer than Clues::longestSide.

namespace gw {

/// Else every walk between the ends keeps to the numbers, and the floor's own engines serve.
bool numbersMatter(const Problem& problem);

/// A walk that keeps to the numbers, the simplest proof that there is none, or Undecided.
Answer solveNumbered(const Problem& problem, const SolveOptions& options);

/// Counts them one by one, up to `most`. `walk` is one of them.
Census censusOfNumbered(const Problem& problem, const Walk& walk, Count most, const SolveOptions& options);

/// Nothing where the rules do not finish it, as with several answers, or where the time runs out. `walk` is
/// an answer.
std::optional<Level> levelOf(const Problem& problem, const Walk& walk, const SolveOptions& options = {});

/// Nothing where it has none, or several. Throws OutOfTime.
std::optional<Walk> onlyWalkOf(const Problem& problem, floors::Deadline& deadline);

/// How many links the rules up to this level leave to be found. Throws OutOfTime.
int linksLeftBy(Level level, const Problem& problem, const Walk& walk, floors::Deadline& deadline);

/// The steps from an empty board to the answer, or as far as the rules up to that level and the time go.
std::vector<Deduction> deductionsFor(const Problem& problem, Level most, const SolveOptions& options);

/// Why a link cannot be added to these ways. It joins two neighbours that both still need one.
std::optional<Clash> clashOf(const Problem& problem, std::span<const Way> ways, const Way& link);

/// `ways` are in the order in which they were drawn, and no answer yet. `walk` is an answer. Nothing where
/// the time runs out.
std::optional<Advice> adviceOn(const Problem& problem, std::span<const Way> ways, const Walk& walk,
                               const SolveOptions& options);

}  // namespace gw
