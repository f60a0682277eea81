#pragma once

#include "solve/floor/cover.h"

namespace gw::floors {

/// Adds links until the cover is complete, or gives false when no trail joins two cells that lack one.
/// Suits cells whose partners are far away: a search from each would cross the same floor again and again,
/// so they all slide down one map of distances instead (Goldberg and Tarjan's push and relabel).
bool matchFarCells(Cover& cover, Deadline& deadline);

}  // namespace gw::floors
