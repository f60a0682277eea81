#include <algorithm>

#include "problems/coaster/coaster.h"
#include "problems/shared/sweeps.h"

namespace gw {
namespace {

// Rows are swept in pairs. The pair that holds the dark cell is crossed in a zigzag, which passes that
// cell by and so ends on the right, where the remaining pairs begin:
//
//     > > > > > v
//     v < < < < <
//     v > v x > v
//     > ^ > > ^ v
//     v < < < < <
//     > > > > > E
Walk allBut(Cell darkCell, const Frame& frame, Notes notes) {
    const Cell skipped = frame.local(darkCell);
    const int rowsAbove = (skipped.row - 1) / 2 * 2;
    Walk walk(frame.origin);
    sweepRows(walk, frame.firstRows(rowsAbove), notes);
    const Step swept = walk.moveCount();
    walk.goTo(frame.cell(rowsAbove + 1, 1));
    Direction across = frame.down;
    for (int column = 1; column <= frame.columns; ++column) {
        if (column != skipped.column) {
            walk.go(across);
            across = opposite(across);
        }
        walk.go(frame.right, column < frame.columns ? 1 : 0);
    }
    notes.add(PieceKind::Zigzag, frame.afterRows(rowsAbove).firstRows(2), walk, swept);
    sweepRows(walk, frame.afterRows(rowsAbove + 2).mirrored(), notes);
    return walk;
}

}  // namespace

void CheapestCell::see(int row, std::span<const Joy> values) {
    const std::size_t first = colourOf({row, 1}) == colour ? 0 : 1;
    // The minimum alone vectorises; its place is looked up only in a row that improves on it.
    Joy lowest = joy;
    for (std::size_t at = first; at < values.size(); at += 2) {
        lowest = std::min(lowest, values[at]);
    }
    for (std::size_t at = first; lowest < joy; at += 2) {
        if (values[at] == lowest) {
            joy = lowest;
            cell = {row, static_cast<int>(at) + 1};
        }
    }
}

CheapestCell cheapestCell(const JoyTable& joy, Colour colour) {
    CheapestCell cheapest{colour};
    for (int row = 1; row <= joy.board().rows; ++row) {
        cheapest.see(row, joy.row(row));
    }
    return cheapest;
}

bool offersBothSweeps(Board board) {
    // On two rows, the zigzag is the column sweep.
    return board.rows % 2 == board.columns % 2 && std::min(board.rows, board.columns) > 2;
}

Walk rideOf(Board board, Sweep sweep, std::optional<Cell> leftOut, Notes notes) {
    const Frame byRows = Frame::of(board);
    const Frame wanted = sweep == Sweep::Rows ? byRows : byRows.transposed();
    if (leftOut) {
        return allBut(*leftOut, wanted, notes);
    }
    Walk walk(wanted.origin);
    sweepRows(walk, wanted.rows % 2 == 1 ? wanted : wanted.transposed(), notes);
    return walk;
}

Answer solveCoaster(const Problem& coaster) {
    const auto leftOut = leavesOneOut(coaster.board())
                             ? std::optional(cheapestCell(coaster.joy, Colour::Dark).cell)
                             : std::nullopt;
    return Found{.walk = rideOf(coaster, leftOut), .leftOut = leftOut};
}

std::optional<Cell> cheapestLightCell(const JoyTable& joy) {
    constexpr Joy priceless = std::numeric_limits<Joy>::max();
    const CheapestCell cheapest =
        cheapestCell(joy.with({1, 1}, priceless).with(joy.board().lastCell(), priceless), Colour::Light);
    return cheapest.joy < priceless ? std::optional(cheapest.cell) : std::nullopt;
}

}  // namespace gw
