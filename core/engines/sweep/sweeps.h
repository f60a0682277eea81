#pragma once

#include <optional>
#include <string>

#include "engines/deadline.h"
#include "model/problem.h"
#include "model/walk.h"

namespace gw::floors {

// Each sweeps a floor of two cells or more whose colours fit. It gives nothing where the floor is too wide,
// and throws OutOfTime.

/// In decimal.
std::optional<std::string> countBySweep(const Problem& problem, Deadline& deadline);

// The floor must have a walk. These keep four bytes for each state of each cell, and give up past
// `mostStates` in all.

/// Every walk is equally likely.
std::optional<Walk> drawBySweep(const Problem& problem, std::uint64_t seed, Count mostStates,
                                Deadline& deadline);
/// The fewest turns. A loop's start counts as none.
std::optional<Walk> straightestBySweep(const Problem& problem, Count mostStates, Deadline& deadline);

/// The most cells, and of such walks one with few turns. The floor is connected and has a walk of two cells
/// or more, whatever its colours. It gives nothing where the shorter side is over 8.
std::optional<Walk> longestBySweep(const Problem& problem, Deadline& deadline);

}  // namespace gw::floors
