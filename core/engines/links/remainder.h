#pragma once

#include "model/problem.h"
#include "model/walk.h"

namespace gw {

/// What is left after these moves, as a floor of its own. They must not have passed the end.
Problem remainderAfter(const Problem& problem, const Walk& walk);

}  // namespace gw
