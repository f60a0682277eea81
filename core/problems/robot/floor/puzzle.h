#pragma once

#include "problems/robot/floor/floor.h"

namespace gw {

struct PuzzleOrder {
    static constexpr int shortestSide = 4;
    static constexpr int longestSide = 12;

    Board board;
    bool loop = false;
    std::uint64_t seed = 0;
};

/// A floor with exactly one walk from its start to its end, or one loop. At most 30 % of it is blocked, and
/// for every five cells there is a way that the answer does not take. Nothing only where it is cancelled.
std::optional<Problem> puzzleFor(const PuzzleOrder& order, Progress* progress = nullptr);

}  // namespace gw
