
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "floor/floor_cases.h"
#include "model/random.h"
#include "problems/floor/random_floor.h"
#include "search/solve_floor.h"
#include "support/every_problem.h"
#include "support/explanations.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

FloorProblem example(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(GRIDWALK_EXAMPLES "/floor-" + name + ".txt").rdbuf();
    return floorOf(text.str());
}

FloorProblem loopOn(const std::string& text) {
    FloorProblem floor = floorOf(text);
    floor.loop = true;
    return floor;
}

std::string wordsFor(const FloorProblem& floor) {
    return wordsOf(explainFloor(floor, solveFloor(rulesOf(floor), {})));
}

TEST(FloorExamples, EachProofExampleGivesTheReasonInItsName) {
    for (const char* key : {"disconnected", "colour", "dead-ends", "cut", "region", "search"}) {
        const Outcome outcome = solveFloor(rulesOf(example(key)), {});
        ASSERT_EQ(outcome.verdict, Verdict::Impossible) << key;
        EXPECT_EQ(keyOf(outcome.reasons.front().kind), key);
    }
}

TEST(FloorExamples, TheWarehouseAndThePuzzleHaveAWalk) {
    for (const char* name : {"warehouse", "puzzle"}) {
        const FloorProblem floor = example(name);
        const Outcome outcome = solveFloor(rulesOf(floor), {});
        ASSERT_EQ(outcome.verdict, Verdict::Solved) << name;
        EXPECT_EQ(faultOf(rulesOf(floor), *outcome.walk), std::nullopt);
    }
}

TEST(FloorWords, AWalkGivesItsCountsAndSaysWhoChoseTheStart) {
    EXPECT_THAT(wordsFor(floorOf("S./#.")),
                AllOf(HasSubstr("All 3 free cells, 2 moves"), HasSubstr("from (1, 1) to (2, 2)"),
                      HasSubstr("2 light and 1 dark"), Not(HasSubstr("solver chose"))));
    EXPECT_THAT(wordsFor(floorOf("E./#.")), HasSubstr("the solver chose (2, 2)"));
    EXPECT_THAT(wordsFor(loopOn(".../.#./..S")),
                AllOf(HasSubstr("All 8 free cells, 8 moves"), HasSubstr("loop leaves (3, 3)")));
    EXPECT_THAT(wordsFor(floorOf("#.")), HasSubstr("(1, 2) is the only free cell"));
}

TEST(FloorWords, ColoursAreCountedForEveryKindOfEnd) {
    EXPECT_THAT(wordsFor(example("colour")),
                AllOf(HasSubstr("62 free cells needs at least 31 of each"), HasSubstr("1 light cell short")));
    EXPECT_THAT(wordsFor(floorOf(".S/#.")),
                HasSubstr("start (1, 2) is dark, so a walk over all 3 free cells needs 2 dark and 1 light"));
    EXPECT_THAT(wordsFor(floorOf(".E/#.")), HasSubstr("The end (1, 2) is dark"));
    EXPECT_THAT(wordsFor(floorOf("S../.#./..E")),
                AllOf(HasSubstr("takes in 4 dark cells needs 5 light"), HasSubstr("1 light cell short")));
    EXPECT_THAT(wordsFor(loopOn("../#.")), HasSubstr("To take in 2 light cells it needs 2 dark"));
}

TEST(FloorWords, EachProofHasItsOwnNumbers) {
    EXPECT_THAT(wordsFor(example("disconnected")), HasSubstr("ringed cell (1, 1) to the 6 hatched cells"));
    EXPECT_THAT(wordsFor(example("dead-ends")),
                AllOf(HasSubstr("2 ringed cells are dead ends"), HasSubstr("begins at (3, 7)")));
    EXPECT_THAT(wordsFor(loopOn("..#")), HasSubstr("ringed cell (1, 1) has only one free neighbour"));
    EXPECT_THAT(wordsFor(example("cut")), HasSubstr("(3, 4) is the only way into 2 separate hatched parts"));
    EXPECT_THAT(wordsFor(example("region")), AllOf(HasSubstr("4 ringed dark cells"), HasSubstr("8 moves"),
                                                   HasSubstr("4 dotted neighbours can give only 7")));
    EXPECT_THAT(wordsFor(example("search")), HasSubstr("ruled out every way to join its 44 free cells"));
}

TEST(FloorWords, TheNumbersWrittenOnARegionsNeighboursAddUpToWhatItSays) {
    Random random(4);
    int regions = 0;
    for (int seed = 0; seed < 4'000; ++seed) {
        const Cell start = random.cellOf({8, 8});
        const FloorProblem floor{scatteredFloor({8, 8}, seed, 8, start), start, std::nullopt, seed % 3 == 0};
        const Outcome outcome = solveFloor(rulesOf(floor), {});
        if (outcome.verdict == Verdict::Impossible && outcome.reasons[0].kind == ReasonKind::Region &&
            outcome.reasons[0].pivots.size() > 1) {
            Count written = 0;
            for (const Supply& supply : explainFloor(floor, outcome).supplies) {
                written += supply.moves;
            }
            ASSERT_EQ(written, outcome.reasons[0].stepsOffered) << seed;
            ++regions;
        }
    }
    EXPECT_GT(regions, 50);
}

TEST(FloorWords, UndecidedIsAWarningThatClaimsNothing) {
    const Explanation explanation = explainFloor(example("puzzle"), Outcome{});
    EXPECT_EQ(explanation.tone, Tone::Warning);
    EXPECT_EQ(explanation.headline.english(), "UNDECIDED");
    EXPECT_THAT(wordsOf(explanation), HasSubstr("may still have a walk"));
#ifndef GRIDWALK_HAS_SAT
    EXPECT_THAT(wordsOf(explanation), HasSubstr("This build has no complete search"));
#endif
}

}  // namespace
}  // namespace gw::test
