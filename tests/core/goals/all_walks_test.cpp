#include <gmock/gmock.h>

#include <map>

#include "floor/floor_cases.h"
#include "problems/problems.h"
#include "problems/robot/floor/random_floor.h"
#include "problems/wish.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"
#include "tasks/count.h"
#include "tasks/tasks.h"
#include "text/write.h"

namespace gw::test {
namespace {

Census censusFor(const Problem& problem, const SolveOptions& options = {}) {
    return countWalks(problem, solve(problem), SecondWalk::Wanted, options);
}

Problem inStyle(Problem problem, WalkStyle style, std::uint32_t seed = 0) {
    problem.task = *Wish{.style = style, .seed = seed}.task();
    return problem;
}

TEST(AllWalks, CountsAndFewestTurnsEqualBruteForce) {
    Random random(14);
    int withAWalk = 0;
    for (int round = 0; round < 2'500; ++round) {
        const bool isWalled = round >= 1'500;
        Problem floor = anyFloor({random.between(1, 5), random.between(1, 5)},
                                 random.between(0, isWalled ? 3 : 16), random);
        floor = isWalled ? withWalls(floor, 8, random) : floor;
        SCOPED_TRACE(drawingOf(floor));
        if (!floor.ends.start && floor.terrain.freeColours().total() > 22) {
            continue;
        }
        const Count count = bruteForceCount(floor);
        const Census census = censusFor(floor);
        ASSERT_TRUE(census.isExact);
        ASSERT_EQ(census.count, std::to_string(count));
        ASSERT_EQ(census.second.has_value(), count > 1);
        ASSERT_EQ(census.differences.empty(), count <= 1);
        if (count > 0) {
            std::size_t fewest = 100;
            forEveryWalk(floor, [&](const Walk& walk) { fewest = std::min(fewest, walk.runCount()); });
            const Answer straight = solve(inStyle(floor, WalkStyle::Straight));
            ASSERT_EQ(faultOf(floor, *straight.walk()), std::nullopt);
            ASSERT_EQ(straight.walk()->runCount(), fewest);
            ASSERT_EQ(faultOf(floor, *solve(inStyle(floor, WalkStyle::Random, round)).walk()), std::nullopt);
            ++withAWalk;
        }
    }
    EXPECT_GT(withAWalk, 750);
}

TEST(AllWalks, TheKnownCountsComeOut) {
    EXPECT_EQ(censusFor(robotFrom({5, 5}, {1, 1})).count, "824");
    EXPECT_EQ(censusFor(robotFrom({8, 8}, {3, 3}, true)).count, "4638576");
#ifdef GRIDWALK_HAS_GMP
    EXPECT_EQ(censusFor(robotFrom({12, 12}, {3, 3}, true)).count, "1076226888605605706");
    // A board of three rows and 2n columns has 2^(n - 1) loops.
    EXPECT_EQ(censusFor(robotFrom({3, 262}, {1, 1}, true)).count, "1361129467683753853853498429727072845824");
#else
    EXPECT_FALSE(censusFor(robotFrom({3, 262}, {1, 1}, true)).isExact);
#endif
    EXPECT_EQ(describeCensus(robotFrom({6, 6}, {1, 1}, true), {"1072", true}).english(),
              "One of 1,072 loops.");
    EXPECT_EQ(solve(inStyle(robotFrom({8, 8}, {1, 1}), WalkStyle::Straight)).walk()->runCount(), 15U);
}

TEST(AllWalks, AWalkIsNotCalledShuffledWhenTimeRanOut) {
    const Problem problem = inStyle(robotFrom({8, 8}, {1, 1}), WalkStyle::Random, 3);
    const Answer outcome = solve(problem, {SolveOptions::Seconds(0)});
    EXPECT_THAT(explain(problem, outcome).argument.front().english(),
                testing::HasSubstr("no time to shuffle"));
}

/// The same floor beside two corridors, which make it too wide for the sweep and give no choice.
Problem widened(const Problem& floor) {
    const Board board = floor.board();
    Problem wide{
        Terrain(FloorPlan({40, 40}, Tile::Blocked)),
        {Cell{40, 40}, floor.ends.end ? std::optional(Cell{floor.ends.end->row, floor.ends.end->column + 2})
                                      : std::nullopt}};
    for (const Cell cell : cellsOf(wide.board().bounds())) {
        const Cell inner{cell.row, cell.column - 2};
        if (cell.row == 40 || cell.column == 1 || cell == Cell{1, 2} ||
            (board.contains(inner) && floor.terrain.isFree(inner))) {
            wide.terrain = wide.terrain.with(cell, Tile::Free);
        }
    }
    return wide;
}

TEST(AllWalks, BeyondTheSweepTheSolverTellsOneFromMore) {
    Random random(15);
    std::map<bool, int> seen;
    while (seen[true] < 8 || seen[false] < 8) {
        Problem floor{Terrain(scatteredFloor({5, 5}, random.nextSeed(), 20, {1, 1})), {Cell{1, 1}}};
        floor.ends.end =
            random.chance(50) && floor.terrain.isFree({5, 5}) ? std::optional(Cell{5, 5}) : std::nullopt;
        if (const Count count = bruteForceCount(floor); count > 0 && seen[count == 1] < 8) {
            const Census census = censusFor(widened(floor), {SolveOptions::forEver});
            ASSERT_EQ(census.isExact, count == 1) << drawingOf(floor);
            ASSERT_THAT(std::stoll(census.count),
                        testing::AllOf(testing::Le(count), testing::Ge(std::min<Count>(count, 2))));
            ++seen[count == 1];
        }
    }
    const Census huge = censusFor(routeBetween({5'000, 5'000}, {7, 9}, {700, 901}));
    EXPECT_TRUE(!huge.isExact && huge.count != "1");
}

TEST(AllWalks, ACancelledCountOfAHugeBoardStopsAtItsFirstWalk) {
    const Problem huge = robotFrom({10'000, 10'000}, {3, 2});
    Progress progress;
    EXPECT_GT(std::stoi(censusFor(huge, {.progress = &progress}).count), 1);
    progress.cancel();
    const Census cancelled = censusFor(huge, {.progress = &progress});
    EXPECT_EQ(cancelled.count, "1");
    EXPECT_FALSE(cancelled.isExact);
}

TEST(AllWalks, AreDrawnEvenly) {
    constexpr int each = 60;
    std::map<std::string, int> draws;
    for (std::uint32_t seed = 0; seed < 52 * each; ++seed) {
        const Problem problem = inStyle(robotFrom({4, 4}, {1, 1}), WalkStyle::Random, seed);
        StringSink answer;
        writeAnswer(questionOf(problem), solve(problem), answer);
        ++draws[answer.text()];
    }
    ASSERT_EQ(draws.size(), 52U);
    double chiSquare = 0;
    for (const auto& [walk, times] : draws) {
        chiSquare += (times - each) * (times - each) / double{each};
    }
    // With 51 degrees of freedom, a fair draw passes this 999 times in 1,000.
    EXPECT_LT(chiSquare, 88);
}

TEST(AllWalks, AWideBoardIsMixedAndStraightenedWithItsEndsKept) {
    const Problem route = routeBetween({20, 20}, {1, 1}, {7, 8});
    const Answer mixed = solve(inStyle(route, WalkStyle::Random, 1));
    EXPECT_EQ(faultOf(route, *mixed.walk()), std::nullopt);
    // A walk drawn evenly from a large board turns at about three cells in five.
    EXPECT_NEAR(static_cast<double>(mixed.walk()->runCount()), 230, 35);
    const Answer straight = solve(inStyle(route, WalkStyle::Straight));
    EXPECT_EQ(faultOf(route, *straight.walk()), std::nullopt);
    EXPECT_LE(straight.walk()->runCount(), solve(route).walk()->runCount());
    EXPECT_THAT(explain(inStyle(route, WalkStyle::Straight), straight).argument[0].english(),
                testing::Not(testing::HasSubstr("fewest")));
}

}  // namespace
}  // namespace gw::test
