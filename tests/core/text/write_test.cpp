#include "text/write.h"

#include <gtest/gtest.h>

#include "problems/judge_cases.h"
#include "support/every_problem.h"

namespace gw {
namespace {

std::string answerText(const Problem& problem, const Outcome& outcome) {
    StringSink sink;
    EXPECT_TRUE(writeAnswer(questionOf(problem), outcome, sink));
    return sink.text();
}

Walk through(std::initializer_list<Cell> corners) {
    Walk walk(*corners.begin());
    for (const Cell corner : corners) {
        walk.goTo(corner);
    }
    return walk;
}

TEST(Write, EachProblemIsAnsweredInItsJudgesFormat) {
    const Outcome bend = Outcome::solved(through({{1, 1}, {1, 2}, {2, 2}, {2, 1}}));
    const Outcome none{Verdict::Impossible, bend.walk};
    const FloorPlan plan(Board{2, 2}, Tile::Free);
    EXPECT_EQ(answerText(RobotProblem{}, bend), "RDL\n");
    EXPECT_EQ(answerText(RobotProblem{}, none), "IMPOSSIBLE\n");
    EXPECT_EQ(answerText(RobotProblem{}, Outcome::solved(Walk())), "\n");
    EXPECT_EQ(answerText(RouteProblem{}, bend), "YES\nRDL\n");
    EXPECT_EQ(answerText(RouteProblem{}, none), "NO\n");
    EXPECT_EQ(answerText(KingProblem{}, Outcome::solved(through({{1, 1}, {3, 3}, {3, 2}}))),
              "1 1\n2 2\n3 3\n3 2\n");
    EXPECT_EQ(answerText(FloorProblem{plan, Cell{1, 1}}, bend), "RDL\n");
    EXPECT_EQ(answerText(FloorProblem{plan}, bend), "1 1\nRDL\n");
    EXPECT_EQ(answerText(FloorProblem{plan}, Outcome{}), "UNDECIDED\n");
}

TEST(Write, EveryInputReadsBack) {
    for (const ProblemKind* kind : allKinds()) {
        for (int seed = 0; seed < 10; ++seed) {
            const std::vector<Problem> problems = randomInput(*kind, seed, 200);
            StringSink sink;
            ASSERT_TRUE(writeInput(problems, sink));
            MemorySource source(sink.text());
            EXPECT_EQ(*readProblems(*kind, source), problems) << kind->key << " " << seed;
        }
    }
}

TEST(Write, VisitNumbersStandInAlignedColumns) {
    const FloorProblem floor{FloorPlan(Board{3, 4}, Tile::Free).with({2, 2}, Tile::Blocked)};
    const WalkIndex walk({3, 4}, through({{1, 1}, {1, 4}, {3, 4}, {3, 1}, {2, 1}, {1, 1}}));
    StringSink sink;
    EXPECT_TRUE(writeVisitGrid(rulesOf(floor), walk, sink));
    EXPECT_EQ(sink.text(), " 1  2  3  4\n10  #  .  5\n 9  8  7  6\n");
}

TEST(Write, StopsAtTheFirstFailedWrite) {
    struct FullSink final : ByteSink {
        int writes = 0;
        bool write(std::string_view /*bytes*/) override { return ++writes < 2; }
    } sink;
    EXPECT_FALSE(writeCells(through({{1, 1}, {1, 10'000}, {10'000, 10'000}, {10'000, 1}}), sink));
    EXPECT_EQ(sink.writes, 2);
}

}  // namespace
}  // namespace gw
