#pragma once

#include <optional>

#include "engines/puzzle/sketch.h"
#include "model/deduction.h"

// Working a puzzle out as a person does, with no guess. These throw OutOfTime.

namespace gw::puzzles {

/// How far a hard step looks ahead: the cells that a way forces, those that these force, and so on.
inline constexpr int hardRounds = 3;
/// The cells of a chain are told apart by letters.
inline constexpr int longestChain = 26;

/// Applies the rules up to this level for as long as they settle anything. `answer` only saves time, as a way
/// is never supposed to be what it is there.
void deduceAll(Sketch& sketch, Level level, const Sketch& answer, Deadline& deadline);

/// A step of the lowest level that has one, as near to `near` as may be. Without `most`, its chain may be
/// longer than a hard one. The sketch is incomplete, and can be completed.
std::optional<Deduction> nextDeduction(Sketch& sketch, std::optional<Level> most, Cell near,
                                       Deadline& deadline);

/// Where forced moves lead to a fault within so many rounds, and in a chain that is not too long.
std::optional<Refutation> refutationOf(const Sketch& sketch, int rounds);

}  // namespace gw::puzzles
