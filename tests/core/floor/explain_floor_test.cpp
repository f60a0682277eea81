
#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "engines/links/solve_floor.h"
#include "floor/floor_cases.h"
#include "model/random.h"
#include "problems/robot/floor/random_floor.h"
#include "support/every_problem.h"
#include "support/explanations.h"
#include "support/naive_walk.h"
#include "tasks/tasks.h"

namespace gw::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Problem example(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(GRIDWALK_EXAMPLES "/floor-" + name + ".txt").rdbuf();
    return floorOf(text.str());
}

Problem loopOn(const std::string& text) {
    Problem floor = floorOf(text);
    floor.ends.loop = true;
    return floor;
}

std::string wordsFor(const Problem& floor) {
    return wordsOf(explainFloor(floor, solveFloor(floor, {})));
}

TEST(FloorExamples, EachProofExampleGivesTheReasonInItsName) {
    for (const char* key : {"disconnected", "colour", "dead-ends", "cut", "region", "search"}) {
        const Answer answer = solveFloor(example(key), {});
        ASSERT_EQ(answer.verdict(), Verdict::Impossible) << key;
        EXPECT_EQ(keyOf(answer.reasons().front().kind), key);
    }
}

TEST(FloorExamples, TheWarehouseAndThePuzzleHaveAWalk) {
    for (const char* name : {"warehouse", "puzzle"}) {
        const Problem floor = example(name);
        const Answer answer = solveFloor(floor, {});
        ASSERT_EQ(answer.verdict(), Verdict::Solved) << name;
        EXPECT_EQ(faultOf(floor, *answer.walk()), std::nullopt);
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

TEST(FloorWords, ColoursSayByHowMuchOneLeadsAndWhatAWalkAllows) {
    EXPECT_THAT(
        wordsFor(example("colour")),
        HasSubstr(
            "32 dark cells outnumber 30 light by 2. A walk can hold only one more dark cell than light."));
    EXPECT_THAT(
        wordsFor(floorOf(".S/#.")),
        HasSubstr("2 light cells outnumber 1 dark by 1. A walk from a dark start cannot hold more light"));
    EXPECT_THAT(wordsFor(floorOf(".E/#.")), HasSubstr("A walk to a dark end cannot"));
    EXPECT_THAT(
        wordsFor(floorOf("S../.#./..E")),
        HasSubstr("There are 4 dark cells and 4 light. A walk between two light cells must hold one more"));
    EXPECT_THAT(wordsFor(loopOn("../#.")), HasSubstr("by 1. A loop holds as many"));
}

TEST(FloorWords, WrongColoursAreMarkedOnTheBoardByCountingBoth) {
    const Explanation mutilated = explainFloor(example("colour"), solve(example("colour")));
    EXPECT_THAT(cellsMarked(mutilated, MarkStyle::Lost), testing::ElementsAre(Cell{8, 7}));
    EXPECT_EQ(mutilated.badges.size(), 62U);
    EXPECT_EQ(std::ranges::find(mutilated.badges, Cell{8, 7}, &Badge::cell)->number, 32);
}

TEST(FloorWords, EachProofHasItsOwnNumbers) {
    EXPECT_THAT(wordsFor(example("disconnected")), HasSubstr("ringed cell (1, 1) to the 6 hatched cells"));
    EXPECT_THAT(wordsFor(example("dead-ends")),
                AllOf(HasSubstr("2 ringed cells are dead ends"), HasSubstr("begins at (3, 7)")));
    EXPECT_THAT(wordsFor(loopOn("..#")), HasSubstr("ringed cell (1, 1) has only one free neighbour"));
    EXPECT_THAT(wordsFor(example("cut")), HasSubstr("(3, 4) is the only way into 2 separate hatched parts"));
    EXPECT_THAT(wordsFor(example("region")), AllOf(HasSubstr("4 ringed cells need 8 ways"),
                                                   HasSubstr("4 dotted neighbours offer only 7")));
    EXPECT_THAT(wordsFor(example("search")), HasSubstr("At cell 3 they close a ring of only 6 cells"));
    EXPECT_THAT(wordsFor(example("no-short-proof")),
                HasSubstr("ruled out every way to join its 37 free cells"));
}

TEST(FloorWords, TheNumbersWrittenOnARegionsNeighboursAddUpToWhatItSays) {
    Random random(4);
    int regions = 0;
    for (int seed = 0; seed < 4'000; ++seed) {
        const Cell start = random.cellOf({8, 8});
        const Problem floor{Terrain(scatteredFloor({8, 8}, seed, 8, start)),
                            {start, std::nullopt, seed % 3 == 0}};
        const Answer answer = solveFloor(floor, {});
        if (answer.verdict() == Verdict::Impossible && answer.reasons()[0].kind == ReasonKind::Region &&
            answer.reasons()[0].pivots.size() > 1) {
            const Count written = sumOfBadges(explainFloor(floor, answer), BadgeStyle::Offered);
            ASSERT_EQ(written, answer.reasons()[0].stepsOffered) << seed;
            ++regions;
        }
    }
    EXPECT_GT(regions, 50);
}

TEST(FloorWords, UndecidedIsAWarningThatClaimsNothing) {
    const Explanation explanation = explainFloor(example("puzzle"), Answer{});
    EXPECT_EQ(explanation.tone, Tone::Warning);
    EXPECT_EQ(explanation.headline.english(), "UNDECIDED");
    EXPECT_THAT(wordsOf(explanation), HasSubstr("may still have a walk"));
#ifndef GRIDWALK_HAS_SAT
    EXPECT_THAT(wordsOf(explanation), HasSubstr("This build has no complete search"));
#endif
}

}  // namespace
}  // namespace gw::test
