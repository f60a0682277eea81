// The robot, its loop, the route, the king, and floors with nothing blocked.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "model/random.h"
#include "model/size_limits.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

using testing::AssertionFailure;
using testing::AssertionResult;
using testing::AssertionSuccess;

bool hasFewRuns(const Walk& walk, Board board) {
    return std::ssize(walk.runs()) <= 6 * (board.rows + board.columns);
}

AssertionResult isAnswered(const Problem& problem, bool walkExists) {
    const Answer answer = solve(problem);
    if (answer.verdict() != (walkExists ? Verdict::Solved : Verdict::Impossible) ||
        answer.reasons().empty() != walkExists) {
        return AssertionFailure() << nameOf(problem) << " has the wrong verdict";
    }
    if (const auto fault = walkExists ? faultOf(problem, *answer.walk()) : std::nullopt) {
        return AssertionFailure() << nameOf(problem) << ": the walk " << *fault;
    }
    if (answer.walk() && !hasFewRuns(*answer.walk(), problem.board())) {
        return AssertionFailure() << nameOf(problem) << " takes " << answer.walk()->runCount() << " runs";
    }
    return AssertionSuccess();
}

AssertionResult agreesWithBruteForce(const Problem& problem) {
    return isAnswered(problem, bruteForceHasWalk(problem));
}

/// A whole walk where there is one, and else a lawful walk of the known greatest length.
AssertionResult isCleanedAsFarAsPossible(const Problem& robot) {
    const Count cells = robot.board().cellCount();
    const Count place = robot.ends.start->row + robot.ends.start->column - 1;
    const Count longest = robot.board().isStrip() ? std::max(place, cells + 1 - place)
                                                  : cells - (cells % 2 == 1 && place % 2 == 0 ? 1 : 0);
    if (longest == cells) {
        return isAnswered(robot, true);
    }
    const Answer answer = solve(robot);
    if (answer.verdict() != Verdict::Impossible || unlawfulMoveOf(robot, walkIn(answer)) ||
        answer.walk()->visitCount() != longest || !hasFewRuns(*answer.walk(), robot.board())) {
        return AssertionFailure() << nameOf(robot) << " lacks its longest walk";
    }
    return AssertionSuccess();
}

std::string reasonsOf(const Problem& problem, const CaseFormat* format = nullptr) {
    std::string keys;
    for (const Answer answer = solve(problem);
         const Reason& reason : questionOf(problem, format).reasonsListed(answer)) {
        keys += (keys.empty() ? "" : " ") + std::string(keyOf(reason.kind));
    }
    return keys;
}

/// Constructions go wrong near an edge and near the other end, so most cells are drawn there.
Cell awkwardCell(Random& random, Board board, Cell other) {
    const auto place = [&](int size, int near) {
        const std::array places{random.between(1, 4), size - random.between(0, 3),
                                near + random.between(-3, 3), random.between(1, size)};
        return places[random.between(0, 3)];
    };
    return board.clamped({place(board.rows, other.row), place(board.columns, other.column)});
}

Problem awkwardRoute(Random& random, Board board) {
    const Cell start = awkwardCell(random, board, random.cellOf(board));
    return routeBetween(board, start, awkwardCell(random, board, start));
}

