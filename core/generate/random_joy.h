#pragma once

#include <cstdint>

#include "model/grid.h"

namespace gw {

/// Values from `lowest` to `highest`, both included. O(cells).
JoyTable randomJoy(Board board, std::uint64_t seed, Joy lowest, Joy highest);

}  // namespace gw
