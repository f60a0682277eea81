#include <gmock/gmock.h>

#include <map>
#include <set>

#include "floor/floor_cases.h"
#include "model/walk_index.h"
#include "problems/problems.h"
#include "problems/robot/floor/random_floor.h"
#include "problems/wish.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"
#include "text/write.h"

namespace gw::test {
namespace {

Problem withGoal(const Problem& problem, Goal goal, double effort = 1) {
    return problem.with(*Wish{.goal = goal, .effort = effort}.task());
}

/// The cells that the walk visits, or 0 where it breaks a rule.
Count cellsVisitedBy(const Walk& walk, const Problem& rules) {
    std::set<Cell> cells;
    for (Step step = 0; step <= walk.moveCount(); ++step) {
        cells.insert(walk.cellAt(step));
    }
    const bool keepsEnds = rules.ends.start.value_or(walk.start()) == walk.start() &&
                           rules.ends.end.value_or(walk.end()) == walk.end() &&
                           (!rules.ends.loop || walk.start() == walk.end());
    bool isLawful = rules.mayRepeat() ? rules.terrain.isFree(walk.start()) : !unlawfulMoveOf(rules, walk);
    for (Step step = 0; step < walk.moveCount(); ++step) {
        isLawful = isLawful && mayStep(rules, walk.cellAt(step), walk.cellAt(step + 1));
    }
    return keepsEnds && isLawful ? std::ssize(cells) : 0;
}

/// The least loss, or nothing where there is no walk.
std::optional<Count> leastLossOf(const Problem& rules) {
    if (!rules.mayRepeat()) {
        const Count cells = bruteForceLongest(rules);
        return cells > 0 ? std::optional(rules.terrain.freeColours().total() - cells) : std::nullopt;
    }
    const auto best = bruteForceCover(rules);
    return best ? std::optional(best->second + (rules.ends.loop && best->second > 0 ? 0 : 1) - best->first)
                : std::nullopt;
}

void expectHonest(const Answer& outcome, const Problem& rules, Count least) {
    const Merit merit = outcome.merit().value();
    const Step moves = outcome.walk()->moveCount();
    EXPECT_EQ(cellsVisitedBy(*outcome.walk(), rules), merit.cells);
    EXPECT_EQ(merit.loss, rules.mayRepeat() ? moves + (rules.ends.loop && moves > 0 ? 0 : 1) - merit.cells
                                            : rules.terrain.freeColours().total() - merit.cells);
    EXPECT_LE(merit.bound, least);
    if (rules.mayRepeat()) {
        EXPECT_EQ(merit.cells + cellCount(outcome.found()->unreachable), rules.terrain.freeColours().total());
    }
}

Judgement judgementOn(const Problem& problem, const CaseFormat& format, const std::string& answer) {
    MemorySource source(answer);
    Judgement last;
    judgeEach(examOn(std::span(&problem, 1), &format), source, {},
              [&](Judgement one) { last = std::move(one); });
    return last;
}

void expectOptimal(const Problem& problem, const CaseFormat& format) {
    const std::optional<Count> least = leastLossOf(problem);
    // The interim answers carry the bound from counting, before any search has raised it.
    const Answer outcome = solve(
        problem, {.onBetter = [&](const Answer& interim) { expectHonest(interim, problem, least.value()); }});
    ASSERT_EQ(outcome.verdict(), least ? Verdict::Solved : Verdict::Impossible);
    if (least) {
        expectHonest(outcome, problem, *least);
        EXPECT_EQ(outcome.merit()->loss, *least);
        EXPECT_TRUE(outcome.merit()->isProvenBest());
    }
    StringSink answer;
    writeAnswer(questionOf(problem, &format), outcome, answer);
    EXPECT_EQ(judgementOn(problem, format, answer.text()).grade, Grade::Accepted) << answer.text();
    const Lesson lesson = lessonOn(problem, outcome);
    EXPECT_EQ(lesson[lesson.size() - 2].title.english(), explain(problem, outcome).headline.english());
}

class Goals : public testing::TestWithParam<Goal> {};

TEST_P(Goals, EqualBruteForceOnSmallFloors) {
    Random random(13);
    for (int round = 0; round < 600 && !HasFailure(); ++round) {
        const Board board = round % 8 == 0 ? Board{5, 5} : Board{random.between(1, 5), random.between(1, 5)};
        const Problem floor = anyFloor(board, random.between(board.cellCount() > 20 ? 12 : 0, 40), random);
        SCOPED_TRACE(drawingOf(floor));
        Problem problem = floor;
        // Without effort, it is the exact search alone that must find the best.
        problem = withGoal(problem, GetParam(), round % 2 == 0 ? 0.0 : 0.02);
        expectOptimal(problem, floorFormat());
    }
}

TEST_P(Goals, EqualBruteForceAmongWalls) {
    Random random(21);
    for (int round = 0; round < 600 && !HasFailure(); ++round) {
        const Problem unwalled =
            anyFloor({random.between(1, 4), random.between(1, 5)}, random.between(0, 15), random);
        const Problem floor = withWalls(unwalled, random.between(5, 30), random);
        SCOPED_TRACE(drawingOf(floor));
        expectOptimal(withGoal(floor, GetParam(), round % 2 == 0 ? 0.0 : 0.02), floorFormat());
    }
}

TEST_P(Goals, EqualBruteForceOnPlainBoards) {
    for (const Board board : boardsUpTo(7, 15)) {
        for (const Cell start : cellsOf(board.bounds())) {
            for (Problem problem : Problems{robotFrom(board, start), robotFrom(board, start, true),
                                            routeBetween(board, start, board.clamped({2, 2})),
                                            Problem{Terrain(board), {.end = start}}}) {
                SCOPED_TRACE(nameOf(problem));
                problem = withGoal(problem, GetParam(), 0.01);
                expectOptimal(problem, formatOf(problem));
                ASSERT_FALSE(HasFailure());
            }
        }
    }
}

TEST_P(Goals, ImproveLargerFloorsLawfullyAndAlwaysAlike) {
    Random random(14);
    Count firstLosses = 0;
    Count lastLosses = 0;
    for (int round = 0; round < 40; ++round) {
        Problem floor = anyFloor({random.between(8, 24), random.between(8, 24)},
                                 round < 24 ? random.between(5, 25) : 3, random);
        floor = round < 24 ? floor : withWalls(floor, 15, random);
        SCOPED_TRACE(drawingOf(floor));
        Problem problem = floor;
        problem = withGoal(problem, GetParam(), 0.02);
        const Answer first = solve(problem, {.timeLimit = {}});
        const Answer last = solve(problem);
        if (last.merit()) {
            expectHonest(first, problem, last.merit()->loss);
            expectHonest(last, problem, last.merit()->loss);
            EXPECT_EQ(walkIn(solve(problem)), walkIn(last));
            firstLosses += first.merit()->loss - last.merit()->bound;
            lastLosses += last.merit()->loss - last.merit()->bound;
        }
    }
    EXPECT_LT(3 * lastLosses, firstLosses);
}

TEST_P(Goals, GiveAWalkOverEveryCellOnceWhereThereIsOne) {
    const Problem floor = walkableFloor({60, 60}, 4, 15);
    EXPECT_EQ(faultOf(floor, walkIn(solve(withGoal(floor, GetParam(), 0)))), std::nullopt);
}

TEST_P(Goals, AreBuiltDirectlyOnTheLargestBoard) {
    const Answer outcome = solve(withGoal(robotFrom({9'999, 9'999}, {5'000, 3}), GetParam()));
    EXPECT_EQ(outcome.merit()->loss, 1);
    EXPECT_EQ(outcome.walk()->moveCount(), (9'999 * 9'999) - (GetParam() == Goal::Cover ? 0 : 2));
    EXPECT_TRUE(refusalOf(withGoal(robotFrom({9'999, 9'999}, {1, 1}, true), GetParam())));
    EXPECT_FALSE(refusalOf(withGoal(robotFrom({9'998, 9'999}, {1, 1}, true), GetParam())));
}

INSTANTIATE_TEST_SUITE_P(Both, Goals, testing::Values(Goal::Cover, Goal::Longest));

TEST(LongestWalk, IsProvenOnANarrowFloorAndAsLongAsALoopAsWithAFreeEnd) {
    const Problem narrow{scatteredFloor({30, 5}, 1, 20, {1, 1}), {}, {}, Longest{0}};
    EXPECT_TRUE(solve(narrow).merit().value().isProvenBest());

    Problem wide{scatteredFloor({60, 60}, 2, 15, {30, 30}), {Cell{30, 30}}, {}, Longest{0}};
    const Count withAFreeEnd = solve(wide).merit().value().loss;
    wide.ends.loop = true;
    EXPECT_LT(solve(wide).merit().value().loss, 2 * withAFreeEnd);
}

TEST(GoalCheck, AcceptsWhatIsAsGoodAndElseGivesBothFigures) {
    using testing::HasSubstr;
    const auto summary = [](const char* floor, Goal goal, const char* answer) {
        const Judgement judgement = judgementOn(withGoal(floorOf(floor), goal), floorFormat(), answer);
        return (judgement.grade == Grade::Accepted ? "ok " : "no ") + judgement.summary.english();
    };
    EXPECT_THAT(summary(".S...#.", Goal::Cover, "LRRRR"),
                HasSubstr("ok The walk covers 5 cells in 5 moves, with 1 repeat."));
    EXPECT_THAT(summary(".S...#.", Goal::Cover, "RRRLLLL"),
                HasSubstr("no The walk covers 5 cells in 7 moves, with 3 repeats. Gridwalk's own has 1 "
                          "repeat, in 5 moves."));
    EXPECT_THAT(summary(".S...#.", Goal::Cover, "RRR"), HasSubstr("left (1, 1) unvisited"));
    EXPECT_THAT(summary(".S...#.", Goal::Cover, "IMPOSSIBLE"), HasSubstr("but a walk exists"));
    EXPECT_THAT(summary("..#...", Goal::Cover, "1 1\nR"),
                HasSubstr("no The walk covers a room of 2 cells, but the largest has 3."));
    EXPECT_THAT(
        summary(".S...#.", Goal::Longest, "L"),
        HasSubstr("no The walk visits 2 cells and leaves out 4. Gridwalk's own visits 4 and leaves out 2."));
    EXPECT_THAT(summary(".S...#.", Goal::Longest, "LRRRR"), HasSubstr("no Move 2 came back"));
}

TEST(WalkWithRepeats, IsIndexedByEveryVisit) {
    Random random(15);
    for (int round = 0; round < 200; ++round) {
        const Board board = round % 2 == 0 ? Board{4, 5} : Board{30, 40};
        Walk walk(random.cellOf(board));
        for (int run = 0; run < 25; ++run) {
            const Cell to = random.cellOf(board);
            walk.goTo(run % 2 == 0 ? Cell{to.row, walk.end().column} : Cell{walk.end().row, to.column});
        }
        std::map<Cell, std::vector<Step>> steps;
        for (Step step = 0; step <= walk.moveCount(); ++step) {
            steps[walk.cellAt(step)].push_back(step);
        }
        const WalkIndex index(board, walk, true);
        for (const Cell cell : cellsOf(board.bounds())) {
            ASSERT_EQ(index.stepsAt(cell, true), steps[cell]);
        }
        int moves = 0;
        index.forEachRunIn(board.bounds(), [&](const gw::Run& run) { moves += run.length; });
        ASSERT_EQ(moves, walk.moveCount());
    }
}

}  // namespace
}  // namespace gw::test
