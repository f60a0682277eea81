#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "problems/judge_cases.h"
#include "support/cases.h"
#include "support/every_problem.h"

namespace gw::test {
namespace {

// From the judges' statements, in the order of the list.
constexpr std::array leastSides{1, 1, 2, 2, 1};
constexpr std::array mostSides{100, 50, 1'000, 100, 20};
constexpr std::array mostCases{100U, 100U, 1U, 1U, 1U};

std::size_t placeOf(const CaseFormat* kind) {
    return std::ranges::find(allFormats(), kind) - allFormats().begin();
}

bool isWithinLimits(const Problem& problem, const CaseFormat* kind, int mostSide) {
    const auto [shorter, longer] = std::minmax({problem.board().rows, problem.board().columns});
    for (int row = 1; row <= problem.board().rows && !problem.joy.empty(); ++row) {
        if (const auto [low, high] = std::ranges::minmax(problem.joy.row(row)); low < 1 || high > 999) {
            return false;
        }
    }
    return kind->holds(problem) && shorter >= leastSides[placeOf(kind)] && longer > 1 &&
           longer <= std::min(mostSide, mostSides[placeOf(kind)]) &&
           problem.terrain.isFree(problem.ends.start.value()) &&
           (!problem.ends.end ||
            (problem.terrain.isFree(*problem.ends.end) && problem.ends.end != problem.ends.start));
}

TEST(JudgeInput, KeepsToTheJudgesLimitsAndTheWantedSide) {
    for (const CaseFormat* kind : allFormats()) {
        for (int seed = 0; seed < 60; ++seed) {
            const int side = std::array{2, 3, 7, 30, 5'000}[seed % 5];
            const std::vector<Problem> input = randomInput(*kind, seed, side);
            ASSERT_FALSE(input.empty());
            ASSERT_LE(input.size(), mostCases[placeOf(kind)]);
            for (const Problem& problem : input) {
                ASSERT_TRUE(isWithinLimits(problem, kind, side)) << nameOf(problem);
            }
        }
        EXPECT_TRUE(isWithinLimits(randomInput(*kind, 1, 1).front(), kind, 2));
    }
}

TEST(JudgeInput, FollowsTheSeed) {
    for (const CaseFormat* kind : allFormats()) {
        EXPECT_TRUE(randomInput(*kind, 7, std::nullopt) == randomInput(*kind, 7, std::nullopt));
        EXPECT_FALSE(randomInput(*kind, 7, std::nullopt) == randomInput(*kind, 8, std::nullopt));
    }
}

TEST(TrialPlan, KeepsToTheJudgesLimitsAndEndsAtThem) {
    for (const CaseFormat* kind : allFormats()) {
        const TrialPlan plan(*kind, true);
        const int most = mostSides[placeOf(kind)];
        for (std::size_t index = 0; index < plan.size(); ++index) {
            const Problem problem = plan[index];
            ASSERT_TRUE(isWithinLimits(problem, kind, most)) << nameOf(problem);
            ASSERT_EQ(problem.ends.loop, kind == &robotFormat() || kind == &floorFormat());
        }
        EXPECT_EQ(plan[plan.size() - 1].board(), (Board{most, most}));
    }
}

/// The start, the end or the cheapest cell.
Cell specialCellOf(const Problem& problem) {
    if (problem.joy.empty()) {
        return problem.ends.end ? *problem.ends.end : *problem.ends.start;
    }
    Cell cheapest{1, 1};
    for (int row = 1; row <= problem.board().rows; ++row) {
        const auto joys = problem.joy.row(row);
        if (const auto least = std::ranges::min_element(joys); *least < problem.joy[cheapest]) {
            cheapest = {row, static_cast<int>(least - joys.begin()) + 1};
        }
    }
    return cheapest;
}

TEST(TrialPlan, PutsTheSpecialCellOnEveryCornerAndBorderOfTheLargestBoards) {
    for (const CaseFormat* kind : allFormats()) {
        const TrialPlan plan(*kind, false);
        std::set<std::array<int, 4>> tried;
        for (std::size_t index = 0; index < plan.size(); ++index) {
            const Problem problem = plan[index];
            const Cell cell = specialCellOf(problem);
            tried.insert({problem.board().rows, problem.board().columns, cell.row, cell.column});
        }
        const int most = mostSides[placeOf(kind)];
        for (const int rows : {most - 1, most}) {
            for (const int columns : {most - 1, most}) {
                for (const Cell corner : {Cell{1, 1}, Cell{1, columns}, Cell{rows, 1}, Cell{rows, columns}}) {
                    for (const Cell cell : {corner, Cell{corner.row, corner.column == 1 ? 2 : columns - 1},
                                            Cell{corner.row == 1 ? 2 : rows - 1, corner.column}}) {
                        const bool isKingsStart = kind == &kingFormat() && cell == Cell{1, 1};
                        EXPECT_NE(tried.contains({rows, columns, cell.row, cell.column}), isKingsStart)
                            << kind->key << ' ' << rows << ' ' << columns << ' ' << cell.row << ' '
                            << cell.column;
                    }
                }
            }
        }
    }
}

TEST(TrialPlan, BeginsWithEverySmallCaseSmallestFirst) {
    // Robot: 55² starts, less 1 x 1. Route: 91² pairs, less 21² equal ends. King: 14² ends, less 16 starts.
    for (const auto& [kind, cases, side] :
         {std::tuple{&robotFormat(), 3'024U, 10}, {&routeFormat(), 7'840U, 6}, {&kingFormat(), 180U, 5}}) {
        const TrialPlan plan(*kind, false);
        std::set<std::string> different;
        Count cells = 0;
        for (std::size_t index = 0; index < cases; ++index) {
            ASSERT_TRUE(isWithinLimits(plan[index], kind, side));
            ASSERT_GE(plan[index].board().cellCount(), cells);
            cells = plan[index].board().cellCount();
            different.insert(nameOf(plan[index]));
        }
        EXPECT_EQ(different.size(), cases);
    }
}

}  // namespace
}  // namespace gw::test
