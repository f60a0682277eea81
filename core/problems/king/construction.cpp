#include <vector>

#include "problems/king/king.h"
#include "problems/robot/route/route.h"
#include "problems/shared/sweeps.h"

namespace gw {
namespace {

// Column by column up to the end, past it along the other row, and back. Where the zigzag arrives in the
// end's own row, one diagonal move changes rows:
//
//     S > v > > > v
//     > ^ / E < < <
void finishTwoRows(Walk& walk, const Frame& frame, Cell end, Notes notes) {
    const Cell target = frame.local(end);
    const int otherRow = 3 - target.row;
    sweepRows(walk, frame.transposed().firstRows(target.column - 1), notes);
    const Step swept = walk.moveCount();
    walk.goTo(frame.cell(otherRow, target.column));
    walk.goTo(frame.cell(otherRow, frame.columns));
    walk.goTo(frame.cell(target.row, frame.columns));
    walk.goTo(end);
    notes.add(PieceKind::Hairpin, frame.transposed().afterRows(target.column - 1), walk, swept);
}

}  // namespace

// The king stands in a corner and takes a whole side, which leaves it in a corner of a smaller board.
// The end can rule out the row or the column, by lying on it or just after it, but never both.
Walk tourOf(const Problem& king, Notes notes) {
    Walk walk({1, 1});
    Frame frame = Frame::at(walk.end(), king.board().bounds());
    while (frame.rows > 2) {
        if (frame.local(*king.ends.end).row == 1 || *king.ends.end == frame.cell(2, frame.columns)) {
            frame = frame.transposed();
        }
        walk.go(frame.right, frame.columns - 1);
        walk.go(frame.down);
        notes.add(PieceKind::Peel, frame.firstRows(1), walk, walk.moveCount() - frame.columns);
        frame = Frame::at(walk.end(), frame.afterRows(1).rect());
    }
    if (frame.rows == 2) {
        finishTwoRows(walk, frame, *king.ends.end, notes);
    } else {
        walk.goTo(*king.ends.end);
    }
    return walk;
}

bool hasTour(const Problem& king) {
    return king.board().isStrip() ? *king.ends.end == king.board().lastCell() : *king.ends.end != Cell{1, 1};
}

Answer solveKing(const Problem& king) {
    if (hasTour(king)) {
        return Found{tourOf(king)};
    }
    return Proof{king.ends.start == king.ends.end ? reasonsAgainst(king) : std::vector{stripCut(king)}};
}

}  // namespace gw
