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

}  // namespace

TrialPlan::TrialPlan(const ProblemKind& kind, bool loop) : kind_(kind), loop_(loop && kind.givens.loop) {
    addSmallCases();
    addNarrowBoards();
    addLargeBoards();
}

void TrialPlan::addSmallCases() {
    const Judge& limits = kind_.judge;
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
            for (Problem& problem : kind_.casesAbout(board.cellAt(index), board)) {
                entries_.push_back({board, std::move(problem)});
            }
        }
    }
}

void TrialPlan::addNarrowBoards() {
    const Judge& limits = kind_.judge;
    std::vector<Board> boards;
    for (int width = limits.minSide; width <= 3; ++width) {
        for (const int length : {11, 12, limits.maxSide - 1, limits.maxSide}) {
            boards.insert(boards.end(), {{width, length}, {length, width}});
        }
    }
    sortByCells(boards);
    for (const Board board : boards) {
        for (Problem& problem : kind_.cornerCases(board)) {
            entries_.push_back({board, std::move(problem)});
        }
        entries_.insert(entries_.end(), limits.cases > 1 ? 20 : 1, {board});
    }
}

void TrialPlan::addLargeBoards() {
    const Judge& limits = kind_.judge;
    const int most = limits.maxSide;
    std::vector<Board> boards{{most - 1, most - 1}, {most - 1, most}, {most, most - 1}, {most, most}};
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

Problem TrialPlan::operator[](std::size_t index) const {
    const Entry& entry = entries_[index];
    Random random(index);
    Problem problem = entry.problem ? *entry.problem : kind_.randomCase(entry.board, random);
    problem.loop = loop_;
    return problem;
}

Problems randomInput(const ProblemKind& kind, std::uint64_t seed, std::optional<int> maxSide) {
    const Judge& limits = kind.judge;
    const int side = std::clamp(maxSide.value_or(limits.maxSide), 2, limits.maxSide);
    Random random(seed);
    Problems input(random.between(1, limits.cases));
    for (Problem& problem : input) {
        problem = kind.randomCase(randomBoard(limits.minSide, side, random), random);
    }
    return input;
}

}  // namespace gw
