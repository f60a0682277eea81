#pragma once

#include <optional>
#include <vector>

#include "model/board.h"
#include "model/message.h"
#include "model/problem.h"

namespace gw {

/// Each style has its own shape as well as its own colour. Sentences name marks by that shape.
enum class MarkStyle : std::uint8_t {
    Lost,        ///< "hatched": cells left over, stranded or unvisited
    Other,       ///< "dotted": the second set in an argument
    Culprit,     ///< "ringed": the cells the argument turns on, or where a walk went wrong
    Hint,        ///< a dashed outline: worth a look, but no fault
    Fence,       ///< a heavy line along the right side of each rectangle
    FenceBelow,  ///< a heavy line along the bottom of each rectangle
};

struct Mark {
    MarkStyle style = MarkStyle::Lost;
    Area area;
    Message label;  ///< a word or two, drawn on the area; may be empty
};

/// A move that broke the rules, drawn as an arrow. `to` may lie off the board.
struct FaultyMove {
    Cell from;
    Cell to;
};

/// How many moves a cell can give in a counting argument, written on it so that a reader can add them up.
struct Supply {
    /// Nobody adds up more than this many.
    static constexpr Count mostCells = 400;

    Cell cell;
    int moves = 0;
};

/// A nearby case that has a walk, one click away.
struct Offer {
    Message label;  ///< "Start at (3, 3) instead"
    Problem problem;
};

/// The two columns of the chessboard argument.
struct ColourTable {
    ColourCounts needed;
    ColourCounts present;
};

enum class Tone : std::uint8_t { Good, Bad, Warning, Neutral };

/// What the window, an exported picture and `explain` say about a case, in reading order.
struct Explanation {
    Tone tone = Tone::Neutral;
    Message headline;               ///< a few words: "All 24 cells, 23 moves", "IMPOSSIBLE"
    std::vector<Message> argument;  ///< short paragraphs
    std::optional<ColourTable> colours;
    std::vector<Message> conclusion;  ///< paragraphs after the table
    std::vector<Mark> marks;
    std::vector<Supply> supplies;
    std::optional<FaultyMove> faultyMove;
    std::optional<Offer> offer;
};

}  // namespace gw
