#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "lesson/lesson_cases.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/naive_walk.h"
#include "text/short_moves.h"

namespace gw::test {
namespace {

using Links = std::multiset<std::pair<Cell, Cell>>;

void addLinks(const Walk& walk, Links& links) {
    for (Step step = 0; step < walk.moveCount(); ++step) {
        links.emplace(std::min(walk.cellAt(step), walk.cellAt(step + 1)),
                      std::max(walk.cellAt(step), walk.cellAt(step + 1)));
    }
}

/// The strokes, with the ways that the slide adds and without those that it crosses out.
Links linksOn(const Slide& slide) {
    Links links;
    for (const Stroke& stroke : slide.strokes) {
        addLinks(stroke.walk, links);
    }
    for (const Way& way : slide.ways) {
        const std::pair link{std::min(way.from, way.to), std::max(way.from, way.to)};
        if (way.style == WayStyle::Closed) {
            links.erase(link);
        } else {
            links.insert(link);
        }
    }
    return links;
}

TEST(Construction, ItsLastStepLeavesExactlyTheWalkThatIsAnswered) {
    std::set<std::string> titles;
    for (const Problem& problem : seededCases()) {
        const Answer answer = solve(problem);
        if (answer.verdict() != Verdict::Solved) {
            continue;
        }
        const Lesson lesson = lessonOn(problem, answer);
        ASSERT_EQ(lesson.back().walk, *answer.walk()) << nameOf(problem);
        Links answered;
        addLinks(*answer.walk(), answered);
        ASSERT_TRUE(problem.board().isStrip() || linksOn(lesson[lesson.size() - 2]) == answered)
            << nameOf(problem) << " " << spelledOut(*answer.walk())
            << lesson[lesson.size() - 2].title.english();
        ASSERT_LE(lesson.size(), 16U) << nameOf(problem);
        for (const Slide& slide : lesson) {
            titles.insert(slide.title.english().substr(0, 5));
        }
    }
    EXPECT_THAT(titles, testing::IsSupersetOf({"Peel ", "Split", "Set a", "Take ", "Sweep", "Come ", "Cut t",
                                               "Zigza", "Shrin", "Pass ", "Flip ", "Searc", "Build"}));
}

TEST(Construction, TheLargestBoardsTakeAFewSlidesOfAFewWords) {
    Random random(5);
    for (int round = 0; round < 12; ++round) {
        const Board board{10'000 - (round % 2), round % 3 == 0 ? 3 : 10'000 - (round % 4 / 2)};
        for (const Problem& problem :
             Problems{robotFrom(board, random.cellOf(board)),
                      routeBetween(board, random.cellOf(board), random.cellOf(board)),
                      kingTo(board, random.cellOf(board))}) {
            const Lesson lesson = lessonOf(problem);
            EXPECT_LE(lesson.size(), 16U) << nameOf(problem);
            for (const Slide& slide : lesson) {
                EXPECT_LT(lineOf(slide, 1).english().size(), 700U) << nameOf(problem);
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
        const Slide last = lessonOf(problem).back();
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
