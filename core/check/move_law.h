#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "model/problem.h"
#include "model/size_limits.h"
#include "model/walk.h"

namespace gw {

/// Why the rules do not allow a move.
enum class Misstep : std::uint8_t {
    Obstructed,  ///< the terrain says by what
    Revisit,
    EarlyReturn,  ///< it would close the loop with cells left to visit
    AfterLoop,    ///< the loop has closed
    TooLong,      ///< past limits::spareMoves
    WrongNumber,
};

/// Where a walk of lawful moves has got to.
struct Standing {
    Cell start;
    Cell position;
    Step moves = 0;
    Count unvisited = 0;
    int numbersPassed = 0;

    bool isHome() const { return moves > 0 && position == start; }
};

/// Whether this cell may be visit number `visit`, once so many of the numbers are passed.
inline bool keepsToNumbers(const Clues& clues, int passed, Cell cell, Count visit) {
    const std::span<const Clue> ahead = clues.all().subspan(passed);
    if (ahead.empty()) {
        return true;
    }
    const bool isDue =
        clues.are(Numbering::Visits) ? ahead.front().number == visit : clues.numberAt(cell) > 0;
    return isDue ? cell == ahead.front().cell : clues.numberAt(cell) == 0;
}

inline bool mayStartAt(const Problem& problem, Cell cell) {
    return problem.terrain.isFree(cell) && problem.ends.start.value_or(cell) == cell &&
           keepsToNumbers(problem.clues, 0, cell, 1);
}

// The one law of moves, for the judge, the walk tool and the saved file.

/// How many of `most` moves in one direction are lawful, if each enters a cell for the first time. It knows
/// no numbers.
inline int lawfulRun(const Problem& problem, const Standing& walk, Direction direction, int most) {
    const Count allowed = problem.mayRepeat() ? problem.board().cellCount() + limits::spareMoves - walk.moves
                                              : (walk.isHome() ? 0 : most);
    return problem.terrain.clearRun(walk.position, direction,
                                    static_cast<int>(std::min<Count>(most, allowed)));
}

/// Nothing where the move is lawful.
inline std::optional<Misstep> misstepOf(const Problem& problem, const Standing& walk, Cell to, bool visited) {
    if (problem.terrain.obstacleBetween(walk.position, to)) {
        return to == walk.position ? Misstep::Revisit : Misstep::Obstructed;
    }
    // There and back between two cells is no loop.
    if (problem.ends.loop && !problem.mayRepeat() && to == walk.start && walk.moves >= 3) {
        return walk.unvisited == 0 || problem.mayLeaveOut() ? std::nullopt
                                                            : std::optional(Misstep::EarlyReturn);
    }
    if (lawfulRun(problem, walk, directionBetween(walk.position, to).value(), 1) == 0) {
        return problem.mayRepeat() ? Misstep::TooLong : (visited ? Misstep::Revisit : Misstep::AfterLoop);
    }
    if (visited && !problem.mayRepeat()) {
        return Misstep::Revisit;
    }
    return keepsToNumbers(problem.clues, walk.numbersPassed, to, walk.moves + 2)
               ? std::nullopt
               : std::optional(Misstep::WrongNumber);
}

}  // namespace gw
