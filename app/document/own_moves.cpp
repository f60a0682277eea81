#include "document/own_moves.h"

#include <cstdlib>

namespace gw {
namespace {

Cell nextTowards(Cell from, Cell target, bool diagonals) {
    const int down = target.row - from.row;
    const int right = target.column - from.column;
    const bool vertical = std::abs(down) > std::abs(right);
    return {from.row + (diagonals || vertical ? std::clamp(down, -1, 1) : 0),
            from.column + (diagonals || !vertical ? std::clamp(right, -1, 1) : 0)};
}

bool closesLoop(const Exhibit& exhibit, const Walk& walk, Cell next) {
    return exhibit.rules.loop && next == walk.start() && walk.moveCount() >= 3 && !walk.isLoop() &&
           walk.cellCount() == exhibit.freeColours.total();
}

}  // namespace

Walk walkedTowards(const Exhibit& exhibit, Cell target) {
    Walk walk = exhibit.walk->walk();
    // The index still knows the steps taken back; those past `kept` no longer count as visited.
    Step kept = walk.moveCount();
    while (walk.end() != target) {
        const Cell next = nextTowards(walk.end(), target, exhibit.rules.kingMoves);
        const bool visited = exhibit.walk->stepAt(next).value_or(kept + 1) <= kept;
        if (walk.moveCount() > 0 && next == walk.cellAt(walk.moveCount() - 1)) {
            walk.truncate(walk.moveCount() - 1);
            kept = std::min(kept, walk.moveCount());
        } else if (closesLoop(exhibit, walk, next) ||
                   (exhibit.rules.isFree(next) && !visited && !walk.isLoop())) {
            walk.goTo(next);
        } else {
            break;
        }
    }
    return walk;
}

Walk walkedByClick(const Exhibit& exhibit, Cell target) {
    Walk walk = exhibit.walk->walk();
    if (!exhibit.rules.start && walk.moveCount() == 0 && exhibit.rules.isFree(target)) {
        return Walk(target);
    }
    const std::optional<Step> step = exhibit.walk->stepAt(target);
    if (step && target != walk.end() && !closesLoop(exhibit, walk, target)) {
        walk.truncate(*step);
        return walk;
    }
    return walkedTowards(exhibit, target);
}

}  // namespace gw
