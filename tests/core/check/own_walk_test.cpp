#include "check/own_walk.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "check/own_walk_cells.h"
#include "floor/floor_cases.h"
#include "model/random.h"
#include "model/walk_index.h"
#include "problems/robot/floor/random_floor.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/explanations.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Explanation assessed(const Problem& rules, const Walk& walk) {
    return assessOwnWalk(rules, walk);
}

Explanation after(const Problem& problem, std::string_view moves) {
    Walk walk(*problem.ends.start);
    for (const char letter : moves) {
        walk.go(straightDirections.at(std::string_view("UDLR").find(letter)));
    }
    return assessed(problem, walk);
}

std::vector<Walk> oneMoveLonger(const Problem& rules, const Walk& walk) {
    std::vector<Walk> walks;
    for (const Direction direction : allDirections) {
        Walk longer = walk;
        longer.go(direction);
        if (!unlawfulMoveOf(rules, longer)) {
            walks.push_back(std::move(longer));
        }
    }
    return walks;
}

/// Follows every lawful walk that begins with `walk`, and counts the headlines of those it gives up on.
void expectSound(const Problem& rules, const Walk& walk, std::map<std::string, int>& givenUp) {
    const bool ride = !rules.joy.empty();
    const Count best = ride ? bruteForceBestJoy(rules) : 0;
    const bool right = !faultOf(rules, walk) && (!ride || joyAlong(rules.joy, walk) == best);
    const std::vector<Walk> next = oneMoveLonger(rules, walk);
    const Explanation explanation = assessed(rules, walk);
    ASSERT_EQ(explanation.tone == Tone::Good, right) << wordsOf(explanation);
    if (!right && next.empty()) {
        ASSERT_EQ(explanation.tone, Tone::Bad) << wordsOf(explanation);
    }
    if (explanation.tone == Tone::Warning || explanation.tone == Tone::Bad) {
        const bool pastTheEnd =
            ride && WalkIndex(rules.board(), walk).stepAt(*rules.ends.end) && walk.end() != *rules.ends.end;
        ASSERT_FALSE(ride ? !pastTheEnd && bruteForceBestJoy(rules, walk) == best
                          : bruteForceCanFinish(rules, walk))
            << wordsOf(explanation);
        ++givenUp[explanation.headline.english()];
    }
    for (const Walk& longer : next) {
        expectSound(rules, longer, givenUp);
    }
}

TEST(OwnWalk, NeverGivesUpOnAWalkThatCanStillBeFinished) {
    std::vector<Problem> problems;
    Random random(5);
    for (const Board board : boardsUpTo(6, 12)) {
        problems.emplace_back(coasterOn(randomJoy(board, board.rows, 0, 3)));
        for (const Cell cell : cellsOf(board.bounds())) {
            problems.insert(problems.end(), {robotFrom(board, cell), robotFrom(board, cell, true),
                                             routeBetween(board, cell, random.cellOf(board))});
            if (board.cellCount() <= 9) {
                problems.emplace_back(kingTo(board, cell));
            }
        }
    }
    for (int seed = 0; seed < 90; ++seed) {
        const Cell start = random.cellOf({4, 4});
        Problem floor{Terrain(scatteredFloor({4, 4}, seed, 20, start)), {start, std::nullopt, seed % 3 == 0}};
        if (const Cell end = random.cellOf({4, 4}); seed % 3 == 1 && floor.terrain.isFree(end)) {
            floor.ends.end = end;
        }
        problems.emplace_back(floor);
    }
    std::map<std::string, int> givenUp;
    for (const Problem& problem : problems) {
        SCOPED_TRACE(nameOf(problem));
        ASSERT_NO_FATAL_FAILURE(expectSound(problem, Walk(*problem.ends.start), givenUp));
    }
    EXPECT_EQ(givenUp.size(), 10U) << "every kind of trouble comes up";
}

TEST(OwnWalk, WarnsAsSoonAsCellsAreCutOff) {
    const Problem robot = robotFrom({4, 4}, {1, 2});
    EXPECT_EQ(after(robot, "D").tone, Tone::Neutral);
    EXPECT_THAT(wordsOf(after(robot, "D")), HasSubstr("Still to visit: 7 light, 7 dark."));
    const Explanation cut = after(robot, "DL");
    EXPECT_EQ(cut.tone, Tone::Warning);
    EXPECT_THAT(cellsMarked(cut, MarkStyle::Lost), ElementsAre(Cell{1, 1}));
}

TEST(OwnWalk, OnlyAFreeEndMayBeADeadEnd) {
    const Board board{4, 4};
    EXPECT_THAT(cellsMarked(after(robotFrom(board, {1, 2}), "RD"), MarkStyle::Culprit),
                ElementsAre(Cell{1, 1}, Cell{1, 4}));
    EXPECT_THAT(cellsMarked(after(routeBetween(board, {1, 2}, {4, 4}), "D"), MarkStyle::Culprit),
                ElementsAre(Cell{1, 1}));
    EXPECT_EQ(after(routeBetween(board, {1, 2}, {1, 1}), "D").tone, Tone::Neutral);
}

