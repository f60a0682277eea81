#pragma once

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

/// Up to this many cells, each is tried alone.
inline constexpr Count mostCellsToTryAlone = 900;

enum class Singles : std::uint8_t { First, All };

/// The floor's own walk where it has one, and else Changes. The start and the end are never changed.
Answer repairOf(const Problem& floor, Singles wanted, const SolveOptions& options);
/// With the fewest changes that were found, which may be none. Nothing where no floor with a walk was found.
std::optional<Problem> repaired(const Problem& floor, const SolveOptions& options);

}  // namespace gw
