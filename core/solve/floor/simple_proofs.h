#pragma once

#include <optional>

#include "model/outcome.h"
#include "solve/floor/floor_graph.h"

namespace gw::floors {

// Each is O(cells), and may rely on those above it having found nothing.

/// The pivot is a cell the walk must visit; the one part is all that cannot be reached from it.
std::optional<Reason> disconnectedProof(const FloorGraph& graph, Deadline& deadline);

/// With a free end, `needed` is a walk of as many cells as the floor. With none, it is the shortest that
/// takes in all the cells of each colour.
std::optional<Reason> colourProof(const FloorGraph& graph, Deadline& deadline);

/// The pivots have one neighbour each, are no chosen end, and are one more than the free ends.
std::optional<Reason> deadEndsProof(const FloorGraph& graph, Deadline& deadline);

}  // namespace gw::floors
