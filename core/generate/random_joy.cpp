#include "generate/random_joy.h"

#include "generate/random.h"

namespace gw {

JoyTable randomJoy(Board board, std::uint64_t seed, Joy lowest, Joy highest) {
    Random random(seed);
    std::vector<JoyTable::Row> rows(board.rows, JoyTable::Row(board.columns));
    for (JoyTable::Row& row : rows) {
        std::ranges::generate(row, [&] { return random.between(lowest, highest); });
    }
    return JoyTable(std::move(rows));
}

}  // namespace gw
