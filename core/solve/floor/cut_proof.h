#pragma once

#include <optional>

#include "model/outcome.h"
#include "solve/floor/floor_graph.h"

namespace gw::floors {

/// A pocket is a part of the floor with one door, a single cell. A walk passes the door once, so one of its
/// ends lies in the pocket. The proof's parts are pockets with no chosen end, one more than the free ends,
/// and its pivots are their doors: one door where that is enough.
/// Precondition: the floor is connected. O(cells).
std::optional<Reason> cutProof(const FloorGraph& graph, Deadline& deadline);

}  // namespace gw::floors
