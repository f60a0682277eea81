#include "engines/links/solve_floor.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <thread>

#include "floor/floor_cases.h"
#include "floor/proof_check.h"
#include "problems/robot/floor/random_floor.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/explanations.h"
#include "support/naive_walk.h"
#include "support/warehouse.h"

namespace gw::test {
namespace {

using testing::AssertionFailure;
using testing::AssertionResult;
using testing::AssertionSuccess;

/// Long enough that no verdict depends on the machine.
const SolveOptions patient{.timeLimit = std::chrono::hours(1)};

std::optional<std::string> faultOfProof(const Problem& floor, const Answer& answer) {
    const Reason& reason = answer.reasons().front();
    const Explanation explanation = explainFloor(floor, answer);
    if (reason.kind != ReasonKind::Search && !marksProve(floor, reason.kind, explanation)) {
        return "the marks prove nothing";
    }
    // Trying every cell as a cut is too slow for large floors, and nothing is simpler than two rooms.
    const bool compare = floor.board().cellCount() <= 256 && reason.kind != ReasonKind::Disconnected;
    const std::optional<ReasonKind> simplest = compare ? simplestPlainReason(floor) : std::nullopt;
    if (answer.reasons().size() != 1 || (simplest && simplest != reason.kind)) {
        return "not just the simplest proof";
    }
    if (reason.kind == ReasonKind::Region) {
        const StepCounts steps = stepsOfRegion(floor, explanation);
        if (steps.needed != reason.stepsNeeded || steps.offered != reason.stepsOffered) {
            return "wrong counts of steps";
        }
    }
    return std::nullopt;
}

/// A walk is replayed, a proof is verified, and on a small floor brute force has the last word.
AssertionResult isRight(const Problem& floor, const Answer& answer) {
    std::optional<std::string> fault;
    if (answer.verdict() == Verdict::Solved) {
        fault = faultOf(floor, *answer.walk());
    } else if (floor.board().cellCount() <= 36 && bruteForceHasWalk(floor)) {
        fault = "it has a walk";
    } else if (answer.verdict() == Verdict::Impossible) {
        fault = faultOfProof(floor, answer);
    } else {
        fault = "undecided";
    }
    return fault ? AssertionFailure() << *fault << ": " << drawingOf(floor) : AssertionSuccess();
}

AssertionResult solves(const Problem& floor) {
    const Answer answer = solveFloor(floor, patient);
    if (answer.verdict() != Verdict::Solved) {
        return AssertionFailure() << "no walk found: " << drawingOf(floor);
    }
    return isRight(floor, answer);
}

/// Bit N blocks the Nth cell.
FloorPlan planOfBits(Board board, unsigned bits) {
    std::vector<FloorPlan::Row> rows(board.rows);
    for (const Cell cell : cellsOf(board.bounds())) {
        rows[cell.row - 1].push_back(((bits >> board.indexOf(cell)) & 1U) != 0 ? Tile::Blocked : Tile::Free);
    }
    return FloorPlan(std::move(rows));
}

/// Each free cell, and no choice.
std::vector<std::optional<Cell>> choicesOn(const FloorPlan& plan) {
    std::vector<std::optional<Cell>> choices{std::nullopt};
    std::ranges::copy_if(cellsOf(plan.board().bounds()), std::back_inserter(choices),
                         [&](Cell cell) { return plan[cell] == Tile::Free; });
    return choices;
}

TEST(FloorSolver, EveryFourByFourFloorFromEveryStart) {
    for (unsigned bits = 0; bits < 0xFFFF; ++bits) {
        const FloorPlan plan = planOfBits({4, 4}, bits);
        for (const std::optional<Cell> start : choicesOn(plan)) {
            const Problem floor{Terrain(plan), {.start = start}};
            ASSERT_TRUE(isRight(floor, solveFloor(floor, patient)));
        }
    }
}

TEST(FloorSolver, EveryTinyFloorWithEveryPairOfEndsAndAsALoop) {
    for (const Board board : {Board{1, 1}, Board{1, 5}, Board{4, 1}, Board{2, 4}, Board{3, 3}}) {
        for (unsigned bits = 0; bits + 1 < 1U << board.cellCount(); ++bits) {
            const FloorPlan plan = planOfBits(board, bits);
            for (const std::optional<Cell> start : choicesOn(plan)) {
                const Problem loop{Terrain(plan), {.start = start, .loop = true}};
                ASSERT_TRUE(isRight(loop, solveFloor(loop, patient)));
                for (const std::optional<Cell> end : choicesOn(plan)) {
                    const Problem floor{Terrain(plan), {.start = start, .end = end}};
                    ASSERT_TRUE(isRight(floor, solveFloor(floor, patient)));
                }
            }
        }
    }
}

/// Solves seeded floors whose colours fit, and counts them by the key of their reason.
std::map<std::string_view, int> tallyOfSeededFloors(int count, int leastSide, int mostSide, int mostPercent,
                                                    int mostWalls = 0) {
    constexpr int mostWordsOnCard = 70;
    std::map<std::string_view, int> tally;
    Random random(mostSide);
    while (count > 0 && !testing::Test::HasFailure()) {
        const Board board{random.between(leastSide, mostSide), random.between(leastSide, mostSide)};
        const Problem unwalled = anyFloor(board, random.between(2, mostPercent), random);
        const Problem floor =
            mostWalls > 0 ? withWalls(unwalled, random.between(3, mostWalls), random) : unwalled;
        const Answer answer = solveFloor(floor, patient);
        const std::string_view key = answer.reasons().empty() ? "none" : keyOf(answer.reasons().front().kind);
        if (++tally[key] > 200 && key == "colour") {
            continue;
        }
        --count;
        EXPECT_TRUE(isRight(floor, answer));
        const std::string words = wordsOf(explainFloor(floor, answer));
        EXPECT_LT(std::ranges::count(words, ' '), mostWordsOnCard) << words;
        EXPECT_EQ(words.find_first_of("%{}"), std::string::npos) << words;
    }
    return tally;
}

TEST(FloorSolver, SeededFloorsWithWallsAgreeWithBruteForce) {
    auto tally = tallyOfSeededFloors(5'000, 2, 6, 6, 20);
    for (const char* key : {"none", "disconnected", "colour", "dead-ends", "cut", "region", "search"}) {
        EXPECT_GT(tally[key], 5) << key;
    }
    EXPECT_GT(tallyOfSeededFloors(150, 8, 16, 2, 6)["none"], 20);
}

TEST(FloorSolver, SeededFloorsUpToSixBySixAgreeWithBruteForce) {
    auto tally = tallyOfSeededFloors(6'000, 3, 6, 25);
    for (const char* key : {"none", "same-cell", "disconnected", "colour", "dead-ends", "cut", "region"}) {
        EXPECT_GE(tally[key], 20) << key;
    }
    EXPECT_GT(tally["search"], 0);
}

TEST(FloorSolver, LargerSeededFloorsGetAWalkOrAProofThatHolds) {
    auto tally = tallyOfSeededFloors(1'200, 8, 16, 12);
    EXPECT_GE(tally["none"], 100);
    EXPECT_GE(tally["region"], 100);
    EXPECT_LT(tally["search"] * 10, tally["region"]);
}

TEST(FloorSolver, SolvesWalkableFloorsWithEveryKindOfEnd) {
    for (const int percent : {1, 5, 12, 16, 20, 40}) {
        Problem floor = walkableFloor({90, 101}, percent, percent);
        EXPECT_TRUE(solves(floor));
        floor.ends.loop = true;
        EXPECT_TRUE(solves(floor));
        EXPECT_TRUE(solves({floor.terrain}));
        EXPECT_TRUE(solves({floor.terrain, {.end = floor.ends.start}}));
    }
}

TEST(FloorSolver, BringsTheFreeEndToAFarPocket) {
    // Below the floor, a room behind a corridor. The walk has to finish there.
    constexpr int side = 60;
    FloorPlan plan = FloorPlan({side, side}, Tile::Free).resized({side + 4, side}, Tile::Blocked);
    for (const Cell cell : cellsOf(Area{{side + 1, 30, side + 2, 30}, {side + 3, 30, side + 4, 31}})) {
        plan = plan.with(cell, Tile::Free);
    }
    EXPECT_TRUE(solves({Terrain(plan), {.start = Cell{1, 2}}}));
    EXPECT_TRUE(solves({Terrain(plan)}));
}

TEST(FloorSolver, ProvesARegionThatIsHalfTheFloor) {
    // Two halves joined by two doors. One lacks dark cells and the other light ones.
    std::vector<FloorPlan::Change> blocked;
    for (int row = 1; row <= 40; ++row) {
        blocked.emplace_back(Cell{row, 31}, row == 20 || row == 21 ? Tile::Free : Tile::Blocked);
        if (row % 6 == 5) {
            blocked.emplace_back(Cell{row, 10}, Tile::Blocked);
            blocked.emplace_back(Cell{row, 51}, Tile::Blocked);
        }
    }
    const Problem floor{Terrain(FloorPlan({40, 61}, Tile::Free).with(blocked))};
    const Answer answer = solveFloor(floor, patient);
    ASSERT_EQ(answer.verdict(), Verdict::Impossible);
    EXPECT_EQ(answer.reasons().front().kind, ReasonKind::Region);
    EXPECT_TRUE(isRight(floor, answer));
}

TEST(FloorSolver, KeepsARegionSmallOnALargeFloor) {
    // Two obstacles starve the corner. The other two only balance the colours.
    const std::vector<FloorPlan::Change> blocked{{{1, 4}, Tile::Blocked},
                                                 {{3, 2}, Tile::Blocked},
                                                 {{40, 40}, Tile::Blocked},
                                                 {{50, 60}, Tile::Blocked}};
    const Problem floor{Terrain(FloorPlan({80, 80}, Tile::Free).with(blocked)), {.loop = true}};
    const Answer answer = solveFloor(floor, patient);
    ASSERT_EQ(answer.verdict(), Verdict::Impossible);
    EXPECT_EQ(answer.reasons().front().kind, ReasonKind::Region);
    EXPECT_LE(answer.reasons().front().pivots.size(), 5U);
    EXPECT_TRUE(isRight(floor, answer));
}

TEST(FloorSolver, DecidesAFloorOnWhichThousandsOfCellsLackALink) {
    EXPECT_TRUE(solves(walkableFloor({220, 220}, 1, 10)));

    // Pillars take light cells from the left half and as many dark ones from the right.
    std::vector<Cell> pillars;
    for (const Cell cell : cellsOf(CellRect{2, 2, 158, 78})) {
        if (cell.row % 3 == 0 && cell.column % 3 == 0 && colourOf(cell) == Colour::Light) {
            pillars.insert(pillars.end(), {cell, Cell{cell.row, 161 - cell.column}});
        }
    }
    const Problem floor{Terrain(Board{160, 160}).with(pillars, Tile::Blocked)};
    const Answer answer = solveFloor(floor, patient);
    ASSERT_EQ(answer.verdict(), Verdict::Impossible);
    EXPECT_EQ(answer.reasons().front().kind, ReasonKind::Region);
    EXPECT_TRUE(isRight(floor, answer));
}

TEST(FloorSolver, DecidesFourRoomsInARing) {
    // With doors one cell wide, these turn on the colours of whole rooms, which SAT cannot count.
    Random random(5);
    int searched = 0;
    for (int tried = 0; tried < 200; ++tried) {
        std::vector<FloorPlan::Change> changes;
        for (const Cell cell : cellsOf(Area{{13, 1, 13, 24}, {1, 13, 24, 13}})) {
            changes.emplace_back(cell, Tile::Blocked);
        }
        for (const int first : {1, 14}) {
            changes.emplace_back(Cell{13, first + random.between(0, 10)}, Tile::Free);
            changes.emplace_back(Cell{first + random.between(0, 10), 13}, Tile::Free);
        }
        const Problem floor{Terrain(FloorPlan({24, 24}, Tile::Free).with(changes))};
        const Answer answer = solveFloor(floor, patient);
        ASSERT_TRUE(isRight(floor, answer));
        searched += !answer.walk() && answer.reasons().front().kind == ReasonKind::Search ? 1 : 0;
    }
    EXPECT_GT(searched, 0);
}

TEST(FloorSolver, AWarehouseIsCleanedInLongRuns) {
    const Problem floor{Terrain(warehouseFloor({102, 110}, {2, 10})), {.start = Cell{1, 1}}};
    const Answer answer = solveFloor(floor, patient);
    ASSERT_TRUE(answer.walk() && isRight(floor, answer));
    EXPECT_GT(answer.walk()->moveCount(), 5 * std::ssize(answer.walk()->runs()));
}

TEST(FloorSolver, ALongCorridorNeedsNoDeepStack) {
    std::vector<FloorPlan::Row> rows(601, FloorPlan::Row(600, Tile::Free));
    for (std::size_t row = 1; row < rows.size(); row += 2) {
        std::ranges::fill(rows[row], Tile::Blocked);
        (row % 4 == 1 ? rows[row].back() : rows[row].front()) = Tile::Free;
    }
    EXPECT_TRUE(solves({Terrain(FloorPlan(std::move(rows)))}));
}

TEST(FloorSolver, TheWalkDoesNotDependOnTheTimeLimitOrTheThread) {
    const Problem floor = walkableFloor({120, 120}, 7, 15);
    Progress progress;
    Answer other;
    std::thread([&] { other = solveFloor(floor, {std::chrono::hours(9), &progress}); }).join();
    ASSERT_TRUE(other.walk());
    EXPECT_EQ(walkIn(other), walkIn(solveFloor(floor, patient)));
    EXPECT_EQ(progress.fraction(), 1.0);
}

TEST(FloorSolver, NoTimeOrACancelGivesUndecidedAndNeverImpossible) {
    Progress cancelled;
    cancelled.cancel();
    for (const Problem& floor : {floorOf("S./.#"), floorOf("S#/#.")}) {
        for (const SolveOptions& options :
             {SolveOptions{.timeLimit = std::chrono::seconds(0)}, SolveOptions{.progress = &cancelled}}) {
            const Answer answer = solveFloor(floor, options);
            EXPECT_EQ(answer.verdict(), Verdict::Undecided);
            EXPECT_TRUE(answer.reasons().empty() && !answer.walk());
        }
    }
}

}  // namespace
}  // namespace gw::test
