#include "support/naive_walk.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace gw::test {

std::string nameOf(Cell cell) {
    return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.column) + ")";
}

bool mayStep(const Problem& problem, Cell from, Cell to) {
    const Terrain& terrain = problem.terrain;
    const int down = std::abs(to.row - from.row);
    const int across = std::abs(to.column - from.column);
    const auto isWalled = [&] {
        const Walls walls =
            terrain.wallPlan().empty()
                ? Walls::None
                : terrain.wallPlan()[{std::min(from.row, to.row), std::min(from.column, to.column)}];
        return walls == Walls::Both || walls == (down == 0 ? Walls::Right : Walls::Below);
    };
    return (terrain.hasDiagonals() ? std::max(down, across) : down + across) == 1 && terrain.isFree(from) &&
           terrain.isFree(to) && !isWalled();
}

std::optional<std::string> unlawfulMoveOf(const Problem& problem, const Walk& walk) {
    Cell cell = walk.start();
    if (!problem.terrain.isFree(cell) || (problem.ends.start && cell != *problem.ends.start)) {
        return "starts on " + nameOf(cell);
    }
    std::vector<bool> seen(problem.board().cellCount());
    seen[problem.board().indexOf(cell)] = true;
    Step step = 0;
    for (const Run& run : walk.runs()) {
        if (run.from != cell || run.firstStep != step || run.length < 1) {
            return "has a broken run at " + nameOf(cell);
        }
        const int down = rowDelta(run.direction);
        const int right = columnDelta(run.direction);
        for (int move = 0; move < run.length; ++move) {
            const Cell next{cell.row + down, cell.column + right};
            if (!mayStep(problem, cell, next)) {
                return "steps from " + nameOf(cell) + " to " + nameOf(next);
            }
            cell = next;
            ++step;
            auto wasSeen = seen[problem.board().indexOf(cell)];
            if (wasSeen &&
                !(problem.ends.loop && cell == walk.start() && step == walk.moveCount() && step >= 4)) {
                return "comes back to " + nameOf(cell);
            }
            wasSeen = true;
        }
    }
    return std::nullopt;
}

std::optional<std::string> faultOf(const Problem& problem, const Walk& walk) {
    if (auto fault = unlawfulMoveOf(problem, walk)) {
        return fault;
    }
    if ((problem.ends.end && walk.end() != *problem.ends.end) ||
        (problem.ends.loop && walk.end() != walk.start())) {
        return "ends on " + nameOf(walk.end());
    }
    for (Step step = 0, last = 0; problem.clues && step <= walk.moveCount(); ++step) {
        const int number = problem.clues.numberAt(walk.cellAt(step));
        if (number > 0 && (problem.clues.are(Numbering::Visits) ? number != step + 1 : number < last)) {
            return "meets the number " + std::to_string(number) + " at step " + std::to_string(step);
        }
        last = std::max(last, number);
    }
    const Count moves = problem.terrain.freeColours().total() - (problem.ends.loop ? 0 : 1);
    if (problem.joy.empty() && walk.moveCount() != moves) {
        return "has " + std::to_string(walk.moveCount()) + " moves, not " + std::to_string(moves);
    }
    return std::nullopt;
}

Count joyAlong(const JoyTable& joy, const Walk& walk) {
    Count sum = joy[walk.start()];
    for (const Run& run : walk.runs()) {
        for (int move = 1; move <= run.length; ++move) {
            sum += joy[moved(run.from, run.direction, move)];
        }
    }
    return sum;
}

}  // namespace gw::test
