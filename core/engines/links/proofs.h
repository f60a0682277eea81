#pragma once

#include <optional>
#include <vector>

#include "engines/floor_graph.h"
#include "model/answer.h"

namespace gw::floors {

// Each is O(cells), and may rely on those above it having found nothing.

/// The pivot is a cell the walk must visit; the one part is all that cannot be reached from it.
std::optional<Reason> disconnectedProof(const FloorGraph& graph, Deadline& deadline);

/// With a free end, `needed` is a walk of as many cells as the floor. With none, it is the shortest that
/// takes in all the cells of each colour.
std::optional<Reason> colourProof(const FloorGraph& graph, Deadline& deadline);

/// The pivots have one neighbour each, are no chosen end, and are one more than the free ends.
std::optional<Reason> deadEndsProof(const FloorGraph& graph, Deadline& deadline);

/// A pocket is a part of the floor with one door, a single cell. A walk passes the door once, so one of its
/// ends lies in the pocket. The proof's parts are pockets with no chosen end, one more than the free ends,
/// and its pivots are their doors: one door where that is enough.
/// Precondition: the floor is connected. O(cells).
std::optional<Reason> cutProof(const FloorGraph& graph, Deadline& deadline);

/// Hall's condition as a proof. The pivots are cells of one colour; the one part is their neighbours, each
/// of which gives a step to every pivot it touches, up to its own need.
/// Precondition: `cells` need more steps than that. Those at the back are the first to be left out.
Reason regionProof(const FloorGraph& graph, const std::vector<Node>& cells, Deadline& deadline);

/// Follows the cells that have no choice of ways to a contradiction, and keeps only those that it needs.
std::optional<ForcedChain> forcedMovesProof(const FloorGraph& graph, Deadline& deadline);

}  // namespace gw::floors
