#include <gtest/gtest.h>

#include <algorithm>

#include "floor/floor_cases.h"
#include "problems/robot/floor/random_floor.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/warehouse.h"

namespace gw::test {
namespace {

double percentBlocked(const Terrain& terrain) {
    const auto cells = static_cast<double>(terrain.board().cellCount());
    return 100 * (cells - static_cast<double>(terrain.freeColours().total())) / cells;
}

TEST(FloorGenerators, ScatterFollowsItsSeedAndSparesOneCell) {
    const Terrain terrain = scatteredFloor({100, 100}, 1, 30, {1, 1});
    EXPECT_NEAR(percentBlocked(terrain), 30, 2);
    EXPECT_EQ(terrain, scatteredFloor({100, 100}, 1, 30, {1, 1}));
    EXPECT_NE(terrain, scatteredFloor({100, 100}, 2, 30, {1, 1}));
    EXPECT_EQ(scatteredFloor({2, 3}, 1, 100, {2, 2}), floorOf("###/#.#").terrain);
    EXPECT_TRUE(scatteredFloor({9, 9}, 1, 0, {2, 2}).isPlain());
}

TEST(FloorGenerators, BruteForceWalksEverySmallWalkableFloor) {
    std::uint64_t seed = 0;
    for (const Board board : boardsUpTo(7, 30)) {
        for (const int percent : {0, 10, 20, 30, 60, 100}) {
            Problem floor = walkableFloor(board, ++seed, percent);
            ASSERT_TRUE(floor.terrain.isFree(*floor.ends.start));
            floor.ends.loop = !board.isStrip();
            ASSERT_TRUE(bruteForceHasWalk(floor)) << drawingOf(floor);
        }
    }
}

TEST(FloorGenerators, WalkableFloorsBlockWhatWasAsked) {
    for (const int percent : {1, 5, 10, 20, 40}) {
        EXPECT_NEAR(percentBlocked(walkableFloor({61, 80}, 1, percent).terrain), percent, 0.5);
    }
    EXPECT_EQ(walkableFloor({30, 30}, 5, 10), walkableFloor({30, 30}, 5, 10));
    EXPECT_NE(walkableFloor({30, 30}, 5, 10), walkableFloor({30, 30}, 6, 10));
}

TEST(FloorGenerators, WalkableObstaclesAreMostlyAloneAndEvenlySpread) {
    const Terrain terrain = walkableFloor({100, 100}, 1, 8).terrain;
    const auto isBlocked = [&](Cell cell) { return terrain.board().contains(cell) && !terrain.isFree(cell); };
    const auto isAlone = [&](Cell cell) {
        return isBlocked(cell) && std::ranges::none_of(straightDirections, [&](Direction side) {
                   return isBlocked(moved(cell, side));
               });
    };
    for (const Cell corner : {Cell{1, 1}, Cell{1, 100}, Cell{100, 1}, Cell{100, 100}}) {
        const std::vector<Cell> quarter = cellsOf(CellRect::spanning(corner, {50, 50}));
        EXPECT_GT(std::ranges::count_if(quarter, isAlone), 120);
        EXPECT_LT(std::ranges::count_if(quarter, isBlocked), 260);
    }
}

TEST(FloorGenerators, AWarehouseHasAislesAllRound) {
    EXPECT_EQ(Terrain(warehouseFloor({5, 13}, {1, 3})),
              floorOf("............./............./..###..###.../............./.............").terrain);
}

}  // namespace
}  // namespace gw::test
