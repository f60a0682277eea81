#include "model/terrain.h"

#include <gtest/gtest.h>

#include "floor/floor_cases.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

void expectOneLaw(const Problem& problem) {
    const Terrain& terrain = problem.terrain;
    std::vector<Moves> inRow(problem.board().columns);
    for (const Cell cell : cellsOf(problem.board().bounds())) {
        terrain.movesInRow(cell.row, inRow);
        ASSERT_EQ(inRow[cell.column - 1], terrain.movesFrom(cell)) << nameOf(cell);
        for (const Direction direction :
             terrain.isFree(cell) ? std::span(allDirections) : std::span<const Direction>()) {
            int clear = 0;
            while (clear < 4 &&
                   mayStep(problem, moved(cell, direction, clear), moved(cell, direction, clear + 1))) {
                ++clear;
            }
            ASSERT_EQ(terrain.clearRun(cell, direction, 4), clear) << nameOf(cell);
            ASSERT_EQ(terrain.movesFrom(cell).has(direction), clear > 0);
            ASSERT_EQ(terrain.obstacleBetween(cell, moved(cell, direction)).has_value(), clear == 0);
        }
    }
}

TEST(Terrain, ItsMovesRunsAndRowsAreOneLaw) {
    Random random(24);
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
        const Board board{random.between(1, 7), random.between(1, 7)};
        expectOneLaw({Terrain(board, MoveSet::King)});
        expectOneLaw(withWalls(anyFloor(board, round % 2 * 20, random), round % 3 * 15, random));
    }
}

TEST(Terrain, OneWallMakesAFloorAndTakingItAwayAPlainBoard) {
    const Terrain plain(Board{3, 4});
    const std::array wall{Wall::beside({2, 3}, Direction::Left)};
    const Terrain walled = plain.with(wall, true);
    EXPECT_FALSE(walled.isPlain());
    EXPECT_EQ(walled.obstacleBetween({2, 2}, {2, 3}), Obstacle::Wall);
    EXPECT_EQ(walled.with(wall, false), plain);
    EXPECT_EQ(walled.with({1, 1}, Tile::Blocked).with({1, 1}, Tile::Free), walled);
    EXPECT_EQ(walled.resized({5, 5}).resized({3, 4}), walled);
    EXPECT_TRUE(walled.resized({3, 2}).isPlain()) << "it has become the board's edge";
    EXPECT_TRUE(plain.with(std::array{Wall::beside({1, 1}, Direction::Up)}, true).isPlain());
}

}  // namespace
}  // namespace gw::test
