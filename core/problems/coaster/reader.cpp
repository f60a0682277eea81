#include <array>
#include <vector>

#include "model/size_limits.h"
#include "problems/coaster/coaster.h"
#include "text/ranges.h"
#include "text/sheet.h"

namespace gw {
namespace {

Error tooFewValues(Board board, Count found, Count line) {
    return {
        Message::tr("A board of %1 × %2 needs %3 {value|values}, but the input ends after %4. The file may "
                    "be cut off. A table without R C needs at least 2 rows and 3 columns.")
            .with(board.rows, board.columns, board.cellCount(), found),
        line};
}

Error tooManyValues(Board board, Count line) {
    return {
        Message::tr("A board of %1 × %2 needs %3 {value|values}, but more follow. R C may be wrong, or the "
                    "file cut off. A table without R C needs at least 2 rows and 3 columns.")
            .with(board.rows, board.columns, board.cellCount()),
        line};
}

Result<Board> boardOf(Count rows, Count columns, Count line) {
    if (auto complaint = checkSides(rows, columns, limits::joySide)) {
        return Error{std::move(*complaint), line};
    }
    return Board{static_cast<int>(rows), static_cast<int>(columns)};
}

/// The values after a sure `R C`. Memory follows the rows that are read, not those that are claimed.
Result<JoyTable> readValues(NumberReader& numbers, Board board, bool answerOnly) {
    std::vector<JoyTable::Row> rows;
    JoyTable::Row values(board.columns);
    CheapestCell cheapest{Colour::Dark};
    for (int row = 1; row <= board.rows; ++row) {
        for (std::span<Joy> rest = values; !(rest = rest.subspan(numbers.nextPlain(rest))).empty();
             rest = rest.subspan(1)) {
            const std::optional<Count> value = numbers.next();
            if (!value) {
                return tooFewValues(board, (Count{row} * board.columns) - std::ssize(rest), numbers.line());
            }
            if (auto error = checkJoy(*value, numbers.line())) {
                return *error;
            }
            rest.front() = static_cast<Joy>(*value);
        }
        answerOnly ? cheapest.see(row, values) : rows.push_back(values);
    }
    if (numbers.next()) {
        return tooManyValues(board, numbers.line());
    }
    // The best ride depends only on where the cheapest dark cell is.
    return answerOnly ? JoyTable(board, 1).with(cheapest.cell, 0) : JoyTable(std::move(rows));
}

/// A first line of three or more numbers opens a table, or holds `R C` and the first values.
Result<JoyTable> readTableOrValues(NumberReader& numbers, const std::array<Count, 3>& opening) {
    const Result<Board> claimed = boardOf(opening[0], opening[1], numbers.line());
    const Count claimedSize = claimed ? claimed->cellCount() + 2 : 0;
    const Count firstLine = numbers.line();
    Result<Sheet> read = readSheet(numbers, opening, claimedSize);
    if (!read) {
        return read.error();
    }
    Sheet& sheet = *read;
    const bool isRectangle = sheet.board.rows > 1 && !sheet.ragged;
    if (sheet.size() == claimedSize && !isRectangle) {
        return sheet.take(*claimed);
    }
    if (sheet.size() == claimedSize && !sheet.hasBorders && !sheet.flaw) {
        return Error{Message::tr("This could be a table of %1 × %2, or R C and the values of a board of %3 × "
                                 "%4. Put R C on a line of its own.")
                         .with(sheet.board.rows, sheet.board.columns, claimed->rows, claimed->columns),
                     firstLine};
    }
    if (sheet.board.rows > 1) {
        return sheet.flaw ? Result<JoyTable>(*sheet.flaw) : sheet.take(sheet.board);
    }
    if (!claimed) {
        return sheet.flaw.value_or(claimed.error());
    }
    if (sheet.size() < claimedSize) {
        return tooFewValues(*claimed, sheet.size() - 2, numbers.line());
    }
    return sheet.flaw.value_or(tooManyValues(*claimed, numbers.line()));
}

Result<JoyTable> readJoy(NumberReader& numbers, bool answerOnly) {
    const std::optional<Count> rows = numbers.next();
    if (!rows) {
        return numbers.noNumbers(Message::tr("Expected R C, then R rows of C values."));
    }
    const Count firstLine = numbers.line();
    const std::optional<Count> columns = numbers.next();
    if (!columns) {
        return Error{
            Message::tr("Found one number where R C and the values were expected. The file may be cut off."),
            firstLine};
    }
    if (const auto third = numbers.line() == firstLine ? numbers.nextOnLine() : std::nullopt) {
        return readTableOrValues(numbers, {*rows, *columns, *third});
    }
    const Count gap = numbers.shape().numbersBeforeGap;
    const Result<Board> board = boardOf(*rows, *columns, firstLine);
    Result<JoyTable> joy = board ? readValues(numbers, *board, answerOnly) : board.error();
    // The same empty cell from the first line to the last: those two were values, and no R C.
    return joy && gap > 0 && numbers.shape().numbersBeforeGap == gap ? emptyColumn(gap, firstLine)
                                                                     : std::move(joy);
}

}  // namespace

Result<Problems> readCoaster(TextInput& input, const ReadOptions& options) {
    NumberReader numbers(input);
    const Result<JoyTable> joy = readJoy(numbers, options.answerOnly);
    return joy ? Result(Problems{CoasterProblem{*joy}}) : joy.error();
}

}  // namespace gw
