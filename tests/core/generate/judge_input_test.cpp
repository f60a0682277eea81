#include "generate/judge_input.h"

#include <gtest/gtest.h>

#include <set>

#include "generate/trial_plan.h"
#include "support/cases.h"

namespace gw::test {
namespace {

// From the judges' statements, in the order of ProblemKind.
constexpr std::array leastSides{1, 1, 2, 2, 1};
constexpr std::array mostSides{100, 50, 1'000, 100, 20};
constexpr std::array mostCases{100U, 100U, 1U, 1U, 1U};

bool isWithinLimits(const Problem& problem, ProblemKind kind, int mostSide) {
    const Rules rules = rulesOf(problem);
    const auto [shorter, longer] = std::minmax(rules.board.rows, rules.board.columns);
    for (int row = 1; row <= rules.board.rows && !rules.joy.empty(); ++row) {
        if (const auto [low, high] = std::ranges::minmax(rules.joy.row(row)); low < 1 || high > 999) {
            return false;
        }
    }
    return kindOf(problem) == kind && shorter >= leastSides[problem.index()] && longer > 1 &&
           longer <= std::min(mostSide, mostSides[problem.index()]) && rules.isFree(rules.start.value()) &&
           (!rules.end || (rules.isFree(*rules.end) && rules.end != rules.start));
}

TEST(JudgeInput, KeepsToTheJudgesLimitsAndTheWantedSide) {
    for (const ProblemKind kind : allProblemKinds) {
        for (int seed = 0; seed < 60; ++seed) {
            const int side = std::array{2, 3, 7, 30, 5'000}[seed % 5];
            const std::vector<Problem> input = randomInput(kind, seed, side);
            ASSERT_FALSE(input.empty());
            ASSERT_LE(input.size(), mostCases[input.front().index()]);
            for (const Problem& problem : input) {
                ASSERT_TRUE(isWithinLimits(problem, kind, side)) << nameOf(problem);
            }
        }
        EXPECT_TRUE(isWithinLimits(randomInput(kind, 1, 1).front(), kind, 2));
    }
}

TEST(JudgeInput, FollowsTheSeed) {
    for (const ProblemKind kind : allProblemKinds) {
        EXPECT_TRUE(randomInput(kind, 7, std::nullopt) == randomInput(kind, 7, std::nullopt));
        EXPECT_FALSE(randomInput(kind, 7, std::nullopt) == randomInput(kind, 8, std::nullopt));
    }
}

TEST(TrialPlan, KeepsToTheJudgesLimitsAndEndsAtThem) {
    for (const ProblemKind kind : allProblemKinds) {
        const TrialPlan plan(kind, true);
        const int most = mostSides[static_cast<std::size_t>(kind)];
        for (std::size_t index = 0; index < plan.size(); ++index) {
            const Problem problem = plan[index];
            ASSERT_TRUE(isWithinLimits(problem, kind, most)) << nameOf(problem);
            ASSERT_EQ(rulesOf(problem).loop, kind == ProblemKind::Robot || kind == ProblemKind::Floor);
        }
        EXPECT_EQ(rulesOf(plan[plan.size() - 1]).board, (Board{most, most}));
    }
}

TEST(TrialPlan, BeginsWithEverySmallCaseSmallestFirst) {
    // Robot: 55² starts, less 1 x 1. Route: 91² pairs, less 21² equal ends. King: 14² ends, less 16 starts.
    for (const auto& [kind, cases, side] : {std::tuple{ProblemKind::Robot, 3'024U, 10},
                                            {ProblemKind::Route, 7'840U, 6},
                                            {ProblemKind::King, 180U, 5}}) {
        const TrialPlan plan(kind, false);
        std::set<std::string> different;
        Count cells = 0;
        for (std::size_t index = 0; index < cases; ++index) {
            ASSERT_TRUE(isWithinLimits(plan[index], kind, side));
            ASSERT_GE(rulesOf(plan[index]).board.cellCount(), cells);
            cells = rulesOf(plan[index]).board.cellCount();
            different.insert(nameOf(plan[index]));
        }
        EXPECT_EQ(different.size(), cases);
    }
}

}  // namespace
}  // namespace gw::test
