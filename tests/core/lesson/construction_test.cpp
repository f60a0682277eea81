#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "lesson/lesson_cases.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/naive_walk.h"
#include "text/short_moves.h"

namespace gw::test {
namespace {

TEST(Construction, ItsLastStepLeavesExactlyTheWalkThatIsAnswered) {
    std::set<std::string> titles;
    for (const Problem& problem : seededCases()) {
        const Answer answer = solve(problem);
        if (answer.verdict() != Verdict::Solved) {
            continue;
        }
        const Lesson lesson = lessonOn(problem, answer);
        const auto whole = std::ranges::find(lesson, std::optional(*answer.walk()), &Slide::walk);
        ASSERT_NE(whole, lesson.end()) << nameOf(problem);
        ASSERT_TRUE(problem.board().isStrip() || linksOn(whole[-1]) == linksOf(*answer.walk()))
            << nameOf(problem) << " " << spelledOut(*answer.walk()) << whole[-1].title.english();
        ASSERT_LE(lesson.size(), 20U) << nameOf(problem);
        for (const Slide& slide : lesson) {
            titles.insert(slide.title.english().substr(0, 5));
        }
    }
    EXPECT_THAT(titles, testing::IsSupersetOf({"Walk ", "Carry", "Choos", "Take ", "Sweep", "Come ", "Cut t",
                                               "Zigza", "Shrin", "Pass ", "Flip ", "A sea", "Build"}));
}

TEST(Construction, ARouteIsShownAPieceAtATimeInTheOrderWalked) {
    for (const Board board : {Board{3, 6}, Board{5, 5}, Board{6, 5}}) {
        for (const Cell start : cellsOf(board.bounds())) {
            for (const Cell end : cellsOf(board.bounds())) {
                const Problem route = routeBetween(board, start, end);
                if (!mayHaveWalk(route)) {
                    continue;
                }
                Walk shown(start);
                for (const Slide& slide : lessonOf(route)) {
                    for (const Outline& outline : slide.outlines) {
                        ASSERT_EQ(std::string_view("DELRSU").find(outline.letter), std::string_view::npos);
                    }
                    if (slide.outlines.size() == 1 && !slide.strokes.empty() &&
                        slide.title.english() != "The same, written down") {
                        ASSERT_EQ(slide.strokes.back().walk.start(), shown.end()) << nameOf(route);
                        shown.append(slide.strokes.back().walk);
                    }
                }
                ASSERT_EQ(shown, walkIn(solve(route))) << nameOf(route);
            }
        }
    }
}

TEST(Construction, MovesAreWrittenShort) {
    const auto written = [](const Problem& problem) { return shortMoves(*solve(problem).walk()); };
    EXPECT_EQ(written(routeBetween({2, 6}, {1, 1}, {2, 1})), "R×5 D L×5");
    EXPECT_EQ(written(coasterOn(JoyTable({9, 4}, 1))), "(R×3 D L×3 D)×4 R×3");
    EXPECT_EQ(written(kingTo({2, 2}, {2, 2})), "D ↗ D");
    EXPECT_EQ(written(robotFrom({1, 1}, {1, 1})), "");
}

TEST(Attempt, IsLawfulAndIsCalledTheMostOnlyWhereBruteForceFindsNoMore) {
    int most = 0;
    for (const Problem& problem : seededCases()) {
        const Lesson lesson = lessonOf(problem);
        const Slide& last = lesson[lesson.size() - 2];
        const bool isMost = last.title.english().ends_with("is the most");
        if (!isMost && !last.title.english().starts_with("One attempt")) {
            continue;
        }
        ASSERT_EQ(unlawfulMoveOf(problem, *last.walk).value_or(""), "") << nameOf(problem);
        ASSERT_EQ(last.walk->end(),
                  problem.ends.loop ? last.walk->start() : problem.ends.end.value_or(last.walk->end()))
            << nameOf(problem);
        if (isMost && problem.ends.start && problem.ends.anyFree() &&
            problem.terrain.freeColours().total() <= 22) {
            ASSERT_EQ(last.walk->visitCount(), bruteForceLongest(problem)) << nameOf(problem);
            ++most;
        }
    }
    EXPECT_GT(most, 20);
}

}  // namespace

}  // namespace gw::test
