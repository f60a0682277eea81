#pragma once

#include <vector>

#include "model/outcome.h"
#include "model/problem.h"

namespace gw {

/// Why a route has no walk; empty exactly when hasWalk(route). O(1).
///
/// - SameCell: the cell is the pivot.
/// - Colour: the pivots are the ends of the wrong colour.
/// - Cut: as stripCut().
/// - Narrow on two lines: the pivots are the ends, the parts the two sides of their wall.
/// - Narrow on three lines: the pivots are the dark end and the light end. The one part is the first few
///   lines across the board, which hold the dark end and one light cell too many.
std::vector<Reason> reasonsAgainst(const RouteProblem& route);

/// The pivots are the ends that lie inside the strip, the parts the cells beyond each of them.
Reason stripCut(const RouteProblem& route);

}  // namespace gw
