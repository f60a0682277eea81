#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "model/direction.h"
#include "model/grid.h"

namespace gw {

/// Which of a cell's right and lower sides are walls. Its other two sides are its neighbours'.
enum class Walls : std::uint8_t { None, Right, Below, Both };
using WallPlan = Grid<Walls>;

constexpr bool includes(Walls walls, Walls side) {
    return (static_cast<unsigned>(walls) & static_cast<unsigned>(side)) != 0;
}

/// No move leads from `cell` to the one on that side of it, or back.
struct Wall {
    Cell cell;
    Walls side = Walls::Right;  ///< or Below

    /// `direction` is not diagonal.
    static constexpr Wall beside(Cell cell, Direction direction) {
        const bool isAhead = direction == Direction::Right || direction == Direction::Down;
        return {isAhead ? cell : moved(cell, direction),
                rowDelta(direction) == 0 ? Walls::Right : Walls::Below};
    }
    constexpr Direction across() const { return side == Walls::Right ? Direction::Right : Direction::Down; }
    constexpr Cell otherCell() const { return moved(cell, across()); }
    /// The two moves that it stops, each with the cell that it would leave.
    constexpr std::array<std::pair<Cell, Direction>, 2> stoppedMoves() const {
        return {{{cell, across()}, {otherCell(), opposite(across())}}};
    }
    /// A board's own edge is no wall.
    constexpr bool isInside(Board board) const { return board.contains(cell) && board.contains(otherCell()); }

    friend bool operator==(const Wall&, const Wall&) = default;
};

}  // namespace gw
