#pragma once

#include <vector>

#include "model/outcome.h"
#include "solve/floor/floor_graph.h"

namespace gw::floors {

/// Hall's condition as a proof. The pivots are cells of one colour; the one part is their neighbours, each
/// of which gives a step to every pivot it touches, up to its own need.
/// Precondition: `cells` need more steps than that. Those at the back are the first to be left out.
Reason regionProof(const FloorGraph& graph, const std::vector<Node>& cells, Deadline& deadline);

}  // namespace gw::floors
