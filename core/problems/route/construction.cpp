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

#include "problems/route/route.h"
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
bool peelLine(CellRect& rect, Walk& walk, Cell otherEnd) {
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
            return true;
        }
    }
    return false;
}

/// Cuts the rectangle between the ends, close to one of them, and crosses the cut `inset` cells from either
/// side.
std::optional<Walk> bySplitting(const Leg& leg, int inset) {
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
                    Walk walk = walkOf(before);
                    append(walk, walkOf(after));
                    return walk;
                }
            }
        }
    }
    return std::nullopt;
}

/// Replaces one move along the band's first row by a trip around the whole band.
Walk withDetour(const Walk& walk, const Frame& band) {
    const auto beside = std::ranges::find_if(walk.runs(), [&](const Run& run) {
        return band.local(run.from).row == 0 && band.local(run.to()).row == 0;
    });
    assert(beside != walk.runs().end());
    const Cell entry = moved(beside->from, band.down);
    Walk trip = loopFrom(combLoop(band), entry);
    if (trip.directionAfter(0) == beside->direction) {
        trip = trip.reversed();
    }
    Walk longer(walk.start());
    appendSteps(longer, walk, 0, beside->firstStep);
    appendSteps(longer, trip, 0, trip.moveCount() - 1);
    appendSteps(longer, walk, beside->firstStep + 1, walk.moveCount());
    return longer;
}

/// Sets aside a band that holds neither end and has a loop of its own.
std::optional<Walk> byAddingBand(const Leg& leg) {
    for (const Frame& frame : frameOf(leg.rect).sides()) {
        const int needed = std::max(frame.local(leg.from).row, frame.local(leg.to).row);
        for (int kept = needed; kept <= frame.rows - 2; ++kept) {
            const Leg inner{frame.firstRows(kept).rect(), leg.from, leg.to};
            const Frame band = frame.afterRows(kept);
            if (band.rect().cellCount() % 2 == 0 && inner.hasWalk()) {
                return withDetour(walkOf(inner), band);
            }
        }
    }
    return std::nullopt;
}

Walk byDividing(const Leg& leg) {
    if (std::optional<Walk> walk = bySplitting(leg, 0)) {
        return std::move(*walk);
    }
    if (std::optional<Walk> walk = byAddingBand(leg)) {
        return std::move(*walk);
    }
    // What is left has three or five lines, and colours that rule out a crossing at the edge.
    return bySplitting(leg, 1).value();
}

}  // namespace

bool Leg::hasWalk() const {
    const auto local = [&](Cell cell) { return Cell{cell.row - rect.top + 1, cell.column - rect.left + 1}; };
    return rect.contains(from) && rect.contains(to) &&
           gw::hasWalk(RouteProblem{{rect.rows(), rect.columns()}, local(from), local(to)});
}

Walk walkOf(Leg leg) {
    assert(leg.hasWalk());
    Walk head(leg.from);
    Walk tail(leg.to);
    const auto isLine = [&] { return leg.rect.rows() == 1 || leg.rect.columns() == 1; };
    while (!isLine() && (peelLine(leg.rect, head, leg.to) || peelLine(leg.rect, tail, leg.from))) {
        leg.from = head.end();
        leg.to = tail.end();
    }
    if (!isLine()) {
        append(head, byDividing(leg));
    }
    append(head, tail.reversed());
    return head;
}

Outcome solveRoute(const RouteProblem& route) {
    if (!hasWalk(route)) {
        return Outcome::impossible(reasonsAgainst(route));
    }
    return Outcome::solved(walkOf({route.board.bounds(), route.start, route.end}));
}

}  // namespace gw
