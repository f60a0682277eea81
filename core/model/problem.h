#pragma once

#include <optional>

#include "model/grid.h"

namespace gw {

struct ProblemKind;

/// A preference: where only one sweep gives the best sum, that one is taken.
enum class Sweep : std::uint8_t { Rows, Columns };

/// One case, as a person gives it: only the fields that its kind's Givens name are set. Whoever builds it
/// has checked that the sides are within the limits, and that its cells are on the board and free.
struct Problem {
    const ProblemKind* kind = nullptr;
    Board board;
    std::optional<Cell> start;
    std::optional<Cell> end;
    bool loop = false;
    Sweep sweep = Sweep::Rows;
    FloorPlan plan;
    JoyTable joy;

    friend bool operator==(const Problem&, const Problem&) = default;
};

}  // namespace gw
