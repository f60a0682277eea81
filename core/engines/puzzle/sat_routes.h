#pragma once

#include <cstdint>
#include <optional>

#include "engines/puzzle/sketch.h"

namespace gw::puzzles {

/// An answer for numbers in order with both ends known, in which no route strays more than about `slack`
/// moves from the straight way. Nothing proves nothing. Throws OutOfTime. Defined only with GRIDWALK_HAS_SAT.
std::optional<Sketch> answerBySat(const Sketch& sketch, int slack, std::int64_t budget, Deadline& deadline);

}  // namespace gw::puzzles
