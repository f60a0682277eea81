#include "problems/floor/floor.h"

namespace gw {

void writeFloor(const Problem& floor, TextOutput& out) {
    const Board board = floor.board;
    for (int row = 1; row <= board.rows && out.ok(); ++row) {
        for (Cell cell{row, 1}; cell.column <= board.columns; ++cell.column) {
            const char tile = floor.plan[cell] == Tile::Free ? '.' : '#';
            out.put(cell == floor.start ? 'S' : (cell == floor.end ? 'E' : tile));
        }
        out.put('\n');
    }
}

}  // namespace gw
