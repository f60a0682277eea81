#pragma once

#include <vector>

#include "problems/robot/robot.h"
#include "problems/shared/pieces.h"

namespace gw {

// The robot on a plain board, from a chosen start to a chosen end.

/// O(1).
bool hasWalkBetween(Board board, Cell start, Cell end);
inline bool hasWalkBetweenEnds(const Problem& route) {
    return hasWalkBetween(route.board(), *route.ends.start, *route.ends.end);
}
/// O(rows + columns).
Answer solveBetweenEnds(const Problem& route);
Explanation explainBetweenEnds(const Problem& route, const Answer& answer);
Lesson teachBetweenEnds(const Problem& route, const Answer& answer, const SolveOptions& options);

/// Why a route has no walk; empty exactly where it has one. O(1).
///
/// - SameCell: the cell is the pivot.
/// - Colour: the pivots are the ends of the wrong colour.
/// - Cut: as stripCut().
/// - Narrow on two lines: the pivots are the ends, the parts the two sides of their wall.
/// - Narrow on three lines: the pivots are the dark end and the light end. The one part is the first few
///   lines across the board, which hold the dark end and one light cell too many.
std::vector<Reason> reasonsAgainst(const Problem& route);

/// A Narrow reason on three lines, as the region that its fence shuts in.
struct FencedRegion {
    Reason region;
    Mark fence;
};
FencedRegion fencedRegionOf(Board board, const Reason& narrow);

/// The pivots are the ends that lie inside the strip, the parts the cells beyond each of them.
Reason stripCut(const Problem& route);

/// A rectangle of the board, to be covered from one of its cells to another.
struct Leg {
    CellRect rect;
    Cell from;
    Cell to;

    /// False too where an end lies outside the rectangle. O(1).
    bool hasWalk() const;
};

/// The leg must have a walk. O(rows + columns).
Walk walkOf(Leg leg, Notes notes = {});

}  // namespace gw
