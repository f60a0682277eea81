// A route is built by making its rectangle smaller. Whether what remains still has a walk is known in
// O(1), so no choice is ever taken back. In order of preference:
//
//     peel a line          split in two          add a band
//
//     S > > > > v          . . > > . .           . S . E . .
//     . . . . . .          . S . | . .           . v < . . .
//     . . E . . .          . . . | E .           v < ^ < < <
//     . . . . . .          . . . | . .           > > > > > ^
//
// Peeling is a loop and does nearly all the work. A split leaves each half an end in a corner, ready to
// peel, and a band takes all it can of its side, so the recursion is only a few calls deep.

#include <algorithm>
#include <cassert>
#include <optional>

#include "problems/robot/route/route.h"
#include "problems/shared/sweeps.h"

namespace gw {
namespace {

bool isCorner(Cell cell, CellRect rect) {
    return (cell.row == rect.top || cell.row == rect.bottom) &&
           (cell.column == rect.left || cell.column == rect.right);
}

Frame frameOf(CellRect rect) {
    return Frame::at({rect.top, rect.left}, rect);
}

/// Where `walk` ends in a corner, takes it along a whole side, the longer if it may, and on into the rest.
bool peelLine(CellRect& rect, Walk& walk, Cell otherEnd, PieceKind kind, Notes notes) {
    if (!isCorner(walk.end(), rect)) {
        return false;
    }
    const Frame lengthwise = Frame::at(walk.end(), rect);
    for (const Frame& frame : {lengthwise, lengthwise.transposed()}) {
        const Leg rest{frame.afterRows(1).rect(), frame.cell(2, frame.columns), otherEnd};
        if (rest.hasWalk()) {
            walk.go(frame.right, frame.columns - 1);
            walk.go(frame.down);
            rect = rest.rect;
            notes.add(kind, frame.firstRows(1), walk, walk.moveCount() - frame.columns);
            return true;
        }
    }
    return false;
}

/// Cuts the rectangle between the ends, close to one of them, and crosses the cut `inset` cells from either
/// side.
std::optional<Walk> bySplitting(const Leg& leg, int inset, Notes notes) {
    for (const Frame& frame : frameOf(leg.rect).sides()) {
        const int first = frame.local(leg.from).row;
        const int last = frame.local(leg.to).row - 1;
        for (const int cut : {first, last, first + 1, last - 1}) {
            if (cut < first || cut > last) {
                continue;
            }
            for (const int column : {1 + inset, frame.columns - inset}) {
                const Leg before{frame.firstRows(cut).rect(), leg.from, frame.cell(cut, column)};
                const Leg after{frame.afterRows(cut).rect(), frame.cell(cut + 1, column), leg.to};
                if (before.hasWalk() && after.hasWalk()) {
                    Walk walk = walkOf(before, notes);
                    walk.append(walkOf(after, notes));
                    return walk;
                }
            }
        }
    }
    return std::nullopt;
}

/// Replaces one move along the band's first row by a trip around the whole band.
Walk withDetour(const Walk& walk, const Frame& band, Notes notes) {
    const auto beside = std::ranges::find_if(walk.runs(), [&](const Run& run) {
        return band.local(run.from).row == 0 && band.local(run.to()).row == 0;
    });
    assert(beside != walk.runs().end());
    const Cell next = moved(beside->from, beside->direction);
    Walk longer = walk.between(0, beside->firstStep);
    goTheLongWayRound(longer, combLoop(band), moved(beside->from, band.down), moved(next, band.down));
    longer.goTo(next);
    notes.add(PieceKind::Detour, band, longer, beside->firstStep);
    longer.append(walk.between(beside->firstStep + 1, walk.moveCount()));
    return longer;
}

/// Sets aside a band that holds neither end and has a loop of its own.
std::optional<Walk> byAddingBand(const Leg& leg, Notes notes) {
    for (const Frame& frame : frameOf(leg.rect).sides()) {
        const int needed = std::max(frame.local(leg.from).row, frame.local(leg.to).row);
        for (int kept = needed; kept <= frame.rows - 2; ++kept) {
            const Leg inner{frame.firstRows(kept).rect(), leg.from, leg.to};
            const Frame band = frame.afterRows(kept);
            if (band.rect().cellCount() % 2 == 0 && inner.hasWalk()) {
                return withDetour(walkOf(inner, notes), band, notes);
            }
        }
    }
    return std::nullopt;
}

Walk byDividing(const Leg& leg, Notes notes) {
    if (std::optional<Walk> walk = bySplitting(leg, 0, notes)) {
        return std::move(*walk);
    }
    if (std::optional<Walk> walk = byAddingBand(leg, notes)) {
        return std::move(*walk);
    }
    // What is left has three or five lines, and colours that rule out a crossing at the edge.
    return bySplitting(leg, 1, notes).value();
}

}  // namespace

bool Leg::hasWalk() const {
    const auto local = [&](Cell cell) { return Cell{cell.row - rect.top + 1, cell.column - rect.left + 1}; };
    return rect.contains(from) && rect.contains(to) &&
           hasWalkBetween({rect.rows(), rect.columns()}, local(from), local(to));
}

Walk walkOf(Leg leg, Notes notes) {
    assert(leg.hasWalk());
    Walk head(leg.from);
    Walk tail(leg.to);
    const auto isLine = [&] { return leg.rect.rows() == 1 || leg.rect.columns() == 1; };
    while (!isLine() && (peelLine(leg.rect, head, leg.to, PieceKind::Peel, notes) ||
                         peelLine(leg.rect, tail, leg.from, PieceKind::PeelBack, notes))) {
        leg.from = head.end();
        leg.to = tail.end();
    }
    if (isLine()) {
        const Step peeled = head.moveCount();
        head.goTo(leg.to);
        notes.add(PieceKind::Peel, frameOf(leg.rect), head, peeled);
    } else {
        head.append(byDividing(leg, notes));
    }
    head.append(tail.reversed());
    return head;
}

Answer solveBetweenEnds(const Problem& route) {
    if (!hasWalkBetweenEnds(route)) {
        return Proof{reasonsAgainst(route)};
    }
    return Found{walkOf({route.board().bounds(), *route.ends.start, *route.ends.end})};
}

}  // namespace gw