Board longBoard(Random& random) {
    const int length = random.between(2, limits::plainSide);
    const int width = random.between(1, std::clamp(100'000 / length, 1, 300));
    return random.chance(50) ? Board{length, width} : Board{width, length};
}

TEST(Robot, VerdictAndLongestWalkAgreeWithBruteForce) {
    for (const Board board : boardsUpTo(25, 25)) {
        for (const Cell start : cellsOf(board.bounds())) {
            const Problem robot = robotFrom(board, start);
            ASSERT_TRUE(agreesWithBruteForce(robot));
            ASSERT_TRUE(agreesWithBruteForce(robotFrom(board, start, true)));
            ASSERT_EQ(solve(robot).walk()->visitCount(), bruteForceLongest(robot)) << nameOf(robot);
        }
    }
}

TEST(Robot, EveryStartUpTo30By30) {
    for (const Board board : boardsUpTo(30)) {
        for (const Cell start : cellsOf(board.bounds())) {
            ASSERT_TRUE(isCleanedAsFarAsPossible(robotFrom(board, start)));
        }
    }
}

TEST(Robot, EveryLoopUpTo14By14) {
    for (const Board board : boardsUpTo(14)) {
        for (const Cell start : cellsOf(board.bounds())) {
            ASSERT_TRUE(
                isAnswered(robotFrom(board, start, true), board.cellCount() % 2 == 0 && !board.isStrip()));
        }
    }
}

TEST(Robot, SeededCasesUpToTheLimit) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Board board = longBoard(random);
        ASSERT_TRUE(isCleanedAsFarAsPossible(robotFrom(board, *awkwardRoute(random, board).ends.start)));
    }
    EXPECT_TRUE(isCleanedAsFarAsPossible(robotFrom({10'000, 10'000}, random.cellOf({10'000, 10'000}))));
    EXPECT_TRUE(isCleanedAsFarAsPossible(robotFrom({9'999, 9'999}, {3'700, 5'801})));
}

TEST(Robot, GivesEveryReasonThatHolds) {
    EXPECT_EQ(reasonsOf(robotFrom({3, 3}, {1, 2})), "colour");
    EXPECT_EQ(reasonsOf(robotFrom({1, 5}, {1, 3})), "cut");
    EXPECT_EQ(reasonsOf(robotFrom({4, 1}, {2, 1})), "cut");
    EXPECT_EQ(reasonsOf(robotFrom({1, 3}, {1, 2})), "colour cut");
    EXPECT_EQ(reasonsOf(robotFrom({3, 3}, {1, 1}, true)), "colour");
    EXPECT_EQ(reasonsOf(robotFrom({1, 2}, {1, 1}, true)), "cut");
    EXPECT_EQ(reasonsOf(robotFrom({1, 3}, {1, 1}, true)), "colour cut");

    const Answer answer = solve(robotFrom({5, 5}, {3, 2}));
    ASSERT_FALSE(answer.reasons().empty());
    const Reason& colour = answer.reasons().front();
    EXPECT_EQ(colour.needed, (ColourCounts{.light = 12, .dark = 13}));
    EXPECT_EQ(colour.present, (ColourCounts{.light = 13, .dark = 12}));
}

TEST(Route, VerdictAgreesWithBruteForce) {
    for (const Board board : boardsUpTo(24, 24)) {
        for (const Cell start : cellsOf(board.bounds())) {
            for (const Cell end : cellsOf(board.bounds())) {
                ASSERT_TRUE(agreesWithBruteForce(routeBetween(board, start, end)));
            }
        }
    }
}

TEST(Route, EveryPairUpTo12By12) {
    for (const Board board : boardsUpTo(12)) {
        const std::vector<Cell> cells = cellsOf(board.bounds());
        for (const Cell start : cells) {
            for (const Cell end : cells) {
                const Problem route = routeBetween(board, start, end);
                ASSERT_TRUE(isAnswered(route, mayHaveWalk(route)));
                // From four lines up, only the colours can stand in the way.
                if (std::min(board.rows, board.columns) > 3 && start != end && !mayHaveWalk(route)) {
                    const int darkEnds = ((start.row + start.column) % 2) + ((end.row + end.column) % 2);
                    ASSERT_NE(darkEnds, 1 - (board.cellCount() % 2)) << nameOf(route);
                }
            }
        }
    }
}

TEST(Route, SeededPairsUpToTheLimit) {
    Random random(2);
    for (int round = 0; round < 6'000; ++round) {
        const Board board =
            round < 600 ? longBoard(random) : Board{random.between(2, 40), random.between(13, 60)};
        const Problem route = awkwardRoute(random, board);
        ASSERT_TRUE(isAnswered(route, mayHaveWalk(route)));
    }
    EXPECT_TRUE(isAnswered(routeBetween({10'000, 10'000}, {4'321, 5'678}, {4'322, 5'678}), true));
}

