#pragma once

#include <cstdint>

#include "model/board.h"
#include "model/message.h"

namespace gw {

// What an argument draws on the board.

/// Each style has its own shape as well as its own colour. Sentences name marks by that shape.
enum class MarkStyle : std::uint8_t {
    Lost,        ///< "hatched": cells left over, stranded or unvisited
    Other,       ///< "dotted": the second set in an argument
    Culprit,     ///< "ringed": the cells the argument turns on, or where a walk went wrong
    Hint,        ///< a dashed outline: worth a look, but no fault
    Fence,       ///< a heavy line along the right side of each rectangle
    FenceBelow,  ///< a heavy line along the bottom of each rectangle
    Change,      ///< a small square of what the cell would become, blocked or free
    Notice,      ///< "ringed" too: the cell that a hint is about, which is at no fault
};

struct Mark {
    MarkStyle style = MarkStyle::Lost;
    Area area;
    Message label;  ///< a word or two, drawn on the area; may be empty
};

enum class WayStyle : std::uint8_t {
    Open,      ///< a thin line: a way that a walk could take
    Shared,    ///< a short bar across the side that two cells share
    Taken,     ///< a thick one: a way that it takes, or must
    Instead,   ///< a dotted one: a way that another walk takes
    Closed,    ///< a cross: a way that it cannot take
    Fatal,     ///< an arrow: a move with no way back, or one that cannot be made
    Supposed,  ///< a question mark: a way that an argument tries out
};

/// Between two cells that touch.
struct Way {
    Cell from;
    Cell to;
    WayStyle style = WayStyle::Open;

    constexpr bool joins(Cell a, Cell b) const { return (from == a && to == b) || (from == b && to == a); }

    friend constexpr bool operator==(const Way&, const Way&) = default;
};

enum class BadgeStyle : std::uint8_t {
    Counted,   ///< a bare number: the cell is being counted
    Ordered,   ///< a disc: the order in which to read the cells
    Lettered,  ///< the same with A for 1, where the board has numbers of its own
    Needed,    ///< a bare number: the ways in and out that the cell needs
    Offered,   ///< a chip: the ways that it can give
};

/// A number on a cell, so that a reader can count along. A cell's badges follow each other in a list.
struct Badge {
    /// Nobody counts along further than this.
    static constexpr Count mostCells = 900;

    Cell cell;
    Count number = 0;
    BadgeStyle style = BadgeStyle::Counted;
};

}  // namespace gw
