#pragma once

#include <cstdint>
#include <optional>

#include "engines/deadline.h"
#include "model/deduction.h"
#include "model/problem.h"
#include "model/progress.h"
#include "model/random.h"
#include "model/result.h"

namespace gw {

struct PuzzleOrder {
    static constexpr int shortestSide = 4;
    static constexpr int longestSide = 12;

    Board board;
    bool loop = false;
    std::uint64_t seed = 0;
    std::optional<Numbering> numbers;
    std::optional<Level> level;  ///< else medium, or easy where no medium one is found
};

/// A floor with exactly one answer, that takes the rules of just that level. The same order gives the same
/// puzzle, or the same Error where none is found.
Result<Problem> puzzleFor(const PuzzleOrder& order, Progress* progress = nullptr);

// One try at it each. They throw OutOfTime.

/// From its start to its end, or a loop. At most 30 % of it is blocked, and for every five cells there is a
/// way that the answer does not take.
std::optional<Problem> tryBlockedPuzzle(const PuzzleOrder& order, Level level, bool mayHaveWalls,
                                        Random& random, floors::Deadline& deadline);
/// It has its first and its last number, and no other number or wall that the level can do without.
std::optional<Problem> tryNumberedPuzzle(const PuzzleOrder& order, Level level, Random& random,
                                         floors::Deadline& deadline);

Message nameOf(Level level);
/// "Numbers in order", "Visit numbers", "From S to E" or "One loop".
Message kindNameOf(const Problem& puzzle);

}  // namespace gw
