#pragma once

#include "engines/improve/tour.h"

namespace gw::floors {

/// Tries every walk that could beat `best`, on a connected floor of a few dozen cells, and leaves the winner
/// there. True where that proves it the best; false for a larger floor, or where the tries are too many.
bool searchSmallFloor(const FloorGraph& graph, Route& best, Deadline& deadline);

}  // namespace gw::floors
