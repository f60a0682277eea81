#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/deadline.h"
#include "engines/sweep/plugs.h"
#include "model/problem.h"
#include "model/walk.h"

namespace gw::floors {

/// A way on from one state to another.
struct Carry {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Choice choice;
};

/// What a sweep keeps for each state.
class StateTally {
public:
    StateTally() = default;
    StateTally(const StateTally&) = delete;
    StateTally& operator=(const StateTally&) = delete;
    virtual ~StateTally() = default;

    /// Some of the ways on at this cell. States count from 0 in the order that they are first led to, and are
    /// `reached` so far.
    virtual void carry(Cell cell, std::span<const Carry> carries, std::size_t reached) = 0;
    /// The states that were reached are now those to go on from.
    virtual void advance() = 0;
};

/// A sweep over a floor, cell by cell. All the choices of links so far that leave the same Plugs are one
/// *state*.
class Frontier {
public:
    static constexpr std::size_t mostStates = 4'000'000;
    static constexpr std::size_t mostBytes = std::size_t{512} << 20U;
    /// Over all cells, by a sweep that keeps four bytes for each.
    static constexpr Count mostStatesKept = mostBytes / 5;

    /// Thrown where the floor is too wide for those limits.
    struct TooWide {};

    /// A count may take the states in any order, while the walk of a saved seed depends on it. And where the
    /// rest of the floor is its own mirror image, a count can add a state to its image.
    enum class Purpose : std::uint8_t { Choosing, Counting };

    /// The floor has two free cells or more, its ends differ, and its colours fit unless cells may be left
    /// out.
    Frontier(const Problem& problem, Deadline& deadline);

    /// It begins and finishes with one state. False where there is no walk.
    bool sweep(StateTally& tally, Purpose purpose = Purpose::Choosing);

    /// The walk in which each free cell, in the sweep's order, makes these choices.
    Walk walkOf(const std::vector<Choice>& choices) const;

private:
    struct Move {
        Plugs to = 0;
        std::uint32_t from = 0;
        Choice choice;
        Company company = Company::Any;
    };

    Cell cellAt(int line, int place) const {
        return transposed_ ? Cell{bounds_.top + place, bounds_.left + line}
                           : Cell{bounds_.top + line, bounds_.left + place};
    }
    Spot spotAt(int line, int place);
    template <typename WaysOn>
    void pass(Cell cell, unsigned shift, Plugs farPlaces, const WaysOn& forEachWay, StateTally& tally);
    std::vector<std::span<const std::uint32_t>> familiesOf(Plugs farPlaces, unsigned shift);
    std::size_t number(std::span<const Move> moves, unsigned shift, std::span<Carry> carries);

    const Problem& problem_;
    Deadline& deadline_;
    CellRect bounds_;
    bool transposed_ = false;
    bool isSymmetric_ = false;
    int lines_ = 0;
    int width_ = 0;
    ColourCounts freeEnds_;
    Count cellsLeft_ = 0;
    int chosenEndsPassed_ = 0;

    std::vector<Plugs> now_;
    std::span<Plugs> states_;  // in now_
    std::vector<std::uint32_t> order_;
    std::vector<Plugs> next_;  // from 1, with room to spare
    std::uint32_t reached_ = 0;
    std::vector<std::uint32_t> slots_;  // open addressing: places in next_, or 0
    unsigned hashShift_ = 0;
};

}  // namespace gw::floors
