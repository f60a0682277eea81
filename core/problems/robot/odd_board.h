#pragma once

#include <vector>

#include "model/walk.h"

namespace gw {

/// How the robot covers an odd board from a light start: loops that are joined into one round the start.
///
///     A A A A A A A
///     A A A A A A A
///     B B S . . C C     the dots are the ring
///     B B . . . C C
///     B B . . . C C
struct OddBoardPlan {
    /// A rectangle beside the block, with an even number of lines along that side.
    struct Wing {
        CellRect rect;
        Direction outwards = Direction::Up;  ///< from the block
        Walk loop;                           ///< runs straight along the block
        // The link of the ring that is flipped with the one that faces it.
        Cell from;
        Cell to;

        Cell entry() const { return moved(from, outwards); }
        Cell exit() const { return moved(to, outwards); }
    };

    /// Precondition: both sides are odd and at least 3, and the start is light. O(rows + columns).
    OddBoardPlan(Board board, Cell from);

    /// From the start onto the ring, and round it by way of each wing. O(rows + columns).
    Walk walk() const;

    Cell start;
    CellRect block;           ///< 3 x 3, with the start at its centre or a corner
    Walk ring;                ///< the block's other eight cells, from a neighbour of the start
    std::vector<Wing> wings;  ///< in reading order
};

}  // namespace gw
