#pragma once

#include <cstdint>

#include "problems/robot/floor/floor.h"

namespace gw {

/// Blocks about `percent` of the cells wherever they fall, but never `keptFree`. Most such floors have
/// no walk. O(cells).
Terrain scatteredFloor(Board board, std::uint64_t seed, int percent, Cell keptFree);

/// A floor with about `percent` of its cells blocked that has a walk from the start it comes with.
/// Unless the board is a strip it even has a loop, and so a walk from any start. With `toAnEnd` it also
/// comes with an end for that walk. O(cells).
Problem walkableFloor(Board board, std::uint64_t seed, int percent, bool toAnEnd = false);

}  // namespace gw
