#pragma once

#include <functional>

#include "engines/improve/blocks.h"
#include "model/answer.h"
#include "model/progress.h"

namespace gw::floors {

/// A walk, and what no walk can beat: the fewest visits of a cover, or the most of a longest walk.
struct Bounded {
    Walk walk;
    Count bound = 0;
};

struct Effort {
    double factor = 1;
    Deadline& clock;    ///< ends the improving
    Deadline& patient;  ///< only a cancel ends it, so that there is always a first answer
    std::function<void(const Bounded&)> onBetter;
};

/// For a connected floor of two cells or more, whose ends differ, and which has no end without a start. For
/// the longest loop, the floor is one block.
Bounded bestOnPart(const Problem& problem, const Effort& effort);

}  // namespace gw::floors
