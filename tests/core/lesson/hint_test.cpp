#include "lesson/hint.h"

#include <gmock/gmock.h>

#include <map>
#include <string_view>

#include "lesson/lesson_cases.h"
#include "support/brute_force.h"
#include "support/cases.h"

namespace gw::test {
namespace {

bool leadsToARightAnswer(const Problem& rules, const Walk& walk) {
    return rules.seeksJoy() ? bruteForceBestJoy(rules, walk) == bruteForceBestJoy(rules)
                            : bruteForceCanFinish(rules, walk);
}

TEST(Hint, KeepsExactlyTheMovesFromWhichBruteForceCanFinish) {
    Random random(8);
    std::map<std::string_view, int> cutShort;
    for (const Problem& problem : seededCases()) {
        if (!problem.ends.start ||
            problem.terrain.freeColours().total() > (problem.terrain.hasDiagonals() ? 12 : 20)) {
            continue;
        }
        const Walk walk = wanderUntilStuck(problem, random);
        SCOPED_TRACE(nameOf(problem) + " " + spelledOut(walk));
        const Hint hint = *hintFor(problem, walk, {});
        ASSERT_EQ(hint.kept.has_value(), leadsToARightAnswer(problem, Walk(walk.start())));
        if (!hint.kept) {
            continue;
        }
        const Step moves = hint.kept->moveCount();
        ASSERT_EQ(hint.kept, walk.between(0, moves));
        Walk onward = *hint.kept;
        onward.goTo(hint.next.value_or(onward.end()));
        ASSERT_TRUE(leadsToARightAnswer(problem, onward));
        ASSERT_TRUE(hint.isLast || problem.seeksJoy());
        if (moves < walk.moveCount() && hint.isLast) {
            ASSERT_FALSE(leadsToARightAnswer(problem, walk.between(0, moves + 1)));
            ++cutShort[formatOf(problem).key];
        }
    }
    EXPECT_EQ(cutShort.size(), allFormats().size());
}

TEST(Hint, NamesAnotherStartWhereTheChosenOneIsFreeAndHasNoWalk) {
    const Hint hint = *hintFor(Problem{Terrain(Board{3, 3})}, Walk({1, 2}), {});
    EXPECT_EQ(colourOf(hint.kept.value().start()), Colour::Light);
}

TEST(Hint, SteersAKingOnALargeBoardAndStatesItsLimit) {
    Walk walk({1, 1});
    walk.goTo({1, 7});
    EXPECT_EQ(hintFor(kingTo({40, 40}, {40, 40}), walk, {})->kept, walk);
    EXPECT_THAT(hintFor(robotFrom({3'000, 9}, {1, 1}), walk, {}).error().message().english(),
                testing::HasSubstr("at most 2,048"));
}

}  // namespace

}  // namespace gw::test
