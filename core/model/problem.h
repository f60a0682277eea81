#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "model/clues.h"
#include "model/task.h"
#include "model/terrain.h"

namespace gw {

/// Where a walk must begin and finish. A loop has no `end`.
struct Ends {
    std::optional<Cell> start;
    std::optional<Cell> end;
    bool loop = false;

    /// The start and the end, where given. A loop has neither.
    std::vector<Cell> chosen() const {
        std::vector<Cell> cells;
        for (const std::optional<Cell>& one : {start, end}) {
            if (one && !loop) {
                cells.push_back(*one);
            }
        }
        return cells;
    }
    bool isChosen(Cell cell) const { return !loop && (cell == start || cell == end); }
    bool anyFree() const { return !loop && !(start && end); }

    friend bool operator==(const Ends&, const Ends&) = default;
};

/// One case and what is asked of it. Solving, judging, teaching and drawing all read this. Whoever builds it
/// has checked that the sides are within the limits, and that its ends are free cells.
struct Problem {
    [[no_unique_address]] Terrain terrain;  ///< the ends lie in its padding, as an input may hold a million
    Ends ends;
    JoyTable joy;  ///< where there is any, a walk need not visit every cell, and must collect the most
    Task task;
    Clues clues;  ///< they decide the ends, and go only with the task Once

    Board board() const { return terrain.board(); }
    template <typename OneTask>
    bool asksFor() const {
        return std::holds_alternative<OneTask>(task);
    }
    Problem with(const Task& other) const { return {terrain, ends, joy, other, clues}; }
    Problem with(const Ends& other) const { return {terrain, other, joy, task, clues}; }
    Problem with(const Terrain& other) const { return {other, ends, joy, task, clues}; }
    /// With the ends that these numbers give. A lone 1 is just a start.
    Problem with(const Clues& other) const {
        const bool endsOnHighest = other.are(Numbering::Order) && !other.all().empty();
        const Count last = endsOnHighest ? other.all().back().number : terrain.freeColours().total();
        return {terrain, {other.cellOf(1), last > 1 ? other.cellOf(last) : std::nullopt}, joy, task, other};
    }
    Problem withoutClues() const { return {terrain, ends, joy, task}; }

    /// A plain board with no numbers, which a construction can cover.
    bool isBare() const { return terrain.isPlain() && !clues; }

    /// One that is played in pieces and reasoned out way by way: a small floor with numbers, or with both its
    /// ends known.
    bool isPuzzle() const {
        return asksFor<Once>() && std::max(board().rows, board().columns) <= Clues::longestSide &&
               (clues || (!terrain.isPlain() && (ends.loop || (!ends.anyFree() && ends.start != ends.end))));
    }
    bool seeksJoy() const { return !joy.empty(); }
    /// Else no cell is entered twice, bar a loop's last move.
    bool mayRepeat() const { return asksFor<Cover>(); }
    /// Else every free cell must be visited or, where it may repeat, each within reach.
    bool mayLeaveOut() const { return seeksJoy() || asksFor<Longest>(); }
    /// Whether a walk is judged against the best that the solver finds.
    bool hasPar() const { return asksFor<Cover>() || asksFor<Longest>(); }
    /// Whether coming back to the start with the last move counts as entering it again.
    bool countsReturn() const { return mayRepeat() && !ends.loop; }

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

}  // namespace gw
