#pragma once

#include "engines/improve/tour.h"

namespace gw::floors {

inline constexpr int mostCellsToSearch = 48;

/// Tries every walk that could beat `best`, on a connected floor of so many cells at most, and leaves the
/// winner there. A cover's `cost` is that of its visits and turns. False where the tries are too many to
/// prove it the best.
bool searchSmallFloor(const FloorGraph& graph, Route& best, Price cost, Deadline& deadline);

}  // namespace gw::floors
