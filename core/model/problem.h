#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "model/board.h"
#include "model/grid.h"

namespace gw {

// Whoever builds a problem has checked it: sides within the limits, cells on the board and not blocked.

/// Every cell once from `start`, ending anywhere or, with `loop`, back at the start.
struct RobotProblem {
    Board board;
    Cell start;
    bool loop = false;
    friend bool operator==(const RobotProblem&, const RobotProblem&) = default;
};

struct RouteProblem {
    Board board;
    Cell start;
    Cell end;
    friend bool operator==(const RouteProblem&, const RouteProblem&) = default;
};

/// A preference: where only one sweep gives the best sum, that one is taken.
enum class Sweep : std::uint8_t { Rows, Columns };

/// From the first cell to the last with the largest sum, entering no cell twice.
struct CoasterProblem {
    JoyTable joy;
    Sweep sweep = Sweep::Rows;
    friend bool operator==(const CoasterProblem&, const CoasterProblem&) = default;
};

/// Every cell once by king's moves, from (1, 1) to `end`.
struct KingProblem {
    Board board;
    Cell end;
    friend bool operator==(const KingProblem&, const KingProblem&) = default;
};

/// Every free cell once. At least one cell is free, and a loop has no `end`.
struct FloorProblem {
    FloorPlan plan;
    std::optional<Cell> start;
    std::optional<Cell> end;
    bool loop = false;
    friend bool operator==(const FloorProblem&, const FloorProblem&) = default;
};

using Problem = std::variant<RobotProblem, RouteProblem, CoasterProblem, KingProblem, FloorProblem>;

/// In the order of Problem's alternatives.
enum class ProblemKind : std::uint8_t { Robot, Route, Coaster, King, Floor };

inline constexpr std::array allProblemKinds{ProblemKind::Robot, ProblemKind::Route, ProblemKind::Coaster,
                                            ProblemKind::King, ProblemKind::Floor};

inline ProblemKind kindOf(const Problem& problem) {
    return static_cast<ProblemKind>(problem.index());
}

/// The name on the command line and in files.
std::string_view keyOf(ProblemKind kind);
std::optional<ProblemKind> problemKindNamed(std::string_view key);

/// What any problem asks of a walk. Checking and drawing read this, so they need no problem's name.
struct Rules {
    Board board;
    std::optional<Cell> start;
    std::optional<Cell> end;
    bool loop = false;
    bool kingMoves = false;
    FloorPlan plan;  ///< empty on a plain board
    JoyTable joy;    ///< where not empty, the largest sum is wanted and cells may be left out

    bool isFree(Cell cell) const {
        return board.contains(cell) && (plan.empty() || plan[cell] == Tile::Free);
    }
    /// O(cells) on a floor, else O(1).
    ColourCounts freeColours() const { return plan.empty() ? board.colours() : gw::freeColours(plan); }
};

/// O(1).
Rules rulesOf(const Problem& problem);

/// Joins lambdas into one visitor for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace gw
