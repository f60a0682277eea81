#pragma once

#include <string>

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

// About all the walks over every free cell once. `walk` is one of them.

/// The most cells on which a walk is mixed or straightened.
inline constexpr Count mostCellsToRestyle = 90'000;

/// When the time runs out, these give what they have, which may be `walk`.
Answer randomWalk(const Problem& problem, const Walk& walk, std::uint64_t seed, const SolveOptions& options);
Answer straightWalk(const Problem& problem, const Walk& walk, const SolveOptions& options);

/// How many walks there are. With no chosen end, a walk and its reverse are one; a loop is one wherever it
/// begins.
struct Census {
    std::string count = "0";  ///< in decimal
    bool isExact = false;     ///< else there are at least so many
    std::optional<Walk> second;
    std::vector<Way>
        differences;  ///< Closed where only the first walk goes, and Instead where only the second does
};

enum class SecondWalk : std::uint8_t { NotNeeded, Wanted };

/// Beyond the sweep it takes memory for each cell, so the board must have no more cells than a floor may.
Census censusOf(const Problem& problem, const Walk& walk, SecondWalk second, const SolveOptions& options);

}  // namespace gw
