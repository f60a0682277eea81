#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "engines/improve/repeat_bounds.h"
#include "floor/floor_cases.h"
#include "problems/robot/floor/random_floor.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "tasks/tasks.h"

namespace gw::test {
namespace {

/// By the judge's own count, which also holds the walk to the rules.
Price judgedCostOf(const Problem& problem, const Walk& walk) {
    return foundAgain(problem, walk, 0).value().merit.value().cost(walk.moveCount());
}

TEST(Turns, CostEqualsBruteForceAndNoBoundPassesIt) {
    Random random(31);
    for (int round = 0; round < 150 && !HasFailure(); ++round) {
        Problem floor = anyFloor({random.between(2, 4), random.between(1, 4)}, random.between(0, 25), random);
        floor = withWalls(floor, round % 2 * 20, random);
        floor.task = Cover{round % 3 * 0.05, std::array{0.001, 0.5, 1.0, 2.25, 100.0}[round % 5]};
        SCOPED_TRACE(drawingOf(floor) + testing::PrintToString(round));
        if (!bruteForceCover(floor)) {
            continue;
        }
        const Price least = bruteForceCheapestCover(floor);
        const auto expectHonest = [&](const Answer& answer) {
            const Step moves = answer.walk()->moveCount();
            EXPECT_EQ(answer.merit().value().cost(moves), judgedCostOf(floor, *answer.walk()));
            EXPECT_LE(answer.merit().value().costBound(moves), least);
        };
        const Answer answer = solve(floor, {.onBetter = expectHonest});
        expectHonest(answer);
        EXPECT_EQ(judgedCostOf(floor, *answer.walk()), least);
        EXPECT_TRUE(answer.merit().value().isProvenBest());
    }
}

TEST(Turns, AislesThatMeetInThreesAreWalkedTwice) {
    floors::Deadline never({SolveOptions::forEver});
    Problem floor = floorOf("S............/.###########./............./.###########./.............");
    floor.ends.loop = true;
    EXPECT_EQ(floors::repeatsByAisles(floors::FloorGraph(floor, never), never), 11);
    EXPECT_EQ(solve(floor.with(Cover{0})).merit().value().bound, 11);
}

TEST(Turns, ARoomIsMownInLanesAndABoardTooLargeToSearchIsPriced) {
    Problem room = robotFrom({12, 20}, {5, 5}, true).with(Cover{0.06, 2});
    room.terrain = room.terrain.with(cellsOf(CellRect{5, 9, 8, 12}), Tile::Blocked);
    const Answer mown = solve(room);
    const Step moves = mown.walk()->moveCount();
    EXPECT_GE(100 * mown.merit().value().costBound(moves), 92 * judgedCostOf(room, *mown.walk()));

    const Answer large = solve(robotFrom({3'000, 4'000}, {1, 1}).with(Cover{1, 2}));
    EXPECT_EQ(large.merit().value().forTurns, quarterTurnsOf(*large.walk()) * 2 * movePrice);
    EXPECT_EQ(large.merit().value().leastWaste(), 2 * 2'999 * (2 * movePrice));
}

TEST(Turns, ACheapOneStillStraightensAndADearOneWastesFewMoves) {
    const auto walkAt = [](double turnCost) {
        return *solve(robotFrom({11, 15}, {1, 1}, true).with(Cover{0.06, turnCost})).walk();
    };
    EXPECT_LE(2 * quarterTurnsOf(walkAt(0.01)), 3 * quarterTurnsOf(walkAt(0)));
    EXPECT_LE(walkAt(100).moveCount(), walkAt(10).moveCount() + 4);
}

TEST(Turns, AreRemovedFromAFirstAnswerThatMeetsTheBound) {
    const Problem floor = walkableFloor({16, 16}, 3, 5);
    const Answer first = solve(floor.with(Cover{0}));
    ASSERT_TRUE(first.merit().value().isProvenBest());
    EXPECT_LT(quarterTurnsOf(*solve(floor.with(Cover{0.02})).walk()), quarterTurnsOf(*first.walk()));
}

// An effort stops the search after so many steps, and the clock anywhere between them.
TEST(Stopping, NeverGivesAWorseWalkThanStoppingEarlier) {
    Random random(32);
    for (int round = 0; round < 6; ++round) {
        Problem floor{scatteredFloor({12, 12}, round, 22, {6, 6}),
                      {.start = Cell{6, 6}, .loop = round % 2 == 0}};
        floor.task = std::array<Task, 3>{Cover{0.025}, Cover{0.025, 1.5}, Longest{0.025}}[round % 3];
        SCOPED_TRACE(drawingOf(floor));
        std::vector<Found> chain;
        solve(floor, {.onBetter = [&](const Answer& better) {
                  EXPECT_FALSE(!chain.empty() && chain.back().beats(*better.found()));
                  chain.push_back(*better.found());
              }});
        const auto placeOf = [&](const Answer& answer) {
            return std::ranges::find(chain, *answer.walk(), &Found::walk) - chain.begin();
        };
        std::ptrdiff_t reached = 0;
        for (int thousandths = 0; thousandths < 25; thousandths += random.between(1, 20)) {
            const std::ptrdiff_t earlier =
                std::exchange(reached, placeOf(solve(floor.with(withEffort(floor.task, thousandths / 1e3)))));
            EXPECT_GE(reached, earlier);
            EXPECT_LT(reached, std::ssize(chain));
            EXPECT_LT(placeOf(solve(floor, {.timeLimit = SolveOptions::Seconds(thousandths / 1e4)})),
                      std::ssize(chain));
        }
    }
}

TEST(Stopping, LeavesALawfulCoverOfALargeFloor) {
    const Problem floor{
        scatteredFloor({240, 240}, 1, 5, {9, 9}), {.start = Cell{9, 9}, .loop = true}, {}, Cover()};
    EXPECT_TRUE(foundAgain(floor, *solve(floor, {.timeLimit = {}}).walk(), 0));
}

}  // namespace
}  // namespace gw::test
