#include "problems/shared/sweeps.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace gw {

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
    const Run run = *std::ranges::find_if(
        loop.runs(), [&](const Run& one) { return CellRect::spanning(one.from, one.to()).contains(start); });
    const Step step =
        run.firstStep + std::abs(start.row - run.from.row) + std::abs(start.column - run.from.column);
    Walk turned = loop.between(step, loop.moveCount());
    turned.append(loop.between(0, step));
    return turned;
}

Walk longWayRound(const Walk& loop, Cell from, Cell to) {
    Walk round = loopFrom(loop, from);
    if (round.cellAt(1) == to) {
        round = round.reversed();
    }
    round.truncate(round.moveCount() - 1);
    assert(round.end() == to);
    return round;
}

}  // namespace gw
