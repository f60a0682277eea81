#pragma once

#include <cstdint>
#include <random>

#include "model/board.h"

namespace gw {

/// A seed gives the same numbers on every platform, which the standard distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Both bounds included. Precondition: low <= high.
    int between(int low, int high) {
        const auto choices = static_cast<std::uint64_t>(Count{high} - low + 1);
        return static_cast<int>(low + static_cast<Count>(((engine_() >> 32U) * choices) >> 32U));
    }
    bool chance(int percent) { return between(1, 100) <= percent; }
    Cell cellOf(Board board) { return {between(1, board.rows), between(1, board.columns)}; }

private:
    std::mt19937_64 engine_;
};

}  // namespace gw
