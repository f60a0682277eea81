#include "support/warehouse.h"

#include <algorithm>
#include <vector>

namespace gw {

FloorPlan warehouseFloor(Board board, Board shelf) {
    constexpr int aisle = 2;
    FloorPlan::Row shelves(board.columns, Tile::Free);
    std::vector<FloorPlan::Row> rows(board.rows, shelves);
    for (int left = aisle; left + shelf.columns + aisle <= board.columns; left += shelf.columns + aisle) {
        std::fill_n(shelves.begin() + left, shelf.columns, Tile::Blocked);
    }
    for (int top = aisle; top + shelf.rows + aisle <= board.rows; top += shelf.rows + aisle) {
        std::fill_n(rows.begin() + top, shelf.rows, shelves);
    }
    return FloorPlan(std::move(rows));
}

}  // namespace gw
