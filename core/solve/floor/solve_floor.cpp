#include "solve/floor/solve_floor.h"

#include <vector>

namespace gw {
namespace {

bool extend(const FloorProblem& floor, std::vector<bool>& open, Walk& walk, Count left, int& tries) {
    const Board board = floor.plan.board();
    for (const Direction direction : straightDirections) {
        const Cell next = moved(walk.end(), direction);
        if (left == 0 && floor.loop && next == walk.start() && walk.moveCount() >= 3) {
            walk.go(direction);
            return true;
        }
        if (board.contains(next) && open[board.indexOf(next)] && --tries > 0) {
            open[board.indexOf(next)] = false;
            walk.go(direction);
            if (extend(floor, open, walk, left - 1, tries)) {
                return true;
            }
            walk.truncate(walk.moveCount() - 1);
            open[board.indexOf(next)] = true;
        }
    }
    return left == 0 && !floor.loop && floor.end.value_or(walk.end()) == walk.end();
}

}  // namespace

Outcome solveFloor(const FloorProblem& floor, const SolveOptions& /*options*/) {
    const Board board = floor.plan.board();
    const Count cells = freeColours(floor.plan).total();
    if (cells > 2'000) {
        return {};
    }
    std::vector<bool> open(board.cellCount());
    for (std::size_t index = 0; index < open.size(); ++index) {
        open[index] = floor.plan[board.cellAt(index)] == Tile::Free;
    }
    int tries = 5'000'000;
    for (std::size_t index = 0; index < open.size(); ++index) {
        Walk walk(board.cellAt(index));
        if (open[index] && floor.start.value_or(walk.start()) == walk.start()) {
            open[index] = false;
            if (extend(floor, open, walk, cells - 1, tries)) {
                return Outcome::solved(std::move(walk));
            }
            open[index] = true;
        }
    }
    return tries > 0 ? Outcome::impossible({Reason{}}) : Outcome{};
}

}  // namespace gw
