#include "generate/trial_plan.h"

#include <algorithm>
#include <bit>

#include "generate/judge_input.h"
#include "generate/random_joy.h"

namespace gw {
namespace {

/// Where an input holds one case, each costs a start of the program, so there are fewer.
bool isSmall(ProblemKind kind, Board board) {
    const int side = std::max(board.rows, board.columns);
    switch (kind) {
    case ProblemKind::Robot:
        return side <= 10;
    case ProblemKind::Route:
        return side <= 6;
    case ProblemKind::Floor:
        return side <= 3 && board.cellCount() <= 6;
    case ProblemKind::Coaster:
    case ProblemKind::King:
        break;
    }
    return side <= 5;
}

/// Every way to block cells other than `start` that leaves a second one free.
std::vector<Problem> floorsFrom(Cell start, Board board) {
    std::vector<Problem> floors;
    const auto cells = static_cast<unsigned>(board.cellCount());
    for (unsigned blocked = 0; blocked < (1U << cells); ++blocked) {
        FloorPlan plan(board, Tile::Free);
        for (unsigned rest = blocked; rest != 0; rest &= rest - 1) {
            plan = plan.with(board.cellAt(std::countr_zero(rest)), Tile::Blocked);
        }
        if (plan[start] == Tile::Free && freeColours(plan).total() > 1) {
            floors.emplace_back(FloorProblem{plan, start});
        }
    }
    return floors;
}

/// The cases in which `cell` is the start, the king's end, or the coaster's cheapest cell.
std::vector<Problem> casesAbout(Cell cell, Board board, ProblemKind kind) {
    std::vector<Problem> cases;
    switch (kind) {
    case ProblemKind::Robot:
        return {RobotProblem{board, cell}};
    case ProblemKind::Route:
        for (Count index = 0; index < board.cellCount(); ++index) {
            if (board.cellAt(index) != cell) {
                cases.emplace_back(RouteProblem{board, cell, board.cellAt(index)});
            }
        }
        break;
    case ProblemKind::Coaster:
        return {CoasterProblem{
            randomJoy(board, board.indexOf(cell), lowestJudgeJoy + 1, 99).with(cell, lowestJudgeJoy)}};
    case ProblemKind::King:
        if (cell != Cell{1, 1}) {
            cases.emplace_back(KingProblem{board, cell});
        }
        break;
    case ProblemKind::Floor:
        return floorsFrom(cell, board);
    }
    return cases;
}

/// What chance alone would seldom pick, though on a strip nothing else has a walk.
std::vector<Problem> cornerCases(Board board, ProblemKind kind) {
    const Cell first{1, 1};
    const Cell last = board.lastCell();
    switch (kind) {
    case ProblemKind::Robot:
        return {RobotProblem{board, first}, RobotProblem{board, last}};
    case ProblemKind::Route:
        return {RouteProblem{board, first, last}, RouteProblem{board, last, first}};
    case ProblemKind::Coaster:
        return {CoasterProblem{JoyTable(board, highestJudgeJoy)}};
    case ProblemKind::King:
        return {KingProblem{board, last}, KingProblem{board, {2, 1}}, KingProblem{board, {1, 2}}};
    case ProblemKind::Floor:
        break;
    }
    return {FloorProblem{FloorPlan(board, Tile::Free), last}};
}

void sortByCells(std::vector<Board>& boards) {
    std::ranges::sort(boards, {}, [](Board board) { return std::pair(board.cellCount(), board.rows); });
}

}  // namespace

TrialPlan::TrialPlan(ProblemKind kind, bool loop) : kind_(kind), loop_(loop) {
    addSmallCases();
    addNarrowBoards();
    addLargeBoards();
}

void TrialPlan::addSmallCases() {
    const int least = judgeLimitsOf(kind_).minSide;
    std::vector<Board> boards;
    for (int rows = least; isSmall(kind_, {rows, least}); ++rows) {
        for (int columns = rows == 1 ? 2 : least; isSmall(kind_, {rows, columns}); ++columns) {
            boards.push_back({rows, columns});
        }
    }
    sortByCells(boards);
    for (const Board board : boards) {
        for (Count index = 0; index < board.cellCount(); ++index) {
            for (Problem& problem : casesAbout(board.cellAt(index), board, kind_)) {
                entries_.push_back({board, std::move(problem)});
            }
        }
    }
}

void TrialPlan::addNarrowBoards() {
    const JudgeLimits limits = judgeLimitsOf(kind_);
    std::vector<Board> boards;
    for (int width = limits.minSide; width <= 3; ++width) {
        for (const int length : {11, 12, limits.maxSide - 1, limits.maxSide}) {
            boards.insert(boards.end(), {{width, length}, {length, width}});
        }
    }
    sortByCells(boards);
    for (const Board board : boards) {
        for (Problem& problem : cornerCases(board, kind_)) {
            entries_.push_back({board, std::move(problem)});
        }
        entries_.insert(entries_.end(), limits.cases > 1 ? 20 : 1, {board});
    }
}

void TrialPlan::addLargeBoards() {
    const JudgeLimits limits = judgeLimitsOf(kind_);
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
    Problem problem = entry.problem ? *entry.problem : randomCase(kind_, entry.board, random);
    if (auto* robot = std::get_if<RobotProblem>(&problem)) {
        robot->loop = loop_;
    } else if (auto* floor = std::get_if<FloorProblem>(&problem)) {
        floor->loop = loop_;
    }
    return problem;
}

}  // namespace gw
