#include "problems/shared/sweeps.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <utility>

namespace gw {

namespace {

/// The loop's start is at step 0.
Step stepOnLoop(const Walk& loop, Cell cell) {
    const Run run = *std::ranges::find_if(
        loop.runs(), [&](const Run& one) { return CellRect::spanning(one.from, one.to()).contains(cell); });
    return run.firstStep + std::abs(cell.row - run.from.row) + std::abs(cell.column - run.from.column);
}

/// Appends one lap, from the loop's cell at `step`, where the walk must stand.
void appendLap(Walk& walk, const Walk& loop, Step step) {
    for (const auto& [first, last] : {std::pair(step, loop.moveCount()), std::pair(0, step)}) {
        for (const Run& run : loop.runsBetween(first, last)) {
            walk.go(run.direction, std::min(last, run.lastStep()) - std::max(first, run.firstStep));
        }
    }
}

}  // namespace

void sweepRows(Walk& walk, const Frame& frame, Notes notes) {
    const Step first = walk.moveCount();
    if (frame.rows > 0) {
        walk.goTo(frame.origin);
    }
    for (int row = 1; row <= frame.rows; ++row) {
        walk.go(row % 2 == 1 ? frame.right : opposite(frame.right), frame.columns - 1);
        walk.go(frame.down, row < frame.rows ? 1 : 0);
    }
    notes.add(PieceKind::Sweep, frame, walk, first);
}

// The first column is kept free as the way home, and an even number of rows ends next to it:
//
//     > > > > v
//     ^ v < < <
//     ^ > > > v
//     ^ < < < <
Walk combLoop(const Frame& frame, Notes notes) {
    const Frame comb = frame.rows % 2 == 0 ? frame : frame.transposed();
    assert(comb.rows % 2 == 0 && comb.columns >= 2);
    Walk loop(comb.origin);
    sweepRows(loop, comb.transposed().afterRows(1).transposed(), notes);
    const Step swept = loop.moveCount();
    loop.goTo(comb.cell(comb.rows, 1));
    loop.goTo(comb.origin);
    notes.add(PieceKind::WayHome, comb.transposed().firstRows(1), loop, swept);
    return loop;
}

Walk loopFrom(const Walk& loop, Cell start) {
    Walk turned(start);
    appendLap(turned, loop, stepOnLoop(loop, start));
    return turned;
}

void goTheLongWayRound(Walk& walk, const Walk& loop, Cell from, Cell to) {
    const Step step = stepOnLoop(loop, from);
    walk.goTo(from);
    if (loop.cellAt(step + 1) == to) {
        appendLap(walk, loop.reversed(), loop.moveCount() - step);
    } else {
        appendLap(walk, loop, step);
    }
    walk.truncate(walk.moveCount() - 1);
    assert(walk.end() == to);
}

}  // namespace gw
