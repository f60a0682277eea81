#include "model/board.h"

namespace gw {

Area areaOf(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    Area area;
    for (const Cell cell : cells) {
        if (!area.empty() && area.back().top == cell.row && area.back().right + 1 >= cell.column) {
            area.back().right = cell.column;
        } else {
            area.push_back(CellRect::of(cell));
        }
    }
    return area;
}

}  // namespace gw
