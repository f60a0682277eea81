#include <gtest/gtest.h>

#include "model/random.h"
#include "model/size_limits.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

void expectBothSweepsCollect(const JoyTable& joy, Count sum) {
    std::vector<Walk> walks;
    for (const Sweep sweep : {Sweep::Rows, Sweep::Columns}) {
        const Problem coaster = coasterOn(joy, sweep);
        const Walk& walk = walks.emplace_back(walkIn(solve(coaster)));
        ASSERT_EQ(faultOf(coaster, walk), std::nullopt) << nameOf(coaster);
        EXPECT_EQ(joyAlong(joy, walk), sum) << nameOf(coaster);
        EXPECT_LE(std::ssize(walk.runs()), 2 * (joy.board().rows + joy.board().columns));
    }
    EXPECT_EQ(walks[0] != walks[1], offersBothSweeps(joy.board())) << nameOf(coasterOn(joy));
}

TEST(Coaster, SumEqualsBruteForceWithTiesZerosAndStrips) {
    for (const Board board : boardsUpTo(5)) {
        for (int seed = 0; seed < 12; ++seed) {
            const JoyTable joy = randomJoy(board, seed, 0, std::array{0, 1, 3, 999}[seed % 4]);
            expectBothSweepsCollect(joy, bruteForceBestJoy(coasterOn(joy)));
        }
    }
}

TEST(Coaster, LeavesOutTheCheapestDarkCellWhereverItIs) {
    for (const Board half : boardsUpTo(6)) {
        const Board board{2 * half.rows, 2 * half.columns};
        const JoyTable withCheaperLightCell = JoyTable(board, 10).with({2, 2}, 1);
        for (const Cell cell : cellsOf(board.bounds())) {
            if (colourOf(cell) == Colour::Dark) {
                expectBothSweepsCollect(withCheaperLightCell.with(cell, 5),
                                        (10 * (board.cellCount() - 2)) + 1);
            }
        }
    }
}

TEST(Coaster, CheapestDarkCellFarFromTheGoal) {
    expectBothSweepsCollect(JoyTable({{9, 2, 9, 9}, {9, 9, 9, 9}, {9, 9, 1, 8}, {9, 9, 8, 9}}), 125);
}

TEST(Coaster, SumsBeyond32Bits) {
    const JoyTable joy = JoyTable({4, 4'096}, limits::joy).with({3, 4'000}, limits::joy - 1);
    expectBothSweepsCollect(joy, Count{limits::joy} * ((4 * 4'096) - 1));
}

}  // namespace
}  // namespace gw::test
