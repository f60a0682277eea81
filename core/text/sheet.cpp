#include "text/sheet.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <span>
#include <vector>

#include "model/size_limits.h"

namespace gw {
namespace {

using LineShape = NumberReader::LineShape;

std::optional<Message> flawOf(const LineShape& row, const LineShape& first) {
    if (row.commasBetween > 0 && row.commasBetween < row.numbers - 1) {
        return Message::tr(
            "Commas are mixed with other separators, so 1,000 could be one value or two. "
            "Write whole numbers without commas in them.");
    }
    if (row.numbers != first.numbers) {
        return Message::tr(
                   "This row has %1 {value|values}, but the first has %2. A value may be missing, or "
                   "the file may be cut off.")
            .with(row.numbers, first.numbers);
    }
    if (row.emptyCellsHash != first.emptyCellsHash) {
        return Message::tr(
            "This row and the first have empty cells in different columns. Every cell needs a value.");
    }
    return std::nullopt;
}

Result<JoyTable> readRectangle(NumberReader& numbers) {
    Result<Sheet> sheet = numbers.nextLine() ? readSheet(numbers, {}, 0) : Sheet();
    if (!sheet) {
        return sheet.error();
    }
    if (sheet->flaw || sheet->size() == 0) {
        return sheet->flaw.value_or(numbers.noNumbers(Message::tr("Expected rows of joy values.")));
    }
    return sheet->take(sheet->board);
}

}  // namespace

std::optional<Error> checkJoy(Count value, Count line) {
    if (value >= 0 && value <= limits::joy) {
        return std::nullopt;
    }
    return Error{
        value < 0 ? Message::tr("Found the joy %1, but a joy cannot be negative.").with(value)
                  : Message::tr("Found the joy %1, but the limit for a joy is %2.").with(value, limits::joy),
        line};
}

Error emptyColumn(Count valuesBefore, Count line) {
    return {Message::tr("The column after value %1 of each row is empty. Fill it in, or delete it.")
                .with(valuesBefore),
            line};
}

JoyTable Sheet::take(Board shape) {
    assert(shape.cellCount() <= size());
    values.erase(values.begin(), values.end() - shape.cellCount());
    std::vector<JoyTable::Row> rows;
    while (!values.empty()) {
        rows.emplace_back(values.begin(), values.begin() + shape.columns);
        values.erase(values.begin(), values.begin() + shape.columns);
    }
    return JoyTable(std::move(rows));
}

Result<Sheet> readSheet(NumberReader& numbers, std::span<const Count> opening, Count wantedAnyway) {
    Sheet sheet;
    for (const Count value : opening) {
        if (auto error = checkJoy(value, numbers.line())) {
            return *error;
        }
        sheet.values.push_back(static_cast<Joy>(value));
    }
    const auto hopeless = [&] { return sheet.flaw && sheet.size() > wantedAnyway; };
    std::array<Joy, 256> plain{};
    LineShape first;
    const Count firstLine = numbers.line();
    do {
        ++sheet.board.rows;
        for (auto value = numbers.nextOnLine(); value;
             value = hopeless() ? std::nullopt : numbers.nextOnLine()) {
            if (auto error = checkJoy(*value, numbers.line())) {
                return *error;
            }
            sheet.values.push_back(static_cast<Joy>(*value));
            sheet.values.insert(sheet.values.end(), plain.data(), plain.data() + numbers.nextPlain(plain));
            if (!sheet.flaw && std::max<Count>(sheet.board.rows, numbers.shape().numbers) > limits::joySide) {
                sheet.flaw = Error{Message::tr("The table has more rows or columns than the limit of %1.")
                                       .with(limits::joySide),
                                   numbers.line()};
            }
        }
        first = sheet.board.rows == 1 ? numbers.shape() : first;
        sheet.ragged = sheet.ragged || numbers.shape().numbers != first.numbers;
        if (auto flaw = sheet.flaw ? std::nullopt : flawOf(numbers.shape(), first)) {
            sheet.flaw = Error{std::move(*flaw), numbers.line()};
        }
    } while (!hopeless() && numbers.nextLine());
    sheet.board.columns = static_cast<int>(first.numbers);
    sheet.hasBorders = first.hasBorders;
    if (!sheet.flaw && first.numbersBeforeGap > 0) {
        sheet.flaw = emptyColumn(first.numbersBeforeGap, firstLine);
    }
    return sheet;
}

Result<JoyTable> readJoyBlock(ByteSource& source) {
    TextInput input(source);
    NumberReader numbers(input);
    return input.unlessFailed(readRectangle(numbers));
}

}  // namespace gw
