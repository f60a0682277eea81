#include "engines/links/remainder.h"

namespace gw {

Problem remainderAfter(const Problem& problem, const Walk& walk) {
    Problem rest = problem;
    rest.ends.start = walk.end();
    if (problem.ends.loop && walk.moveCount() > 0) {
        rest.ends.loop = false;
        rest.ends.end = walk.start();
    }
    std::vector<Cell> used;
    for (Step step = problem.ends.loop ? 1 : 0; step < walk.moveCount(); ++step) {
        used.push_back(walk.cellAt(step));
    }
    rest.terrain = problem.terrain.with(used, Tile::Blocked);
    return rest;
}

}  // namespace gw
