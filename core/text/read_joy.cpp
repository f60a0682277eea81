#include "text/read_joy.h"

#include <array>
#include <deque>

#include "model/size_limits.h"
#include "text/ranges.h"

namespace gw {
namespace {

constexpr bool isJoy(Count value) {
    return value >= 0 && value <= limits::joy;
}

Error notJoy(Count value, Count line) {
    return {value < 0
                ? Message::tr("Found the joy %1, but a joy cannot be negative.").with(value)
                : Message::tr("Found the joy %1, but the limit for a joy is %2.").with(value, limits::joy),
            line};
}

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
    if (auto complaint = checkSides(rows, columns, limits::coasterSide)) {
        return Error{std::move(*complaint), line};
    }
    return Board{static_cast<int>(rows), static_cast<int>(columns)};
}

/// The values after a sure `R C`. A row gets its memory only when the one before it is full.
Result<JoyTable> readValues(NumberReader& numbers, Board board) {
    std::vector<JoyTable::Row> rows;
    while (std::ssize(rows) < board.rows) {
        std::span<Joy> rest = rows.emplace_back(board.columns);
        while (!(rest = rest.subspan(numbers.nextPlain(rest))).empty()) {
            const std::optional<Count> value = numbers.next();
            if (!value) {
                return tooFewValues(board, (std::ssize(rows) * board.columns) - std::ssize(rest),
                                    numbers.line());
            }
            if (!isJoy(*value)) {
                return notJoy(*value, numbers.line());
            }
            rest.front() = static_cast<Joy>(*value);
            rest = rest.subspan(1);
        }
    }
    if (numbers.next()) {
        return tooManyValues(board, numbers.line());
    }
    return JoyTable(std::move(rows));
}

/// Values whose shape is not known until they end.
class Sheet {
public:
    explicit Sheet(NumberReader& numbers) : numbers_(numbers) {}

    /// Reads on from within the first line, whose values so far are `opening`. Once the lines are no
    /// table, it stops as soon as it holds more than `wantedAnyway` values.
    std::optional<Error> read(std::span<const Count> opening, Count wantedAnyway) {
        for (const Count value : opening) {
            if (!add(value)) {
                return notJoy(value, numbers_.line());
            }
        }
        const auto hopeless = [&] { return flaw_ && size() > wantedAnyway; };
        do {
            ++rows_;
            while (const std::optional<Count> value = numbers_.nextOnLine()) {
                if (!add(*value)) {
                    return notJoy(*value, numbers_.line());
                }
                const std::size_t count = numbers_.nextPlain(plain_);
                values_.insert(values_.end(), plain_.begin(), plain_.begin() + std::ptrdiff_t(count));
                checkLimits();
                if (hopeless()) {
                    return std::nullopt;
                }
            }
            checkRow();
        } while (!hopeless() && numbers_.nextLine());
        return std::nullopt;
    }

    Count size() const { return std::ssize(values_); }
    Count rows() const { return rows_; }
    /// Why the lines are no table.
    const std::optional<Error>& flaw() const { return flaw_; }
    /// Precondition: no flaw.
    Board board() const { return {static_cast<int>(rows_), static_cast<int>(firstRow_.numbers)}; }

    /// The last values, as many as the board has cells. Frees them as it goes.
    JoyTable take(Board board) {
        values_.erase(values_.begin(), values_.end() - board.cellCount());
        std::vector<JoyTable::Row> rows;
        while (!values_.empty()) {
            rows.emplace_back(values_.begin(), values_.begin() + board.columns);
            values_.erase(values_.begin(), values_.begin() + board.columns);
        }
        return JoyTable(std::move(rows));
    }

private:
    bool add(Count value) {
        values_.push_back(static_cast<Joy>(value));
        return isJoy(value);
    }

    void checkLimits() {
        if (!flaw_ && std::max(rows_, numbers_.shape().numbers) > limits::coasterSide) {
            flaw_ = Error{Message::tr("The table has more rows or columns than the limit of %1.")
                              .with(limits::coasterSide),
                          numbers_.line()};
        }
    }

    void checkRow() {
        const NumberReader::LineShape& row = numbers_.shape();
        firstRow_ = rows_ == 1 ? row : firstRow_;
        if (flaw_) {
            return;
        }
        Message what;
        if (row.commasBetween > 0 && row.commasBetween < row.numbers - 1) {
            what = Message::tr(
                "Commas are mixed with other separators, so 1,000 could be one value or two. "
                "Write whole numbers without commas in them.");
        } else if (row.numbers != firstRow_.numbers) {
            what = Message::tr(
                       "This row has %1 {value|values}, but the first has %2. A value may be missing, or "
                       "the file may be cut off.")
                       .with(row.numbers, firstRow_.numbers);
        } else if (row.emptyCellsHash != firstRow_.emptyCellsHash) {
            what = Message::tr(
                "This row and the first have empty cells in different columns. Every cell needs "
                "a value.");
        } else {
            return;
        }
        flaw_ = Error{std::move(what), numbers_.line()};
    }

    NumberReader& numbers_;
    std::deque<Joy> values_;
    std::array<Joy, 256> plain_{};
    Count rows_ = 0;
    NumberReader::LineShape firstRow_;
    std::optional<Error> flaw_;
};

/// A first line of three or more numbers opens a table, or holds `R C` and the first values.
Result<JoyTable> readTableOrValues(NumberReader& numbers, const std::array<Count, 3>& opening) {
    const Result<Board> claimed = boardOf(opening[0], opening[1], numbers.line());
    const Count claimedSize = claimed ? claimed->cellCount() + 2 : 0;
    Sheet sheet(numbers);
    if (auto error = sheet.read(opening, claimedSize)) {
        return *error;
    }
    if (sheet.size() == claimedSize) {
        return sheet.take(*claimed);
    }
    if (sheet.rows() > 1) {
        return sheet.flaw() ? Result<JoyTable>(*sheet.flaw()) : sheet.take(sheet.board());
    }
    if (!claimed) {
        return sheet.flaw().value_or(claimed.error());
    }
    if (sheet.size() < claimedSize) {
        return tooFewValues(*claimed, sheet.size() - 2, numbers.line());
    }
    return sheet.flaw().value_or(tooManyValues(*claimed, numbers.line()));
}

}  // namespace

Result<JoyTable> readCoasterJoy(NumberReader& numbers) {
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
    const Result<Board> board = boardOf(*rows, *columns, firstLine);
    return board ? readValues(numbers, *board) : board.error();
}

Result<JoyTable> readJoyRectangle(NumberReader& numbers) {
    const Message expected = Message::tr("Expected rows of joy values.");
    if (!numbers.nextLine()) {
        return numbers.noNumbers(expected);
    }
    Sheet sheet(numbers);
    if (auto error = sheet.read({}, 0)) {
        return *error;
    }
    if (sheet.flaw() || sheet.size() == 0) {
        return sheet.flaw().value_or(numbers.noNumbers(expected));
    }
    return sheet.take(sheet.board());
}

}  // namespace gw
