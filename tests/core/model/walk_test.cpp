#include "model/walk.h"

#include <gtest/gtest.h>

#include <map>

#include "model/random.h"
#include "model/walk_index.h"

namespace gw {
namespace {

/// Wanders by king's moves until it is stuck, and lists the cells it passed.
std::vector<Cell> wander(Board board, Random& random, int longestRun) {
    std::vector<Cell> cells{random.cellOf(board)};
    for (int tries = 0; tries < 300; ++tries) {
        const Direction direction = allDirections[random.between(0, random.chance(80) ? 3 : 7)];
        for (int left = random.between(1, longestRun); left > 0; --left) {
            const Cell next = moved(cells.back(), direction);
            if (board.contains(next) && std::ranges::find(cells, next) == cells.end()) {
                cells.push_back(next);
            }
        }
    }
    return cells;
}

Walk walkThrough(const std::vector<Cell>& cells) {
    Walk walk(cells.front());
    for (const Cell cell : cells) {
        walk.goTo(cell);
    }
    return walk;
}

template <typename Check>
void forSeededWalks(const Check& check) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Board board{random.between(1, 40), random.between(1, 40)};
        const std::vector<Cell> cells = wander(board, random, round % 2 == 0 ? 2 : 30);
        check(WalkIndex(board, walkThrough(cells)), cells, random);
    }
}

Step naiveStep(const std::vector<Cell>& cells, Cell cell) {
    const auto found = std::ranges::find(cells, cell);
    return found == cells.end() ? WalkIndex::unvisited : static_cast<Step>(found - cells.begin());
}

TEST(Walk, JoinsMovesThatGoOnStraight) {
    Walk walk({2, 2});
    walk.go(Direction::Right, 2);
    walk.go(Direction::Down, 0);
    walk.go(Direction::Right);
    walk.goTo({4, 3});
    EXPECT_EQ(walk.runCount(), 2U);
    EXPECT_EQ(walk.moveCount(), 5);
    EXPECT_EQ(walk.directionAfter(3), Direction::DownLeft);
}

TEST(Walk, FindsEachStepForwardsBackwardsAndTruncated) {
    forSeededWalks([](const WalkIndex& index, const std::vector<Cell>& cells, Random& random) {
        const Walk back = index.walk().reversed();
        for (Step step = 0; step < std::ssize(cells); ++step) {
            ASSERT_EQ(index.walk().cellAt(step), cells[step]);
            ASSERT_EQ(back.cellAt(back.moveCount() - step), cells[step]);
        }
        const Step kept = random.between(0, back.moveCount());
        Walk shorter = index.walk();
        shorter.truncate(kept);
        ASSERT_EQ(shorter, walkThrough({cells.begin(), cells.begin() + kept + 1}));
    });
}

TEST(Walk, ACopyKeepsItsRunsWhateverBecomesOfTheOther) {
    const Walk first = walkThrough({{1, 1}, {1, 3}, {2, 3}, {2, 1}});
    Walk shorter = first;
    shorter.truncate(4);
    Walk longer = shorter;
    longer.go(Direction::Down);
    shorter.truncate(1);
    EXPECT_EQ(first, walkThrough({{1, 1}, {1, 3}, {2, 3}, {2, 1}}));
    EXPECT_EQ(longer, walkThrough({{1, 1}, {1, 3}, {2, 3}, {2, 2}, {3, 2}}));
    EXPECT_EQ(shorter, walkThrough({{1, 1}, {1, 2}}));
}

TEST(WalkIndex, AgreesWithAScanAtEveryCellAndStride) {
    forSeededWalks([](const WalkIndex& index, const std::vector<Cell>& cells, Random& random) {
        const Board board = index.board();
        const int first = random.between(1, board.columns);
        const int stride = random.between(1, 3);
        const int count = ((board.columns - first) / stride) + 1;
        WalkIndex::RowReader reader(index, first, stride, count);
        for (int row = 1; row <= board.rows; row += stride) {
            const auto steps = reader.read(row);
            for (int at = 0; at < count; ++at) {
                const Cell cell{row, first + (at * stride)};
                ASSERT_EQ(steps[at], naiveStep(cells, cell));
                ASSERT_EQ(index.stepAt(cell).value_or(WalkIndex::unvisited), steps[at]);
            }
        }
    });
}

TEST(WalkIndex, PassesEachMoveIntoARectangleOnce) {
    forSeededWalks([](const WalkIndex& index, const std::vector<Cell>& cells, Random& random) {
        const CellRect rect = CellRect::spanning(random.cellOf(index.board()), random.cellOf(index.board()));
        std::map<Step, int> seen;
        index.forEachRunIn(rect, [&](const gw::Run& run) {
            EXPECT_EQ(run.from, cells[run.firstStep]);
            EXPECT_EQ(run.to(), cells[run.lastStep()]);
            for (Step step = run.firstStep + 1; step <= run.lastStep(); ++step) {
                ++seen[step];
            }
        });
        for (Step step = 1; step < std::ssize(cells); ++step) {
            ASSERT_EQ(seen[step], rect.contains(cells[step]) ? 1 : 0);
        }
    });
}

TEST(WalkIndex, FindsEveryStepOfLinesWithManyRunsSpreadEvenlyOrNot) {
    Random random(3);
    for (const int longestWave : {1, 2, 30}) {
        Walk walk({1, 1});
        for (int wave = 0; wave < 80; ++wave) {
            walk.go(wave % 2 == 0 ? Direction::Down : Direction::Up);
            walk.go(Direction::Right, wave < 50 ? 1 : random.between(1, longestWave));
        }
        const WalkIndex index({2, 1'100}, walk);
        for (Step step = 0; step <= walk.moveCount(); ++step) {
            ASSERT_EQ(index.stepAt(walk.cellAt(step)), step);
        }
        EXPECT_FALSE(index.stepAt({2, 1'100}));
    }
}

TEST(WalkIndex, KeepsTheFirstStepAndEveryMoveOfAWalkThatRepeatsCells) {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const Board board{random.between(1, 9), random.between(2, 9)};
        std::vector<Cell> cells{random.cellOf(board)};
        for (int tries = 0; tries < 60; ++tries) {
            if (const Cell next = moved(cells.back(), allDirections[random.between(0, 4)]);
                board.contains(next)) {
                cells.push_back(next);
            }
        }
        const WalkIndex index(board, walkThrough(cells), true);
        std::vector<Cell> entered(cells.size(), cells.front());
        Count moves = 0;
        index.forEachRunIn(board.bounds(), [&](const gw::Run& run) {
            for (int move = 1; move <= run.length; ++move, ++moves) {
                entered.at(run.firstStep + move) = moved(run.from, run.direction, move);
            }
        });
        ASSERT_EQ(entered, cells);
        ASSERT_EQ(moves + 1, std::ssize(cells));
        ASSERT_EQ(index.stepAt(cells.back()), naiveStep(cells, cells.back()));
    }
}

TEST(WalkIndex, ALoopsStartIsStepZero) {
    for (const Board board : {Board{2, 2}, Board{50, 50}}) {
        const WalkIndex index(board, walkThrough({{1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}));
        EXPECT_EQ(index.walk().visitCount(), 4);
        EXPECT_EQ(index.stepAt({1, 1}), 0);
        EXPECT_EQ(WalkIndex::RowReader(index, 1, 1, 2).read(1)[0], 0);
    }
}

}  // namespace
}  // namespace gw
