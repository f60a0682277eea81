#pragma once

#include <optional>

#include "engines/links/links.h"
#include "model/answer.h"
#include "model/random.h"

namespace gw::floors {

/// Long straight runs, joined where their ends touch. The later stages change it only where they must, so
/// this is what makes a walk look like cleaning.
Links sweepingLinks(const FloorGraph& graph, Deadline& deadline);

/// A largest choice of links, drawn at random.
Links randomLinks(const FloorGraph& graph, Random& random, Deadline& deadline);

/// Completes the links by bipartite matching, or gives the region that shows it cannot be done.
/// Precondition: the floor is connected, has two cells or more, and its colours fit.
std::optional<Reason> completeLinks(Links& links, Deadline& deadline);

/// Adds links until they are complete, or gives false when no trail joins two cells that lack one.
/// Suits cells whose partners are far away: a search from each would cross the same floor again and again,
/// so they all slide down one map of distances instead (Goldberg and Tarjan's push and relabel).
bool matchFarCells(Links& links, Deadline& deadline);

/// The same until no more links fit, moving the lacks of this colour.
void matchFarCellsOf(Colour colour, Links& links, Deadline& deadline);

/// Adds links until no more fit, whatever the colours.
void matchAllThatFit(Links& links, Deadline& deadline);

}  // namespace gw::floors
