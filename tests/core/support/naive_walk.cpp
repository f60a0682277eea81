#include "support/naive_walk.h"

#include <vector>

namespace gw::test {

std::string nameOf(Cell cell) {
    return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.column) + ")";
}

std::optional<std::string> unlawfulMoveOf(const Rules& rules, const Walk& walk) {
    Cell cell = walk.start();
    if (!rules.isFree(cell) || (rules.start && cell != *rules.start)) {
        return "starts on " + nameOf(cell);
    }
    std::vector<bool> seen(rules.board.cellCount());
    seen[rules.board.indexOf(cell)] = true;
    Step step = 0;
    for (const Run& run : walk.runs()) {
        if (run.from != cell || run.firstStep != step || run.length < 1) {
            return "has a broken run at " + nameOf(cell);
        }
        if (isDiagonal(run.direction) && !rules.diagonals) {
            return "moves diagonally from " + nameOf(cell);
        }
        const int down = rowDelta(run.direction);
        const int right = columnDelta(run.direction);
        for (int move = 0; move < run.length; ++move) {
            cell = {cell.row + down, cell.column + right};
            ++step;
            if (!rules.isFree(cell)) {
                return "leaves the free cells at " + nameOf(cell);
            }
            auto wasSeen = seen[rules.board.indexOf(cell)];
            if (wasSeen && !(rules.loop && cell == walk.start() && step == walk.moveCount() && step >= 4)) {
                return "comes back to " + nameOf(cell);
            }
            wasSeen = true;
        }
    }
    return std::nullopt;
}

std::optional<std::string> faultOf(const Rules& rules, const Walk& walk) {
    if (auto fault = unlawfulMoveOf(rules, walk)) {
        return fault;
    }
    if ((rules.end && walk.end() != *rules.end) || (rules.loop && walk.end() != walk.start())) {
        return "ends on " + nameOf(walk.end());
    }
    const Count moves = rules.freeColours().total() - (rules.loop ? 0 : 1);
    if (rules.joy.empty() && walk.moveCount() != moves) {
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