TEST(OwnWalk, WatchesTheEnd) {
    EXPECT_THAT(wordsOf(after(routeBetween({4, 4}, {1, 1}, {1, 2}), "R")), HasSubstr("too early"));
    EXPECT_THAT(wordsOf(after(routeBetween({4, 4}, {1, 2}, {1, 1}), "DLD")), HasSubstr("sealed off"));
    EXPECT_THAT(wordsOf(after(robotFrom({4, 4}, {1, 1}, true), "RDL")), HasSubstr("sealed off"));
    EXPECT_THAT(wordsOf(after(robotFrom({2, 2}, {1, 1}, true), "RDL")), HasSubstr("closes the loop"));
}

TEST(OwnWalk, ComparesARideWithTheBest) {
    const Problem coaster = coasterOn(JoyTable({{1, 2, 3, 4}, {5, 6, 7, 8}}));
    EXPECT_THAT(wordsOf(after(coaster, "DRRURD")), HasSubstr("collects 34, and no ride collects more"));
    EXPECT_THAT(wordsOf(after(coaster, "RRRD")), HasSubstr("collects 18, where 34 is possible"));
    EXPECT_THAT(wordsOf(after(coaster, "RD")), HasSubstr("1 cell worth 5. The best ride misses 2"));
}

TEST(OwnWalk, CountsExactlyOnTheLargestBoard) {
    Walk walk({1, 6'400});
    walk.go(Direction::Down, 4'999);
    walk.go(Direction::Right, 3'599);
    const Problem rules = robotFrom({10'000, 10'000}, walk.start());
    EXPECT_EQ(assessed(rules, walk).tone, Tone::Neutral);
    walk.go(Direction::Right);
    const Area cutOff = assessed(rules, walk).marks.at(0).area;
    EXPECT_EQ(cellCount(cutOff), 4'999 * 3'600);
    EXPECT_LT(cutOff.size(), 10U);
}

/// Long runs, on boards wider than a word and tall enough for rows to be merged.
Walk randomLongWalk(const Problem& rules, Random& random) {
    Walk walk(*rules.ends.start);
    for (int turn = random.between(0, 40); turn > 0; --turn) {
        const Direction direction = allDirections.at(random.between(0, rules.terrain.hasDiagonals() ? 7 : 3));
        for (int moves = random.chance(50) ? 1 : random.between(2, 70); moves > 0; --moves) {
            walk.go(direction);
            if (unlawfulMoveOf(rules, walk)) {
                walk.truncate(walk.moveCount() - 1);
                break;
            }
        }
    }
    return walk;
}

void expectSameAsCellByCell(const Problem& rules, const Walk& walk) {
    const WalkIndex index(rules.board(), walk);
    const UnvisitedCells unvisited(rules, walk);
    const auto isOpen = [&](Cell cell) { return rules.terrain.isFree(cell) && !index.stepAt(cell); };
    const auto neighbours = [&](Cell cell) {
        std::vector<Cell> cells;
        for (const Direction direction :
             std::span(allDirections).first(rules.terrain.hasDiagonals() ? 8 : 4)) {
            if (mayStep(rules, cell, moved(cell, direction))) {
                cells.push_back(moved(cell, direction));
            }
        }
        return cells;
    };
    std::vector<Cell> deadEnds;
    std::vector<Count> partSizes;
    std::vector<bool> reached(rules.board().cellCount());
    ColourCounts colours;
    for (const Cell cell : cellsOf(rules.board().bounds())) {
        if (!isOpen(cell)) {
            continue;
        }
        ++colours.of(colourOf(cell));
        if (std::ranges::count_if(neighbours(cell),
                                  [&](Cell next) { return isOpen(next) || next == walk.end(); }) < 2) {
            deadEnds.push_back(cell);
        }
        if (!reached[rules.board().indexOf(cell)]) {
            partSizes.push_back(0);
        }
        for (std::vector<Cell> open{cell}; !open.empty();) {
            const Cell next = open.back();
            open.pop_back();
            if (isOpen(next) && !reached[rules.board().indexOf(next)]) {
                reached[rules.board().indexOf(next)] = true;
                ++partSizes.back();
                std::ranges::copy(neighbours(next), std::back_inserter(open));
            }
        }
    }
    EXPECT_EQ(unvisited.colours(), colours);
    EXPECT_EQ(unvisited.deadEnds(std::array{walk.end()}), deadEnds);
    EXPECT_TRUE(std::ranges::equal(unvisited.parts(), partSizes, {}, &UnvisitedCells::Part::cells));
}

TEST(OwnWalk, BitRowsAgreeWithACellByCellCount) {
    Random random(6);
    for (int round = 0; round < 150; ++round) {
        const Board board{random.between(1, 40), std::array{1, 7, 62, 63, 64, 65, 128}[round % 7]};
        Problem rules{Terrain(board, round % 3 == 0 ? MoveSet::King : MoveSet::Straight),
                      {random.cellOf(board)}};
        if (round % 3 == 1) {
            rules.terrain = scatteredFloor(board, round, 30, *rules.ends.start);
        }
        if (round % 3 != 0 && round % 2 == 0) {
            rules = withWalls(rules, 25, random);
        }
        SCOPED_TRACE(round);
        expectSameAsCellByCell(rules, randomLongWalk(rules, random));
    }
}

}  // namespace
}  // namespace gw::test
