#include "model/grid.h"

namespace gw {

ColourCounts freeColours(const FloorPlan& plan) {
    ColourCounts counts;
    for (int row = 1; row <= plan.board().rows; ++row) {
        const auto tiles = plan.row(row);
        int free = 0;
        int freeInEvenColumns = 0;
        for (std::size_t at = 0; at < tiles.size(); ++at) {
            const int isFree = tiles[at] == Tile::Free ? 1 : 0;
            free += isFree;
            freeInEvenColumns += isFree & static_cast<int>(at);
        }
        counts.of(colourOf({row, 1})) += free - freeInEvenColumns;
        counts.of(colourOf({row, 2})) += freeInEvenColumns;
    }
    return counts;
}

bool anyBlocked(const FloorPlan& plan) {
    for (int row = 1; !plan.empty() && row <= plan.board().rows; ++row) {
        const auto tiles = plan.row(row);
        if (std::ranges::find(tiles, Tile::Blocked) != tiles.end()) {
            return true;
        }
    }
    return false;
}

}  // namespace gw
