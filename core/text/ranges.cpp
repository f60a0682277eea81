#include "text/ranges.h"

#include <string>

#include "model/size_limits.h"
#include "text/characters.h"
#include "text/number_reader.h"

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

Result<Cell> readCell(std::string_view text) {
    MemorySource source(text);
    TextInput input(source);
    NumberReader numbers(input);
    const std::optional<Count> row = numbers.next();
    const std::optional<Count> column = numbers.next();
    if (!row || !column || numbers.next() || input.error()) {
        return Error{
            Message::tr("Found %1 where a row and a column were expected, as in 3,2.").with(excerpt(text))};
    }
    if (std::min(*row, *column) == 0) {
        return Error{Message::tr("The cell %1 looks counted from 0, but cells are counted from 1.")
                         .with(excerpt(text))};
    }
    if (std::min(*row, *column) < 0 || std::max(*row, *column) > limits::plainSide) {
        return Error{Message::tr("The cell %1 is off every board: rows and columns are 1 to %2 at most.")
                         .with(excerpt(text), limits::plainSide)};
    }
    return Cell{static_cast<int>(*row), static_cast<int>(*column)};
}

}  // namespace gw
