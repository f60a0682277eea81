#include "problems/judge_cases.h"

#include <algorithm>

namespace gw {
namespace {

void sortByCells(std::vector<Board>& boards) {
    std::ranges::sort(boards, {}, [](Board board) { return std::pair(board.cellCount(), board.rows); });
}

/// Narrow boards hold the special cases, so they come up more often than by chance.
Board randomBoard(int minSide, int maxSide, Random& random) {
    const auto side = [&] {
        return random.between(minSide, random.chance(15) ? std::min(3, maxSide) : maxSide);
    };
    Board board;
    while (board.cellCount() < 2) {
        board = {side(), side()};
    }
    return board;
}

/// One for each parity of the two sides, smallest first.
std::vector<Board> largestBoards(int most) {
    return {{most - 1, most - 1}, {most - 1, most}, {most, most - 1}, {most, most}};
}

bool isAtACorner(Cell cell, Board board) {
    return std::min(cell.row - 1, board.rows - cell.row) +
               std::min(cell.column - 1, board.columns - cell.column) <=
           1;
}

}  // namespace

std::vector<Cell> rimCells(Board board) {
    std::vector<Cell> cells;
    for (const int row : {1, board.rows}) {
        for (const int column :
             {1, 2, board.columns / 2, (board.columns / 2) + 1, board.columns - 1, board.columns}) {
            cells.push_back({row, column});
        }
    }
    for (const int column : {1, board.columns}) {
        for (const int row : {2, board.rows / 2, (board.rows / 2) + 1, board.rows - 1}) {
            cells.push_back({row, column});
        }
    }
    return cells;
}

TrialPlan::TrialPlan(const CaseFormat& format, bool loop)
    : format_(format), loop_(loop && format.givens.loop) {
    addSmallCases();
    addNarrowBoards();
    addLargeBoards();
    addRimCases();
}

void TrialPlan::addSmallCases() {
    const Judge& limits = format_.judge;
    std::vector<Board> boards;
    for (int rows = limits.minSide; rows <= limits.smallSide; ++rows) {
        for (int columns = rows == 1 ? 2 : limits.minSide;
             columns <= std::min(limits.smallSide, limits.smallCells / rows); ++columns) {
            boards.push_back({rows, columns});
        }
    }
    sortByCells(boards);
    for (const Board board : boards) {
        for (Count index = 0; index < board.cellCount(); ++index) {
            for (Problem& problem : format_.casesAbout(board.cellAt(index), board)) {
                entries_.push_back({board, std::move(problem)});
            }
        }
    }
}

void TrialPlan::addNarrowBoards() {
    const Judge& limits = format_.judge;
    std::vector<Board> boards;
    for (int width = limits.minSide; width <= 3; ++width) {
        for (const int length : {11, 12, limits.maxSide - 1, limits.maxSide}) {
            boards.insert(boards.end(), {{width, length}, {length, width}});
        }
    }
    sortByCells(boards);
    for (const Board board : boards) {
        for (Problem& problem : format_.cornerCases(board)) {
            entries_.push_back({board, std::move(problem)});
        }
        entries_.insert(entries_.end(), limits.cases > 1 ? 20 : 1, {board});
    }
}

void TrialPlan::addLargeBoards() {
    const Judge& limits = format_.judge;
    const int most = limits.maxSide;
    std::vector<Board> boards = largestBoards(most);
    Random random(1);
    const int count = limits.cases > 1 ? 500 : 60;
    for (int index = 1; index <= count; ++index) {
        // The sides grow slowly at first, as a fault is easier to read on a small board.
        const int side = 6 + ((most - 6) * index * index / count * index / (count * count));
        boards.push_back({random.between(side / 2, side), random.between(side / 2, side)});
    }
    // Enough of the largest board to fill one input, wherever the inputs are divided.
    boards.insert(boards.end(), (2 * limits.cases) - 1, {most, most});
    sortByCells(boards);
    for (const Board board : boards) {
        entries_.push_back({board});
    }
}

void TrialPlan::addRimCases() {
    const std::vector<Board> boards = largestBoards(format_.judge.maxSide);
    for (const Board board : boards) {
        // An input of megabytes takes a while, so the middles of its borders are tried on one board.
        const bool cornersOnly = board.cellCount() > 100'000 && board != boards.back();
        for (const Cell cell : rimCells(board)) {
            if (format_.givens.table == Table::None) {
                for (Problem& problem : format_.casesAbout(cell, board)) {
                    entries_.push_back({board, std::move(problem)});
                }
            } else if (!cornersOnly || isAtACorner(cell, board)) {
                entries_.push_back({.board = board, .special = cell});
            }
        }
    }
}

Problem TrialPlan::operator[](std::size_t index) const {
    const Entry& entry = entries_[index];
    Random random(index);
    Problem problem;
    if (entry.problem) {
        problem = *entry.problem;
    } else if (entry.special) {
        problem = format_.casesAbout(*entry.special, entry.board).front();
    } else {
        problem = format_.randomCase(entry.board, random);
    }
    problem.ends.loop = loop_;
    return problem;
}

Problems randomInput(const CaseFormat& format, std::uint64_t seed, std::optional<int> maxSide) {
    const Judge& limits = format.judge;
    const int side = std::clamp(maxSide.value_or(limits.maxSide), 2, limits.maxSide);
    Random random(seed);
    Problems input(random.between(1, limits.cases));
    for (Problem& problem : input) {
        problem = format.randomCase(randomBoard(limits.minSide, side, random), random);
    }
    return input;
}

}  // namespace gw
