#include <algorithm>
#include <functional>
#include <vector>

#include "model/size_limits.h"
#include "problems/coaster/coaster.h"
#include "text/number_reader.h"
#include "text/ranges.h"
#include "text/table.h"

namespace gw {
namespace {

constexpr std::size_t mostJoyBytes = std::size_t{256} << 20U;

Result<Joy> joyOf(Count value, Count line) {
    if (value >= 0 && value <= limits::joy) {
        return static_cast<Joy>(value);
    }
    return Error{
        value < 0 ? Message::tr("Found the joy %1, but a joy cannot be negative.").with(value)
                  : Message::tr("Found the joy %1, but the limit for a joy is %2.").with(value, limits::joy),
        line};
}

Result<Board> readSides(NumberReader& numbers) {
    const std::optional<Count> rows = numbers.next();
    if (!rows) {
        return numbers.noNumbers(Message::tr("Expected R C, then R rows of C values."));
    }
    const Count line = numbers.line();
    const std::optional<Count> columns = numbers.next();
    if (!columns) {
        return Error{
            Message::tr("Found one number where R C and the values were expected. The file may be cut off."),
            line};
    }
    if (auto complaint = checkSides(*rows, *columns, limits::joySide)) {
        return Error{std::move(*complaint), line};
    }
    return Board{static_cast<int>(*rows), static_cast<int>(*columns)};
}

/// `R C` and that many values, a row at a time.
Result<Board> streamValues(TextInput& input, const std::function<void(int, const JoyTable::Row&)>& see) {
    NumberReader numbers(input);
    Result<Board> board = readSides(numbers);
    if (!board) {
        return board;
    }
    JoyTable::Row values(board->columns);
    for (int row = 1; row <= board->rows; ++row) {
        for (std::span<Joy> rest = values; !(rest = rest.subspan(numbers.nextPlain(rest))).empty();
             rest = rest.subspan(1)) {
            const std::optional<Count> value = numbers.next();
            if (!value) {
                return Error{
                    Message::tr("A board of %1 × %2 needs %3 {value|values}, but the input ends after %4. "
                                "The file may "
                                "be cut off. A table without R C needs at least 2 rows and 3 columns.")
                        .with(board->rows, board->columns, board->cellCount(),
                              (Count{row} * board->columns) - std::ssize(rest)),
                    numbers.line()};
            }
            const Result<Joy> joy = joyOf(*value, numbers.line());
            if (!joy) {
                return joy.error();
            }
            rest.front() = *joy;
        }
        see(row, values);
    }
    if (numbers.next()) {
        return Error{
            Message::tr(
                "A board of %1 × %2 needs %3 {value|values}, but more follow. R C may be wrong, or the "
                "file cut off. A table without R C needs at least 2 rows and 3 columns.")
                .with(board->rows, board->columns, board->cellCount()),
            numbers.line()};
    }
    return board;
}

/// Memory follows the rows that are read, not those that are claimed.
Result<JoyTable> readValues(TextInput& input) {
    std::vector<JoyTable::Row> rows;
    const Result<Board> board = input.unlessFailed(
        streamValues(input, [&](int, const JoyTable::Row& values) { rows.push_back(values); }));
    return board ? Result(JoyTable(std::move(rows))) : board.error();
}

Result<JoyTable> joyOfTable(const CellTable& table) {
    if (table.flaw) {
        return *table.flaw;
    }
    std::vector<JoyTable::Row> rows;
    for (const TableRow& row : table.rows) {
        JoyTable::Row& values = rows.emplace_back();
        values.reserve(table.columns);
        for (const std::string_view cell : table.cellsOf(row)) {
            const Result<Count> number = numberIn(cell);
            const Result<Joy> joy = number ? joyOf(*number, row.line) : Error{number.error().what, row.line};
            if (!joy) {
                return joy.error();
            }
            values.push_back(*joy);
        }
    }
    return JoyTable(std::move(rows));
}

/// Any other text is a table, or else holds `R C` and the values in lines of any length.
Result<JoyTable> readTableOrValues(TextInput& input) {
    const Count firstLine = input.line();
    const std::string text = takeText(input, mostJoyBytes);
    if (input.error()) {
        return *input.error();
    }
    const CellTable table = readTable(text, firstLine, {limits::joySide});
    const bool looksLikeTable =
        table.isList || (!table.hasSize && table.rows.size() >= 2 && table.columns >= 3);
    const bool isTable = table.hasSize ? !table.flaw : looksLikeTable && !table.isRagged;
    if (!isTable) {
        MemorySource source(text);
        TextInput again(source, firstLine);
        again.skipped() = input.skipped();
        Result<JoyTable> values = readValues(again);
        if (values || !looksLikeTable) {
            input.skipped() = again.skipped();
            return values;
        }
    }
    addSkipped(table, input.skipped());
    Result<JoyTable> joy = joyOfTable(table);
    if (joy && !table.hasSize && !table.isList && table.separator == ' ') {
        const Count rows = (*joy)[{1, 1}];
        const Count columns = (*joy)[{1, 2}];
        if ((rows * columns) + 2 == table.board().cellCount()) {
            return Error{
                Message::tr("This could be a table of %1 × %2, or R C and the values of a board of %3 × "
                            "%4. Put R C on a line of its own.")
                    .with(table.board().rows, table.columns, rows, columns),
                table.rows.front().line};
        }
    }
    return joy;
}

}  // namespace

bool opensAsJudgesCoaster(TextInput& input) {
    constexpr std::size_t longerThanARow = limits::joySide + 200;
    const std::string_view opening = input.ahead(TextInput::openingBytes).substr(0, TextInput::openingBytes);
    std::string line(firstLineOf(pastLines(opening, [](std::string_view above) {
        return bare(above).empty() || (beginsWithWord(above) && !labelOf(above));
    })));
    std::ranges::replace(line, '\v', ' ');
    const std::size_t numbers = wordsIn(line, longerThanARow).size();
    return line.find_first_not_of("0123456789 ") == std::string::npos &&
           (numbers == 1 || numbers == 2 || numbers == longerThanARow);
}

Result<Problems> readCoaster(TextInput& input, const ReadOptions& /*options*/) {
    const Result<JoyTable> joy = opensAsJudgesCoaster(input) ? readValues(input) : readTableOrValues(input);
    return joy ? Result(Problems{coasterOn(*joy)}) : joy.error();
}

Result<JoyTable> readJoyBlock(ByteSource& source, const OnRemark& onRemark) {
    TextInput input(source);
    const std::string text = takeText(input, mostJoyBytes);
    const CellTable table = readTable(text, 1, {.longestSide = limits::joySide, .mayHaveSize = false});
    Result<JoyTable> joy = input.unlessFailed(joyOfTable(table));
    if (joy) {
        remarkOn(table.skipped, sizeRead(table.board()), onRemark);
    }
    return joy;
}

Result<Walk> streamBestRide(TextInput& input, const OnRemark& onRemark) {
    CheapestCell cheapest{Colour::Dark};
    const Result<Board> board = input.unlessFailed(
        streamValues(input, [&](int row, const JoyTable::Row& values) { cheapest.see(row, values); }));
    if (!board) {
        return board.error();
    }
    remarkOn(input.skipped(), sizeRead(*board), onRemark);
    return rideOf(*board, Sweep::Rows, leavesOneOut(*board) ? std::optional(cheapest.cell) : std::nullopt);
}

}  // namespace gw
