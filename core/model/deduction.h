#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/board.h"
#include "model/drawing.h"

// How a puzzle is reasoned out, as data. The search, the levels, the hints and the lesson share these rules.

namespace gw {

/// The deepest kind of rule that a puzzle, or one step of it, needs.
enum class Level : std::uint8_t {
    Easy,    ///< counting a cell's ways
    Medium,  ///< a way would make a fault that one look shows
    Hard,    ///< a way would start a short chain of forced moves, and that makes a fault
};

inline constexpr std::array<std::string_view, 3> levelKeys{"easy", "medium", "hard"};

/// Why two pieces cannot be linked.
struct Clash {
    enum class Kind : std::uint8_t {
        Ring,
        EarlyFinish,
        Order,    ///< the two numbers would follow each other
        Spacing,  ///< they would be `moves` apart
        Overrun,  ///< the piece with the first number would be too long, or end in the wrong place
    };

    Kind kind = Kind::Ring;
    std::array<int, 2> numbers{};
    int moves = 0;
};

/// A way that is closed, though both its cells still need one.
struct Barred {
    Way way;
    Clash clash;
};

/// A cell with no choice.
struct Forced {
    Cell cell;
    std::vector<Way> ways;  ///< that it must still take
    std::vector<Barred> barred;
    bool isEnd = false;
    int nextNumber = 0;  ///< where the reason is that its one way leads from this visit to the next
};

/// Why some pieces cannot become an answer.
struct Fault {
    enum class Kind : std::uint8_t {
        Starved,    ///< the cell has too few ways
        CutOff,     ///< no way leads to the area
        Door,       ///< only the cell leads to the area, which holds no end
        Colours,    ///< the area's light cells need more links than its dark ones, or fewer
        NoRoute,    ///< between two numbers that follow each other
        TooFar,     ///< the same, in as few moves as they differ by
        Unreached,  ///< no route between two numbers passes the cell
        Parity,     ///< the numbers' colours do not fit each other or, with one number, the board
        TooHigh,    ///< the number is above the count of cells
    };

    Kind kind = Kind::Starved;
    Cell cell;
    std::array<int, 2> numbers{};
    std::vector<Badge> needs;  ///< for Colours: the links that each cell of the area lacks
    Area area;
    std::vector<Barred> barred;  ///< of a starved cell
};

/// Forced moves, each of which is needed, and the fault that they lead to.
struct Refutation {
    std::vector<Forced> chain;
    Fault fault;
};

/// One step towards the answer. With neither reason, only a search shows it.
struct Deduction {
    Level level = Level::Easy;
    std::vector<Way> ways;  ///< what it settles: Taken or Closed
    std::optional<Forced> forced;
    std::optional<Refutation> otherwise;  ///< what follows if its one way is settled the other way
};

/// What to tell someone who has drawn and crossed out some ways.
struct Advice {
    /// The first of them that no answer has along with those before it.
    std::optional<Way> mistake;
    Deduction step;  ///< with a mistake, its correction
};

}  // namespace gw
