#pragma once

#include "engines/improve/tour.h"

namespace gw::floors {

enum class FreeEnds : std::uint8_t { Stay, MayMove };

/// Gives a cover those parts of another that save moves. It never gets longer, however long the donor is.
/// O(cells) for each part, and for a few tries more.
///
/// The ways that just one of the two takes an odd number of times fall into rings, and lines between their
/// free ends. Toggling any of these leaves ways that firstCover() can make a walk of. This is Nagata's edge
/// assembly crossover, with rings that may gain or lose repeats.
Route crossed(Route cover, const Route& donor, FreeEnds ends, const FloorGraph& graph, Random& random,
              Deadline& deadline);

}  // namespace gw::floors
