#pragma once

#include <optional>
#include <string>

#include "model/problem.h"
#include "model/walk.h"

namespace gw::test {

// These replay a walk cell by cell with a bit a cell, and share nothing with solve/ or check/.

/// Whether one move leads from `from` to `to`. Every oracle steps by this, and never by the terrain's own
/// moves.
bool mayStep(const Problem& problem, Cell from, Cell to);

/// What is wrong with `walk` as an answer, or nothing. A loop has at least four cells. A coaster may
/// leave cells out, and its sum is not judged here.
std::optional<std::string> faultOf(const Problem& problem, const Walk& walk);

/// The same for a walk that need not be finished: its start and each of its moves.
std::optional<std::string> unlawfulMoveOf(const Problem& problem, const Walk& walk);

/// Precondition: the walk is lawful.
Count joyAlong(const JoyTable& joy, const Walk& walk);

/// "(3, 2)"
std::string nameOf(Cell cell);

}  // namespace gw::test
