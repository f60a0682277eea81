#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "model/random.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/explanations.h"

namespace gw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Explanation explained(const Problem& problem) {
    return explain(problem, solve(problem));
}

std::string textOf(const Problem& problem) {
    return wordsOf(explained(problem));
}

int distance(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

std::vector<Problem> everyProblemOn(Board board) {
    const FloorPlan plan(board, Tile::Free);
    std::vector<Problem> problems{coasterOn(randomJoy(board, 1, 0, 99)), Problem{Terrain(plan)},
                                  Problem{Terrain(plan), {.loop = true}}};
    for (const Cell cell : cellsOf(board.bounds())) {
        problems.insert(problems.end(),
                        {robotFrom(board, cell), robotFrom(board, cell, true), kingTo(board, cell),
                         Problem{Terrain(plan), {cell}}, Problem{Terrain(plan), {std::nullopt, cell}},
                         Problem{Terrain(plan), {Cell{1, 1}, cell}}});
        for (const Cell end : cellsOf(board.bounds())) {
            problems.emplace_back(routeBetween(board, cell, end));
        }
    }
    return problems;
}

TEST(Explain, EveryCaseFitsTheCardAndEveryImpossibleOneOffersAWalk) {
    for (const Board board : boardsUpTo(6)) {
        for (const Problem& problem : everyProblemOn(board)) {
            const bool solved = solve(problem).verdict() == Verdict::Solved;
            const Explanation explanation = explained(problem);
            const std::string text = wordsOf(explanation);
            SCOPED_TRACE(nameOf(problem) + ": " + text);
            ASSERT_EQ(explanation.tone, solved ? Tone::Good : Tone::Bad);
            ASSERT_FALSE(explanation.argument.empty());
            ASSERT_LE(std::ranges::count(text, ' '), 70);
            ASSERT_EQ(text.find_first_of("%{|}"), std::string::npos);
            for (const Mark& mark : explanation.marks) {
                ASSERT_GT(cellCount(mark.area), 0);
                ASSERT_TRUE(
                    std::ranges::all_of(cellsOf(mark.area), [&](Cell cell) { return board.contains(cell); }));
            }
            ASSERT_EQ(explanation.offer.has_value(), !solved);
            if (!solved) {
                const Problem& offered = explanation.offer->problem;
                ASSERT_EQ(solve(offered).verdict(), Verdict::Solved);
                ASSERT_EQ(&formatOf(offered), &formatOf(problem));
                ASSERT_EQ(offered.ends.start.has_value(), problem.ends.start.has_value());
                ASSERT_EQ(offered.ends.end.has_value(), problem.ends.end.has_value());
                ASSERT_EQ(offered.ends.loop, problem.ends.loop);
            }
        }
    }
}

TEST(Explain, TheRobotsHatchedCellsAreThoseItsLongestWalkMisses) {
    for (const Board board : boardsUpTo(9)) {
        for (const Cell start : cellsOf(board.bounds())) {
            const Problem robot = robotFrom(board, start);
            const Walk walk = *solve(robot).walk();
            std::vector<Cell> missed = cellsOf(board.bounds());
            for (Step step = 0; step <= walk.moveCount(); ++step) {
                std::erase(missed, walk.cellAt(step));
            }
            ASSERT_EQ(cellsMarked(explained(robot), MarkStyle::Lost), missed) << nameOf(robot);
        }
    }
}

TEST(Explain, TheChessboardArgumentHasTheCasesOwnNumbers) {
    const Explanation robot = explained(robotFrom({5, 5}, {3, 2}));
    EXPECT_THAT(wordsOf(robot), HasSubstr("13 light cells outnumber 12 dark by 1. A walk from a dark start "
                                          "cannot hold more light cells than dark."));
    EXPECT_THAT(wordsOf(robot), HasSubstr("24 of the 25 cells"));
    EXPECT_EQ(robot.marks.at(0).label.english(), "left over");
    EXPECT_EQ(robot.offer->label.english(), "Start at (3, 3) instead");

    const Explanation route = explained(routeBetween({4, 4}, {1, 2}, {2, 1}));
    EXPECT_EQ(route.colours->needed, (ColourCounts{.light = 8, .dark = 9}));
    EXPECT_THAT(wordsOf(route), HasSubstr("There are 8 light cells and 8 dark. A walk between two dark cells "
                                          "must hold one more dark cell than light."));

    EXPECT_THAT(textOf(routeBetween({3, 3}, {1, 1}, {1, 2})),
                HasSubstr("A walk to a dark end cannot hold more light cells than dark."));
    EXPECT_THAT(
        textOf(robotFrom({3, 3}, {1, 1}, true)),
        HasSubstr("5 light cells outnumber 4 dark by 1. A loop holds as many of one as of the other."));
}

TEST(Explain, AStripBlamesTheColoursOnlyWhenTheyAreWrong) {
    const Explanation rightColours = explained(robotFrom({1, 5}, {1, 3}));
    EXPECT_FALSE(rightColours.colours);
    EXPECT_THAT(wordsOf(rightColours), HasSubstr("cuts it in two"));
    EXPECT_EQ(rightColours.marks.at(0).label.english(), "stranded");

    const Explanation both = explained(robotFrom({1, 3}, {1, 2}));
    EXPECT_TRUE(both.colours);
    EXPECT_THAT(wordsOf(both), HasSubstr("also cuts"));
}

TEST(Explain, TwoEndsWallOffTwoRows) {
    const Explanation even = explained(routeBetween({2, 3}, {1, 2}, {2, 2}));
    EXPECT_THAT(cellsMarked(even, MarkStyle::Lost), ElementsAre(Cell{1, 1}, Cell{2, 1}));
    EXPECT_THAT(cellsMarked(even, MarkStyle::Other), ElementsAre(Cell{1, 3}, Cell{2, 3}));
    EXPECT_THAT(textOf(routeBetween({5, 2}, {4, 1}, {4, 2})),
                HasSubstr("the 6 dotted cells or the 2 hatched"));
}

/// Counts the ways as the explanation tells a reader to, from its marks alone.
void expectFenceArgumentHolds(const Problem& route) {
    const Explanation explanation = explained(route);
    const bool fenceOnRight = !cellsMarked(explanation, MarkStyle::Fence).empty();
    std::vector<Cell> fenced =
        cellsMarked(explanation, fenceOnRight ? MarkStyle::Fence : MarkStyle::FenceBelow);
    std::erase_if(fenced, [](Cell cell) { return colourOf(cell) == Colour::Dark; });
    const std::vector<Cell> ringed = cellsMarked(explanation, MarkStyle::Culprit);
    EXPECT_EQ(ringed, fenced);
    const auto waysOf = [&](Cell cell) { return cell == route.ends.start || cell == route.ends.end ? 1 : 2; };
    Count needed = 0;
    std::map<Cell, int> touches;
    for (const Cell cell : ringed) {
        needed += waysOf(cell);
        for (const Direction direction : straightDirections) {
            if (route.board().contains(moved(cell, direction))) {
                ++touches[moved(cell, direction)];
            }
        }
    }
    Count offered = 0;
    std::vector<Cell> neighbours;
    for (const auto& [cell, count] : touches) {
        offered += std::min(count, waysOf(cell));
        neighbours.push_back(cell);
    }
    EXPECT_LT(offered, needed);
    EXPECT_EQ(cellsMarked(explanation, MarkStyle::Other), neighbours);
    EXPECT_EQ(sumOfBadges(explanation, BadgeStyle::Needed), needed);
    EXPECT_EQ(sumOfBadges(explanation, BadgeStyle::Offered), offered);
    const auto number = [](Count count) { return " " + std::to_string(count); };
    for (const std::string& claim :
         {"The" + number(std::ssize(ringed)) + " ringed", "need" + number(needed) + " ways",
          "the" + number(std::ssize(neighbours)) + " dotted", "only" + number(offered) + "."}) {
        EXPECT_THAT(wordsOf(explanation), HasSubstr(claim));
    }
}

TEST(Explain, TheFenceArgumentHoldsForEveryNarrowCaseOnThreeLines) {
    int cases = 0;
    for (const Board board : {Board{3, 4}, Board{4, 3}, Board{3, 6}, Board{3, 12}, Board{10, 3}}) {
        for (const Cell start : cellsOf(board.bounds())) {
            for (const Cell end : cellsOf(board.bounds())) {
                const Problem route = routeBetween(board, start, end);
                if (!mayHaveWalk(route) && colourOf(start) != colourOf(end)) {
                    SCOPED_TRACE(nameOf(route));
                    expectFenceArgumentHolds(route);
                    ++cases;
                }
            }
        }
    }
    EXPECT_GT(cases, 400);
}

TEST(Explain, OffersTheNearestEndThatWorks) {
    for (const Board board : {Board{3, 8}, Board{8, 3}, Board{2, 5}, Board{4, 4}}) {
        const std::vector<Cell> cells = cellsOf(board.bounds());
        for (const Cell start : cells) {
            for (const Cell end : cells) {
                const std::optional<Offer> offer = explained(routeBetween(board, start, end)).offer;
                const int offered = offer ? distance(end, *offer->problem.ends.end) : 0;
                ASSERT_TRUE(std::ranges::none_of(cells, [&](Cell other) {
                    return distance(end, other) < offered && mayHaveWalk(routeBetween(board, start, other));
                }));
            }
        }
    }
}

TEST(Explain, OffersFarAwayAndOtherChanges) {
    const auto offer = [](const Problem& problem) { return explained(problem).offer->label.english(); };
    EXPECT_EQ(offer(robotFrom({10'000, 1}, {5'001, 1})), "Start at (10000, 1) instead");
    EXPECT_EQ(offer(routeBetween({10'000, 3}, {1, 2}, {9'999, 1})), "End at (1, 1) instead");
    EXPECT_EQ(offer(routeBetween({1, 4}, {1, 2}, {1, 3})), "Go from (1, 1) to (1, 4) instead");
    EXPECT_EQ(offer(robotFrom({9'999, 5}, {1, 1}, true)), "Make the board 10,000 × 5 instead");
    EXPECT_EQ(offer(Problem{Terrain(Board{3, 3}), {std::nullopt, Cell{1, 2}}}), "End at (2, 2) instead");
}

TEST(Explain, TheCoasterMarksWhatItLeavesOutAndACheaperLightCell) {
    const JoyTable joy({{0, 9, 9, 9}, {9, 2, 5, 9}});
    const Explanation explanation = explained(coasterOn(joy));
    EXPECT_EQ(explanation.headline.english(), "Best joy: 47");
    EXPECT_THAT(cellsMarked(explanation, MarkStyle::Lost), ElementsAre(Cell{2, 3}));
    EXPECT_THAT(cellsMarked(explanation, MarkStyle::Hint), ElementsAre(Cell{2, 2}));
    EXPECT_THAT(wordsOf(explanation),
                HasSubstr("worth only 2, but skipping it means skipping two dark cells"));

    EXPECT_THAT(cellsMarked(explained(coasterOn(joy.with({2, 2}, 5))), MarkStyle::Hint), IsEmpty());
    EXPECT_THAT(textOf(coasterOn(JoyTable({3, 2}, 1'000'000'000))), HasSubstr("6,000,000,000"));
}

TEST(Explain, TheKingTakesOneDiagonalExactlyWhenTheColoursAskForIt) {
    for (const Board board : {Board{2, 5}, Board{5, 5}, Board{6, 3}}) {
        for (const Cell end : cellsOf(board.bounds())) {
            const Problem king = kingTo(board, end);
            if (const Answer answer = solve(king); const Walk* walk = answer.walk()) {
                const int wanted = mayHaveWalk(routeBetween(board, {1, 1}, end)) ? 0 : 1;
                EXPECT_EQ(std::ranges::count_if(walk->runs(), isDiagonal, &gw::Run::direction), wanted);
                EXPECT_EQ(std::ssize(cellsMarked(explained(king), MarkStyle::Hint)), 2 * wanted);
            }
        }
    }
}

}  // namespace
}  // namespace gw::test
