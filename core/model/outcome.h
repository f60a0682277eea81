#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "model/drawing.h"
#include "model/walk.h"

namespace gw {

enum class ReasonKind : std::uint8_t {
    Colour,
    Cut,
    Narrow,
    SameCell,
    Disconnected,
    DeadEnds,
    Region,
    Search
};

/// The word after `reason:` in `explain`.
constexpr std::string_view keyOf(ReasonKind kind) {
    constexpr std::array<std::string_view, 8> keys{"colour",       "cut",       "narrow", "same-cell",
                                                   "disconnected", "dead-ends", "region", "search"};
    return keys[static_cast<std::size_t>(kind)];
}

/// A cell that is left with no choice, given the forced moves before it.
struct ForcedMove {
    Cell cell;
    std::vector<Way> ways;  ///< to each free neighbour: Taken or Closed
    bool isEnd = false;     ///< it has a single way, so it must be one of the free ends
};

/// Forced moves that end in a contradiction at the last one's cell.
struct ForcedChain {
    enum class Ending : std::uint8_t {
        Starved,      ///< it has too few ways left
        Ring,         ///< its ways close a ring that is not the whole loop
        EarlyFinish,  ///< its ways join the two ends of the walk, with cells to spare
    };

    std::vector<ForcedMove> moves;
    Ending ending = Ending::Starved;
    std::vector<Cell> strand;    ///< the cells of that ring or that short walk
    bool foreseesRings = false;  ///< a way may be closed because it would close a ring
};

/// Why there is no walk, as data. Its problem turns it into sentences and marks.
struct Reason {
    ReasonKind kind = ReasonKind::Search;
    /// The cells the argument turns on: a cut cell, the dead ends, a region's cells of one colour.
    std::vector<Cell> pivots;
    /// The sets it speaks of: the sides of a cut, separate rooms, a region's neighbours.
    std::vector<Area> parts;
    /// For Colour: what a walk would hold, and what the board has.
    ColourCounts needed;
    ColourCounts present;
    /// For Region: the steps into and out of the pivots, and the most that their neighbours can give.
    Count stepsNeeded = 0;
    Count stepsOffered = 0;
    /// For Search, where there is a shorter proof than the search.
    std::optional<ForcedChain> forced;
};

/// How the solver's links stood on a small floor. Each strand is a path or a loop.
struct Stages {
    static constexpr Count mostCells = 1'024;

    std::vector<Walk> matched;
    std::vector<Cell> flips;  ///< the top left cell of each square
    std::vector<Walk> flipped;
};

/// How good a walk is that may repeat cells or leave them out.
struct Merit {
    Count cells = 0;  ///< that it visits
    Count loss = 0;   ///< its repeats, or else the free cells that it leaves out
    Count bound = 0;  ///< no walk has a smaller loss

    bool isProvenBest() const { return loss == bound; }
    /// A cover of a larger room wins whatever its repeats.
    bool beats(const Merit& other) const {
        return cells != other.cells ? cells > other.cells : loss < other.loss;
    }
};

enum class Verdict : std::uint8_t { Solved, Impossible, Undecided };

/// What a random or a straight walk was chosen from.
enum class ChosenFrom : std::uint8_t { TheUsualWalk, WalksMet, AllWalks };

struct Outcome {
    Verdict verdict = Verdict::Undecided;
    /// The answer when Solved. When Impossible, the free-ended robot's longest walk on a plain board.
    std::optional<Walk> walk;
    /// Not empty exactly when Impossible.
    std::vector<Reason> reasons;
    /// Reasons that hold too, where a problem lists only its simplest.
    std::vector<Reason> furtherReasons;
    /// The cell that the best walk leaves out, where it must leave one.
    std::optional<Cell> leftOut;
    std::optional<Stages> stages;
    /// Exactly where it is Solved, and the rules have a par.
    std::optional<Merit> merit;
    Area unreachable;
    ChosenFrom chosenFrom = ChosenFrom::TheUsualWalk;
    /// The clock or a cancel stopped the search, so the same case may give another walk.
    bool wasCutShort = false;

    static Outcome solved(Walk answer) { return {Verdict::Solved, std::move(answer), {}}; }
    static Outcome impossible(std::vector<Reason> why) {
        return {Verdict::Impossible, std::nullopt, std::move(why)};
    }
};

}  // namespace gw
