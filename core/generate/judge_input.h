#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generate/random.h"
#include "model/problem.h"

namespace gw {

/// What a problem's judge may ask. A board always has at least two cells, and its two ends differ.
struct JudgeLimits {
    int minSide = 1;
    int maxSide = 1;
    int cases = 1;  ///< in one input
};

inline constexpr Joy lowestJudgeJoy = 1;
inline constexpr Joy highestJudgeJoy = 999;

/// Floors have no judge: they get up to 20 x 20, with a start.
JudgeLimits judgeLimitsOf(ProblemKind kind);

/// Precondition: the board is within the judge's limits.
Problem randomCase(ProblemKind kind, Board board, Random& random);

/// One input within the judge's limits, the same for a seed on every platform. `maxSide` lowers the limit
/// on a side; below 2 it counts as 2, as no judge asks about a single cell.
std::vector<Problem> randomInput(ProblemKind kind, std::uint64_t seed, std::optional<int> maxSide);

}  // namespace gw
