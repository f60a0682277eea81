#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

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
};

/// Where a walk of lawful moves has got to.
struct Standing {
    Cell start;
    Cell position;
    Step moves = 0;
    Count unvisited = 0;

    bool isHome() const { return moves > 0 && position == start; }
};

inline bool mayStartAt(const Problem& problem, Cell cell) {
    return problem.terrain.isFree(cell) && problem.ends.start.value_or(cell) == cell;
}

// The one law of moves, for the judge, the walk tool and the saved file.

/// How many of `most` moves in one direction are lawful, if each enters a cell for the first time.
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
    return visited && !problem.mayRepeat() ? std::optional(Misstep::Revisit) : std::nullopt;
}

}  // namespace gw
