#include "text/ranges.h"

#include <string>

namespace gw {

std::optional<Message> checkSides(Count rows, Count columns, int longestSide) {
    if (rows < 1 || columns < 1) {
        return Message::tr("Found a board of %1 × %2, but each side must be at least 1.").with(rows, columns);
    }
    if (rows > longestSide || columns > longestSide) {
        return Message::tr("Found a board of %1 × %2, but the limit for a side is %3.")
            .with(rows, columns, longestSide);
    }
    return std::nullopt;
}

std::optional<Message> checkCell(CellRole role, Count row, Count column, Board board) {
    if (row >= 1 && row <= board.rows && column >= 1 && column <= board.columns) {
        return std::nullopt;
    }

    Message off = role == CellRole::Start
                      ? Message::tr("The start %1 is off the board: rows are 1 to %2 and columns 1 to %3.")
                      : Message::tr("The end %1 is off the board: rows are 1 to %2 and columns 1 to %3.");
    off = std::move(off).with(positionText(row, column), board.rows, board.columns);
    if (std::min(row, column) == 0) {
        return Message::tr("%1 It looks counted from 0, but cells are counted from 1.").with(std::move(off));
    }
    return off;
}

}  // namespace gw