TEST(Route, TakesFewRunsOnTheLargestBoards) {
    Random random(3);
    for (int solved = 0; solved < 60;) {
        const Board board{random.between(9'998, 10'000), random.between(9'998, 10'000)};
        const Problem route = awkwardRoute(random, board);
        if (const Answer answer = solve(route); const Walk* walk = answer.walk()) {
            ASSERT_TRUE(hasFewRuns(*walk, board)) << nameOf(route);
            ASSERT_EQ(walk->visitCount(), board.cellCount()) << nameOf(route);
            ASSERT_EQ(walk->end(), route.ends.end) << nameOf(route);
            ++solved;
        }
    }
}

TEST(Route, CasesThatPeopleGetWrong) {
    EXPECT_EQ(reasonsOf(routeBetween({4, 4}, {1, 1}, {4, 4})), "colour");
    EXPECT_TRUE(isAnswered(routeBetween({4, 4}, {1, 1}, {3, 2}), true));
    EXPECT_EQ(reasonsOf(routeBetween({4, 4}, {1, 2}, {2, 1})), "colour");
    EXPECT_EQ(reasonsOf(routeBetween({2, 4}, {1, 2}, {2, 2})), "narrow");
    EXPECT_EQ(reasonsOf(routeBetween({3, 4}, {2, 1}, {2, 2})), "narrow");
    EXPECT_EQ(reasonsOf(routeBetween({4, 3}, {2, 2}, {1, 2})), "narrow");
}

TEST(Route, GivesEveryReasonThatHolds) {
    EXPECT_EQ(reasonsOf(routeBetween({1, 4}, {1, 2}, {1, 2})), "same-cell");
    EXPECT_EQ(reasonsOf(routeBetween({1, 4}, {1, 1}, {1, 2})), "cut");
    EXPECT_EQ(reasonsOf(routeBetween({1, 4}, {1, 1}, {1, 3})), "colour cut");
    EXPECT_EQ(reasonsOf(routeBetween({3, 4}, {2, 1}, {2, 3})), "colour");
}

TEST(King, EveryEndUpTo16By16) {
    for (const Board board : boardsUpTo(16)) {
        for (const Cell end : cellsOf(board.bounds())) {
            const Problem king = kingTo(board, end);
            ASSERT_TRUE(board.cellCount() <= 12 || board.isStrip() ? agreesWithBruteForce(king)
                                                                   : isAnswered(king, end != Cell{1, 1}));
        }
    }
    EXPECT_EQ(reasonsOf(kingTo({1, 4}, {1, 3})), "cut");
    EXPECT_EQ(reasonsOf(kingTo({3, 4}, {1, 1})), "same-cell");
}

TEST(King, SeededEndsOnLargeBoards) {
    Random random(4);
    for (const Board board :
         {Board{99, 100}, Board{100, 99}, Board{100, 100}, Board{3, 10'000}, Board{10'000, 2}}) {
        for (int round = 0; round < 100; ++round) {
            const Cell end = *awkwardRoute(random, board).ends.end;
            ASSERT_TRUE(isAnswered(kingTo(board, end), end != Cell{1, 1}));
        }
    }
}

TEST(OpenFloor, EveryChoiceOfStartEndAndLoopAgreesWithBruteForce) {
    for (const Board board : boardsUpTo(5, 15)) {
        const FloorPlan plan(board, Tile::Free);
        std::vector<std::optional<Cell>> choices{std::nullopt};
        std::ranges::copy(cellsOf(board.bounds()), std::back_inserter(choices));
        for (const std::optional<Cell>& start : choices) {
            ASSERT_TRUE(agreesWithBruteForce(Problem{Terrain(plan), {start, std::nullopt, true}}));
            for (const std::optional<Cell>& end : choices) {
                ASSERT_TRUE(agreesWithBruteForce(Problem{Terrain(plan), {start, end}}));
            }
        }
    }
}

TEST(OpenFloor, NeedsNoTimeAndGivesOnlyTheSimplestReason) {
    const Problem large{Terrain(Board{2'048, 2'048}), {std::nullopt, Cell{700, 900}}};
    EXPECT_EQ(solve(large, {.timeLimit = {}}).verdict(), Verdict::Solved);
    EXPECT_EQ(reasonsOf(Problem{Terrain(Board{1, 3}), {Cell{1, 2}}}, &floorFormat()), "colour");
}

}  // namespace
}  // namespace gw::test
