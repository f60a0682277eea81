#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <concepts>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "model/deduction.h"
#include "model/drawing.h"
#include "model/price.h"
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
    Search,
    Parity,
    Distance,
    Numbers
};

/// The word after `reason:` in `explain`.
constexpr std::string_view keyOf(ReasonKind kind) {
    constexpr std::array<std::string_view, 11> keys{"colour",       "cut",       "narrow", "same-cell",
                                                    "disconnected", "dead-ends", "region", "search",
                                                    "parity",       "distance",  "numbers"};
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
    /// Where the numbers rule the walk out: for Parity, Distance and Numbers, and for Search with a chain.
    std::optional<Refutation> refutation;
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

    Price forTurns = 0;    ///< what its turns cost
    Price wasteBound = 0;  ///< where turns cost, no walk has less waste

    /// What it is judged by: its loss, and what its turns cost.
    Price waste() const { return (loss * movePrice) + forTurns; }
    Price leastWaste() const { return std::max(bound * movePrice, wasteBound); }
    /// What a cover of so many moves costs, and the least that any can.
    Price cost(Step moves) const { return (moves * movePrice) + forTurns; }
    Price costBound(Step moves) const { return cost(moves) - waste() + leastWaste(); }
    bool isProvenBest() const { return waste() == leastWaste(); }
    /// A cover of a larger room wins whatever its repeats.
    bool beats(const Merit& other) const {
        return cells != other.cells ? cells > other.cells : waste() < other.waste();
    }
};

enum class Verdict : std::uint8_t { Solved, Impossible, Undecided };

/// What a random or a straight walk was chosen from.
enum class ChosenFrom : std::uint8_t { TheUsualWalk, WalksMet, AllWalks };

struct Found {
    Walk walk;
    std::optional<Merit> merit;  ///< exactly where the task has a par
    Area unreachable;
    std::optional<Cell> leftOut;  ///< by the best ride, where it must leave one out
    std::optional<Stages> stages;
    ChosenFrom chosenFrom = ChosenFrom::TheUsualWalk;

    /// Both have a merit. Of two walks that are as good, the straighter wins.
    bool beats(const Found& other) const {
        assert(merit && other.merit);
        return merit->beats(*other.merit) ||
               (!other.merit->beats(*merit) && quarterTurnsOf(walk) < quarterTurnsOf(other.walk));
    }
};

/// A walk that keeps the rules, except that it leaves cells out.
struct Attempt {
    Walk walk;
    std::vector<Cell> leftOut;  ///< not listed on a strip, where they may be thousands
};

struct Proof {
    std::vector<Reason> reasons;     ///< the simplest first; none where only the verdict was wanted
    std::optional<Attempt> bestTry;  ///< the free-ended robot's longest walk on a plain board
};

struct Undecided {};

/// What would give a floor a walk over every free cell once. To change a cell is to block it or to free it.
struct Changes {
    bool areNeeded = false;     ///< it is proven that the floor has no walk as it is
    std::vector<Cell> singles;  ///< each is enough alone; in reading order
    bool triedEach = false;     ///< every cell was tried alone, and decided
    std::vector<Cell> fewest;   ///< the smallest set that was found; empty where none was
};

class Answer {
public:
    using Content = std::variant<Undecided, Found, Proof, Changes>;

    Answer() = default;
    template <std::convertible_to<Content> Alternative>
    Answer(Alternative content) : content_(std::move(content)) {}

    Verdict verdict() const {
        if (found() != nullptr) {
            return Verdict::Solved;
        }
        return proof() != nullptr || (changes() != nullptr && changes()->areNeeded) ? Verdict::Impossible
                                                                                    : Verdict::Undecided;
    }

    // Each is null where the answer is another.
    Found* found() { return std::get_if<Found>(&content_); }
    const Found* found() const { return std::get_if<Found>(&content_); }
    const Proof* proof() const { return std::get_if<Proof>(&content_); }
    const Changes* changes() const { return std::get_if<Changes>(&content_); }

    /// The walk that was found, or else the best try. Null where there is neither.
    const Walk* walk() const {
        if (found() != nullptr) {
            return &found()->walk;
        }
        return proof() != nullptr && proof()->bestTry ? &proof()->bestTry->walk : nullptr;
    }
    std::optional<Merit> merit() const { return found() != nullptr ? found()->merit : std::nullopt; }
    std::span<const Reason> reasons() const {
        return proof() != nullptr ? std::span(proof()->reasons) : std::span<const Reason>();
    }

    /// The clock or a cancel stopped the search, so the same case may give another answer.
    bool wasCutShort = false;

private:
    Content content_;
};

}  // namespace gw
