#pragma once

#include <cassert>
#include <cstdint>
#include <limits>
#include <random>

#include "model/grid.h"

namespace gw {

/// A seed gives the same numbers on every platform, which the standard distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Both bounds included.
    int between(int low, int high) {
        assert(low <= high);
        const auto choices = static_cast<std::uint64_t>(Count{high} - low + 1);
        return static_cast<int>(low + static_cast<Count>(((engine_() >> 32U) * choices) >> 32U));
    }
    bool chance(int percent) { return between(1, 100) <= percent; }
    Cell cellOf(Board board) { return {between(1, board.rows), between(1, board.columns)}; }
    /// The board must have a second cell.
    Cell cellOtherThan(Cell taken, Board board) {
        const auto cells = static_cast<int>(board.cellCount());
        return board.cellAt((board.indexOf(taken) + between(1, cells - 1)) % cells);
    }
    std::uint64_t nextSeed() { return between(0, std::numeric_limits<int>::max()); }

private:
    std::mt19937_64 engine_;
};

/// Values from `lowest` to `highest`, both included. O(cells).
inline JoyTable randomJoy(Board board, std::uint64_t seed, Joy lowest, Joy highest) {
    Random random(seed);
    std::vector<JoyTable::Row> rows(board.rows, JoyTable::Row(board.columns));
    for (JoyTable::Row& row : rows) {
        std::ranges::generate(row, [&] { return random.between(lowest, highest); });
    }
    return JoyTable(std::move(rows));
}

}  // namespace gw
