#pragma once

#include "document/exhibit.h"

namespace gw {

// The rules of "walk it yourself". Precondition: the exhibit has a walk.

/// The walk after heading for `target` move by move, as far as the rules allow. A move onto the cell it
/// just came from takes that move back.
Walk walkedTowards(const Exhibit& exhibit, Cell target);

/// The same, except that a visited cell cuts the walk back to it and a free start may still be moved.
Walk walkedByClick(const Exhibit& exhibit, Cell target);

}  // namespace gw
