#pragma once

#include <functional>

#include "engines/improve/blocks.h"
#include "model/answer.h"
#include "model/progress.h"

namespace gw::floors {

/// What no walk can beat.
struct Bound {
    Count visits = 0;  ///< the fewest of a cover, or the most of a longest walk
    Price waste = 0;   ///< of a cover whose turns cost, as Merit has it
};

struct Effort {
    double factor = 1;
    Deadline& clock;    ///< ends the improving
    Deadline& patient;  ///< only a cancel ends it, so that there is always a first answer
    /// Is given the first walk, each better one, and each better bound.
    std::function<void(const Walk&, Bound)> onBetter;
};

/// For a connected floor of two cells or more, whose ends differ, and which has no end without a start. For
/// the longest loop, the floor is one block. Throws OutOfTime.
void improveOnPart(const Problem& problem, const Effort& effort);

}  // namespace gw::floors
