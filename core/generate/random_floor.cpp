#include "generate/random_floor.h"

#include <vector>

#include "generate/random.h"

namespace gw {

FloorPlan scatteredFloor(Board board, std::uint64_t seed, int percent, Cell keptFree) {
    Random random(seed);
    std::vector<FloorPlan::Row> rows(board.rows, FloorPlan::Row(board.columns));
    for (FloorPlan::Row& row : rows) {
        for (Tile& tile : row) {
            tile = random.chance(percent) ? Tile::Blocked : Tile::Free;
        }
    }
    rows[keptFree.row - 1][keptFree.column - 1] = Tile::Free;
    return FloorPlan(std::move(rows));
}

FloorProblem walkableFloor(Board board, std::uint64_t seed, int percent) {
    // A sweep by rows that turns back early at some of its bends.
    Random random(seed);
    std::vector<FloorPlan::Row> rows(board.rows, FloorPlan::Row(board.columns));
    for (int row = 0; row + 1 < board.rows; ++row) {
        const int cut = random.between(0, std::min(percent, 40) * board.columns / 100);
        for (int at = 0; at < cut; ++at) {
            const int column = row % 2 == 0 ? board.columns - 1 - at : at;
            rows[row][column] = rows[row + 1][column] = Tile::Blocked;
        }
    }
    return {.plan = FloorPlan(std::move(rows)), .start = Cell{1, 1}};
}

}  // namespace gw
