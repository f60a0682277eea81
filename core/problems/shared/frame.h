#pragma once

#include <array>
#include <cassert>

#include "model/board.h"
#include "model/direction.h"

namespace gw {

/// A rectangle of the board, turned or mirrored so that a chosen corner is (1, 1). A construction is
/// written for one position and serves all eight.
struct Frame {
    Cell origin;
    Direction down = Direction::Down;
    Direction right = Direction::Right;
    int rows = 1;
    int columns = 1;

    /// Its rows run along the longer side.
    static constexpr Frame at(Cell corner, CellRect rect) {
        assert((corner.row == rect.top || corner.row == rect.bottom) &&
               (corner.column == rect.left || corner.column == rect.right));
        const Frame frame{corner, corner.row == rect.top ? Direction::Down : Direction::Up,
                          corner.column == rect.left ? Direction::Right : Direction::Left, rect.rows(),
                          rect.columns()};
        return frame.rows <= frame.columns ? frame : frame.transposed();
    }
    static constexpr Frame of(Board board) {
        return {{1, 1}, Direction::Down, Direction::Right, board.rows, board.columns};
    }

    constexpr Frame transposed() const { return {origin, right, down, columns, rows}; }
    /// Left and right swapped.
    constexpr Frame mirrored() const { return {cell(1, columns), down, opposite(right), rows, columns}; }
    /// Top and bottom swapped.
    constexpr Frame flipped() const { return {cell(rows, 1), opposite(down), right, rows, columns}; }
    /// Each side of the rectangle in turn as the first row.
    constexpr std::array<Frame, 4> sides() const {
        return {*this, flipped(), transposed(), transposed().flipped()};
    }

    constexpr Frame firstRows(int count) const { return {origin, down, right, count, columns}; }
    constexpr Frame afterRows(int count) const {
        return {cell(count + 1, 1), down, right, rows - count, columns};
    }

    /// From the frame's coordinates to the board's.
    constexpr Cell cell(int row, int column) const {
        return moved(moved(origin, down, row - 1), right, column - 1);
    }
    /// From the board's coordinates to the frame's.
    constexpr Cell local(Cell onBoard) const {
        const auto along = [&](Direction direction) {
            return 1 + ((onBoard.row - origin.row) * rowDelta(direction)) +
                   ((onBoard.column - origin.column) * columnDelta(direction));
        };
        return {along(down), along(right)};
    }
    constexpr CellRect rect() const {
        assert(rows > 0 && columns > 0);
        return CellRect::spanning(origin, cell(rows, columns));
    }
};

}  // namespace gw
