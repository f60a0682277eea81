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
    const Outcome outcome = solve(problem);
    const Rules rules = rulesOf(problem);
    if (outcome.verdict != (walkExists ? Verdict::Solved : Verdict::Impossible) ||
        outcome.reasons.empty() != walkExists) {
        return AssertionFailure() << nameOf(problem) << " has the wrong verdict";
    }
    if (const auto fault = walkExists ? faultOf(rules, *outcome.walk) : std::nullopt) {
        return AssertionFailure() << nameOf(problem) << ": the walk " << *fault;
    }
    if (outcome.walk && !hasFewRuns(*outcome.walk, rules.board)) {
        return AssertionFailure() << nameOf(problem) << " takes " << outcome.walk->runCount() << " runs";
    }
    return AssertionSuccess();
}

AssertionResult agreesWithBruteForce(const Problem& problem) {
    return isAnswered(problem, bruteForceHasWalk(rulesOf(problem)));
}

/// A whole walk where there is one, and else a lawful walk of the known greatest length.
AssertionResult isCleanedAsFarAsPossible(const RobotProblem& robot) {
    const Count cells = robot.board.cellCount();
    const Count place = robot.start.row + robot.start.column - 1;
    const Count longest = robot.board.isStrip() ? std::max(place, cells + 1 - place)
                                                : cells - (cells % 2 == 1 && place % 2 == 0 ? 1 : 0);
    if (longest == cells) {
        return isAnswered(robot, true);
    }
    const Outcome outcome = solve(robot);
    if (outcome.verdict != Verdict::Impossible || unlawfulMoveOf(rulesOf(robot), outcome.walk.value()) ||
        outcome.walk->visitCount() != longest || !hasFewRuns(*outcome.walk, robot.board)) {
        return AssertionFailure() << nameOf(robot) << " lacks its longest walk";
    }
    return AssertionSuccess();
}

