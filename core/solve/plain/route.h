#pragma once

#include "model/outcome.h"
#include "model/problem.h"

namespace gw {

/// O(rows + columns).
Outcome solveRoute(const RouteProblem& route);

/// A rectangle of the board, to be covered from one of its cells to another.
struct Leg {
    CellRect rect;
    Cell from;
    Cell to;

    /// False too where an end lies outside the rectangle. O(1).
    bool hasWalk() const;
};

/// Precondition: the leg has a walk. O(rows + columns).
Walk walkOf(Leg leg);

}  // namespace gw
