#pragma once

#include <optional>

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"
#include "model/walk.h"

namespace gw {

inline constexpr Count mostCellsToAttempt = 10'000;

/// The colour of which a walk must leave cells out, if it must of either.
struct Surplus {
    Colour colour = Colour::Light;
    Count lead = 0;     ///< how many more free cells have this colour than the other
    Count allowed = 0;  ///< the largest lead that the ends allow a walk: 1, 0 or -1

    Count tooMany() const { return lead - allowed; }
};
Surplus surplusOf(const Problem& problem);

/// Gives up a cell that each proof turns on, until the rest has a walk, and keeps the best of a few such
/// tries. Nothing where none succeeds, or the board has more than mostCellsToAttempt.
std::optional<Attempt> bestAttempt(const Problem& problem, const SolveOptions& options);

}  // namespace gw
