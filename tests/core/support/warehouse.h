#pragma once

#include "model/grid.h"

namespace gw {

/// Shelves of one size in rows, with aisles two cells wide between them and along the walls. O(cells).
FloorPlan warehouseFloor(Board board, Board shelf);

}  // namespace gw
