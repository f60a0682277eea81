#pragma once

#include "solve/floor/cover.h"

namespace gw::floors {

/// Adds links, up to `most` of them, until no trail joins two cells that lack one. For cells whose partners
/// are far away: a search from each would cross the same floor again and again, so they all slide down one
/// map of distances instead (Goldberg and Tarjan's push and relabel).
void matchFarCells(Cover& cover, Count most, Deadline& deadline);

}  // namespace gw::floors
