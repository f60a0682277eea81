#pragma once

#include <optional>
#include <string>

#include "model/rules.h"
#include "model/walk.h"

namespace gw::test {

// These replay a walk cell by cell with a bit a cell, and share nothing with solve/ or check/.

/// What is wrong with `walk` as an answer, or nothing. A loop has at least four cells. A coaster may
/// leave cells out, and its sum is not judged here.
std::optional<std::string> faultOf(const Rules& rules, const Walk& walk);

/// The same for a walk that need not be finished: its start and each of its moves.
std::optional<std::string> unlawfulMoveOf(const Rules& rules, const Walk& walk);

/// Precondition: the walk is lawful.
Count joyAlong(const JoyTable& joy, const Walk& walk);

/// "(3, 2)"
std::string nameOf(Cell cell);

}  // namespace gw::test
