#include "text/write.h"

#include <gtest/gtest.h>

#include "formats/inputs.h"
#include "problems/judge_cases.h"
#include "support/cases.h"
#include "support/every_problem.h"

namespace gw {
namespace {

std::string answerText(const Problem& problem, const Answer& answer, const CaseFormat* format = nullptr) {
    StringSink sink;
    EXPECT_TRUE(writeAnswer(questionOf(problem, format), answer, sink));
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
    const Answer bend = Found{through({{1, 1}, {1, 2}, {2, 2}, {2, 1}})};
    const Answer none = Proof{.bestTry = Attempt{*bend.walk()}};
    const FloorPlan plan(Board{2, 2}, Tile::Free);
    EXPECT_EQ(answerText(test::robotFrom({2, 2}, {1, 1}), bend), "RDL\n");
    EXPECT_EQ(answerText(test::robotFrom({2, 2}, {1, 1}), none), "IMPOSSIBLE\n");
    EXPECT_EQ(answerText(test::robotFrom({1, 1}, {1, 1}), Found{Walk()}), "\n");
    EXPECT_EQ(answerText(test::routeBetween({2, 2}, {1, 1}, {2, 1}), bend), "YES\nRDL\n");
    EXPECT_EQ(answerText(test::routeBetween({2, 2}, {1, 1}, {2, 1}), none), "NO\n");
    EXPECT_EQ(answerText(test::kingTo({3, 3}, {3, 2}), Found{through({{1, 1}, {3, 3}, {3, 2}})}),
              "1 1\n2 2\n3 3\n3 2\n");
    EXPECT_EQ(answerText(Problem{Terrain(plan), {Cell{1, 1}}}, bend, &floorFormat()), "RDL\n");
    EXPECT_EQ(answerText(Problem{Terrain(plan)}, bend), "1 1\nRDL\n");
    EXPECT_EQ(answerText(Problem{Terrain(plan)}, Answer{}), "UNDECIDED\n");
}

TEST(Write, EveryInputReadsBack) {
    for (const CaseFormat* kind : allFormats()) {
        for (int seed = 0; seed < 10; ++seed) {
            const std::vector<Problem> problems = randomInput(*kind, seed, 200);
            StringSink sink;
            ASSERT_TRUE(writeInput(problems, kind, sink));
            MemorySource source(sink.text());
            EXPECT_EQ(*readProblems(*kind, source), problems) << kind->key << " " << seed;
        }
    }
}

TEST(Write, VisitNumbersStandInAlignedColumns) {
    const Problem floor{Terrain(FloorPlan(Board{3, 4}, Tile::Free).with({2, 2}, Tile::Blocked))};
    const WalkIndex walk({3, 4}, through({{1, 1}, {1, 4}, {3, 4}, {3, 1}, {2, 1}, {1, 1}}));
    StringSink sink;
    EXPECT_TRUE(writeVisitGrid(floor, walk, sink));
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
