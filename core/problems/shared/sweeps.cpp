#include "problems/shared/sweeps.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace gw {

void sweepRows(Walk& walk, const Frame& frame) {
    if (frame.rows > 0) {
        walk.goTo(frame.origin);
    }
    for (int row = 1; row <= frame.rows; ++row) {
        walk.go(row % 2 == 1 ? frame.right : opposite(frame.right), frame.columns - 1);
        walk.go(frame.down, row < frame.rows ? 1 : 0);
    }
}

// The first column is kept free as the way home, and an even number of rows ends next to it:
//
//     > > > > v
//     ^ v < < <
//     ^ > > > v
//     ^ < < < <
Walk combLoop(const Frame& frame) {
    const Frame comb = frame.rows % 2 == 0 ? frame : frame.transposed();
    assert(comb.rows % 2 == 0 && comb.columns >= 2);
    Walk loop(comb.origin);
    sweepRows(loop, comb.transposed().afterRows(1).transposed());
    loop.goTo(comb.cell(comb.rows, 1));
    loop.goTo(comb.origin);
    return loop;
}

Walk loopFrom(const Walk& loop, Cell start) {
    const Run run = *std::ranges::find_if(
        loop.runs(), [&](const Run& one) { return CellRect::spanning(one.from, one.to()).contains(start); });
    const Step step =
        run.firstStep + std::abs(start.row - run.from.row) + std::abs(start.column - run.from.column);
    Walk turned(start);
    appendSteps(turned, loop, step, loop.moveCount());
    appendSteps(turned, loop, 0, step);
    return turned;
}

void appendSteps(Walk& target, const Walk& walk, Step first, Step last) {
    target.goTo(walk.cellAt(first));
    for (const Run& run : walk.runs()) {
        target.go(run.direction,
                  std::max(0, std::min(last, run.lastStep()) - std::max(first, run.firstStep)));
    }
}

}  // namespace gw