std::string reasonsOf(const Problem& problem) {
    std::string keys;
    for (const Reason& reason : solve(problem).reasons) {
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

RouteProblem awkwardRoute(Random& random, Board board) {
    const Cell start = awkwardCell(random, board, random.cellOf(board));
    return {board, start, awkwardCell(random, board, start)};
}

Board longBoard(Random& random) {
    const int length = random.between(2, limits::plainSide);
    const int width = random.between(1, std::clamp(100'000 / length, 1, 300));
    return random.chance(50) ? Board{length, width} : Board{width, length};
}

TEST(Robot, VerdictAndLongestWalkAgreeWithBruteForce) {
    for (const Board board : boardsUpTo(25, 25)) {
        for (const Cell start : cellsOf(board.bounds())) {
            const RobotProblem robot{board, start};
            ASSERT_TRUE(agreesWithBruteForce(robot));
            ASSERT_TRUE(agreesWithBruteForce(RobotProblem{board, start, true}));
            ASSERT_EQ(solve(robot).walk->visitCount(), bruteForceLongest(rulesOf(robot))) << nameOf(robot);
        }
    }
}

TEST(Robot, EveryStartUpTo30By30) {
    for (const Board board : boardsUpTo(30)) {
        for (const Cell start : cellsOf(board.bounds())) {
            ASSERT_TRUE(isCleanedAsFarAsPossible({board, start}));
        }
    }
}

TEST(Robot, EveryLoopUpTo14By14) {
    for (const Board board : boardsUpTo(14)) {
        for (const Cell start : cellsOf(board.bounds())) {
            ASSERT_TRUE(
                isAnswered(RobotProblem{board, start, true}, board.cellCount() % 2 == 0 && !board.isStrip()));
        }
    }
}

TEST(Robot, SeededCasesUpToTheLimit) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Board board = longBoard(random);
        ASSERT_TRUE(isCleanedAsFarAsPossible({board, awkwardRoute(random, board).start}));
    }
    EXPECT_TRUE(isCleanedAsFarAsPossible({{10'000, 10'000}, random.cellOf({10'000, 10'000})}));
    EXPECT_TRUE(isCleanedAsFarAsPossible({{9'999, 9'999}, {3'700, 5'801}}));
}

TEST(Robot, GivesEveryReasonThatHolds) {
    EXPECT_EQ(reasonsOf(RobotProblem{{3, 3}, {1, 2}}), "colour");
    EXPECT_EQ(reasonsOf(RobotProblem{{1, 5}, {1, 3}}), "cut");
    EXPECT_EQ(reasonsOf(RobotProblem{{4, 1}, {2, 1}}), "cut");
    EXPECT_EQ(reasonsOf(RobotProblem{{1, 3}, {1, 2}}), "colour cut");
    EXPECT_EQ(reasonsOf(RobotProblem{{3, 3}, {1, 1}, true}), "colour");
    EXPECT_EQ(reasonsOf(RobotProblem{{1, 2}, {1, 1}, true}), "cut");
    EXPECT_EQ(reasonsOf(RobotProblem{{1, 3}, {1, 1}, true}), "colour cut");

    const Reason colour = solve(RobotProblem{{5, 5}, {3, 2}}).reasons.at(0);
    EXPECT_EQ(colour.needed, (ColourCounts{.light = 12, .dark = 13}));
    EXPECT_EQ(colour.present, (ColourCounts{.light = 13, .dark = 12}));
}

TEST(Route, VerdictAgreesWithBruteForce) {
    for (const Board board : boardsUpTo(24, 24)) {
        for (const Cell start : cellsOf(board.bounds())) {
            for (const Cell end : cellsOf(board.bounds())) {
                ASSERT_TRUE(agreesWithBruteForce(RouteProblem{board, start, end}));
            }
        }
    }
}

TEST(Route, EveryPairUpTo12By12) {
    for (const Board board : boardsUpTo(12)) {
        const std::vector<Cell> cells = cellsOf(board.bounds());
        for (const Cell start : cells) {
            for (const Cell end : cells) {
                const RouteProblem route{board, start, end};
                ASSERT_TRUE(isAnswered(route, hasWalk(route)));
                // From four lines up, only the colours can stand in the way.
                if (std::min(board.rows, board.columns) > 3 && start != end && !hasWalk(route)) {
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
        const RouteProblem route = awkwardRoute(random, board);
        ASSERT_TRUE(isAnswered(route, hasWalk(route)));
    }
    EXPECT_TRUE(isAnswered(RouteProblem{{10'000, 10'000}, {4'321, 5'678}, {4'322, 5'678}}, true));
}

TEST(Route, TakesFewRunsOnTheLargestBoards) {
    Random random(3);
    for (int solved = 0; solved < 60;) {
        const Board board{random.between(9'998, 10'000), random.between(9'998, 10'000)};
        const RouteProblem route = awkwardRoute(random, board);
        if (const std::optional<Walk> walk = solve(route).walk) {
            ASSERT_TRUE(hasFewRuns(*walk, board)) << nameOf(route);
            ASSERT_EQ(walk->visitCount(), board.cellCount()) << nameOf(route);
            ASSERT_EQ(walk->end(), route.end) << nameOf(route);
            ++solved;
        }
    }
}

TEST(Route, CasesThatPeopleGetWrong) {
    EXPECT_EQ(reasonsOf(RouteProblem{{4, 4}, {1, 1}, {4, 4}}), "colour");
    EXPECT_TRUE(isAnswered(RouteProblem{{4, 4}, {1, 1}, {3, 2}}, true));
    EXPECT_EQ(reasonsOf(RouteProblem{{4, 4}, {1, 2}, {2, 1}}), "colour");
    EXPECT_EQ(reasonsOf(RouteProblem{{2, 4}, {1, 2}, {2, 2}}), "narrow");
    EXPECT_EQ(reasonsOf(RouteProblem{{3, 4}, {2, 1}, {2, 2}}), "narrow");
    EXPECT_EQ(reasonsOf(RouteProblem{{4, 3}, {2, 2}, {1, 2}}), "narrow");
}

TEST(Route, GivesEveryReasonThatHolds) {
    EXPECT_EQ(reasonsOf(RouteProblem{{1, 4}, {1, 2}, {1, 2}}), "same-cell");
    EXPECT_EQ(reasonsOf(RouteProblem{{1, 4}, {1, 1}, {1, 2}}), "cut");
    EXPECT_EQ(reasonsOf(RouteProblem{{1, 4}, {1, 1}, {1, 3}}), "colour cut");
    EXPECT_EQ(reasonsOf(RouteProblem{{3, 4}, {2, 1}, {2, 3}}), "colour");
}

TEST(King, EveryEndUpTo16By16) {
    for (const Board board : boardsUpTo(16)) {
        for (const Cell end : cellsOf(board.bounds())) {
            const KingProblem king{board, end};
            ASSERT_TRUE(board.cellCount() <= 12 || board.isStrip() ? agreesWithBruteForce(king)
                                                                   : isAnswered(king, end != Cell{1, 1}));
        }
    }
    EXPECT_EQ(reasonsOf(KingProblem{{1, 4}, {1, 3}}), "cut");
    EXPECT_EQ(reasonsOf(KingProblem{{3, 4}, {1, 1}}), "same-cell");
}

TEST(King, SeededEndsOnLargeBoards) {
    Random random(4);
    for (const Board board :
         {Board{99, 100}, Board{100, 99}, Board{100, 100}, Board{3, 10'000}, Board{10'000, 2}}) {
        for (int round = 0; round < 100; ++round) {
            const Cell end = awkwardRoute(random, board).end;
            ASSERT_TRUE(isAnswered(KingProblem{board, end}, end != Cell{1, 1}));
        }
    }
}

TEST(OpenFloor, EveryChoiceOfStartEndAndLoopAgreesWithBruteForce) {
    for (const Board board : boardsUpTo(5, 15)) {
        const FloorPlan plan(board, Tile::Free);
        std::vector<std::optional<Cell>> choices{std::nullopt};
        std::ranges::copy(cellsOf(board.bounds()), std::back_inserter(choices));
        for (const std::optional<Cell>& start : choices) {
            ASSERT_TRUE(agreesWithBruteForce(FloorProblem{plan, start, std::nullopt, true}));
            for (const std::optional<Cell>& end : choices) {
                ASSERT_TRUE(agreesWithBruteForce(FloorProblem{plan, start, end}));
            }
        }
    }
}

TEST(OpenFloor, NeedsNoTimeAndGivesOnlyTheSimplestReason) {
    const FloorProblem large{FloorPlan({2'048, 2'048}, Tile::Free), std::nullopt, Cell{700, 900}};
    EXPECT_EQ(solve(large, {.timeLimit = {}}).verdict, Verdict::Solved);
    EXPECT_EQ(reasonsOf(FloorProblem{FloorPlan({1, 3}, Tile::Free), Cell{1, 2}}), "colour");
}

}  // namespace
}  // namespace gw::test
