#pragma once

#include "engines/floor_graph.h"

namespace gw::floors {

// Each gives a number of repeats that no cover of a connected floor can do without. It may be negative.

/// A walk with k repeats falls into at most k + 1 paths of first visits, so it has nearly as many links as
/// cells.
Count repeatsByMatching(const FloorGraph& graph, Deadline& deadline);

/// An aisle one cell wide is passed once, or else most of it is walked twice. So where an odd number of them
/// meet, some are walked twice, as in the postman's problem.
Count repeatsByAisles(const FloorGraph& graph, Deadline& deadline);

}  // namespace gw::floors
