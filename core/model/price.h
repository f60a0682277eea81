#pragma once

#include <cmath>
#include <string>

#include "model/message.h"
#include "model/task.h"
#include "model/walk.h"

namespace gw {

/// A cost in millionths of a move, so that costs add and compare exactly.
using Price = Count;
inline constexpr Price movePrice = 1'000'000;

/// Of a quarter turn.
inline Price turnPriceOf(const Task& task) {
    return std::llround(turnCostOf(task) * movePrice);
}

/// Turning back is two.
constexpr int quarterTurns(Direction before, Direction after) {
    return before == after ? 0 : (before == opposite(after) ? 2 : 1);
}

/// A loop's start is no turn. O(runs).
inline Count quarterTurnsOf(const Walk& walk) {
    Count turns = 0;
    for (Direction before{}; const Run& run : walk.runs()) {
        turns += run.firstStep > 0 ? quarterTurns(before, run.direction) : 0;
        before = run.direction;
    }
    return turns;
}

/// What follows the whole moves of a price, such as ".25", or nothing.
inline std::string decimalsOf(Price price) {
    std::string digits = std::to_string(movePrice + (price % movePrice));
    digits.front() = '.';
    return digits.substr(0, digits.find_last_not_of(".0") + 1);
}

/// In moves, such as "1,234.5".
inline Message inMoves(Price price) {
    return Message::verbatim(groupedDigits(price / movePrice) + decimalsOf(price));
}

}  // namespace gw
