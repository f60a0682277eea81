#pragma once

#include "engines/improve/blocks.h"
#include "engines/improve/tour.h"

namespace gw::floors {

// Walks to improve on, on a connected floor, in about O(cells).

/// Visits every cell, along as many of `links` as it can. With equal ends it comes back to its start.
Route firstCover(const FloorGraph& graph, std::vector<Moves> links, Node start, Node end, Deadline& deadline);

/// The same from a start to the graph's end, if it has one. It is many times as quick, and longer.
Route hastyCover(const FloorGraph& graph, Node start, Deadline& deadline);

/// Enters no cell twice, and keeps the graph's chosen end or loop, which must be possible. `variant` picks
/// one of several ways to go about it. It shuns the cells that `wanted`, of the same size, has blocked.
Route firstPath(const FloorGraph& graph, Node start, unsigned variant, Deadline& deadline,
                const std::optional<Terrain>& wanted = std::nullopt);

}  // namespace gw::floors
