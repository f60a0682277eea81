#pragma once

#include <cstdint>
#include <vector>

#include "model/grid.h"
#include "model/walk_index.h"

namespace gw {

/// A floor in square blocks of cells, for drawing it at less than a pixel a cell. Picking one cell from
/// each block instead would turn regular shelves into moiré.
struct CoarseFloor {
    Board blocks;
    std::vector<Step> latestStep;       ///< of each block, in reading order
    std::vector<std::uint8_t> blocked;  ///< its blocked share, from 0 to 255
};

/// Blocks of side 2, 4, 8 and so on, down to a single one. `walk` may be null. O(cells).
std::vector<CoarseFloor> coarsenings(const FloorPlan& plan, const WalkIndex* walk);

}  // namespace gw
