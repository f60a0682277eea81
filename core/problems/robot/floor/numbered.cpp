#include "problems/robot/floor/numbered.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "model/keys.h"
#include "model/size_limits.h"
#include "text/cells.h"
#include "text/characters.h"
#include "text/table.h"

namespace gw {
namespace {

/// The table reader takes what has no meaning for a title, so each number gets one.
Legend withNumbers(Legend legend) {
    for (const char* const blank : {"-", "--", "–", "_", "__", "0"}) {
        legend.emplace(blank, Meaning::Free);
    }
    for (int number = 1; number <= Clues::highest; ++number) {
        legend.emplace(std::to_string(number), Meaning::Start);
    }
    return legend;
}

std::optional<Message> addNumber(std::string_view symbol, Cell cell, std::vector<Clue>& clues) {
    const Result<Count> number = numberIn(symbol);
    if (!number || *number < 0 || *number > Clues::highest) {
        return checkIsText(symbol).value_or(
            Message::tr("Found %1 at %2. With numbers, a cell holds a number from 1 to %3, a . for a blank, "
                        "or a # if it is blocked.")
                .with(excerpt(symbol), cell, Clues::highest));
    }
    if (const auto first = std::ranges::find(clues, *number, &Clue::number); first != clues.end()) {
        return Message::tr("The number %1 is on both %2 and %3.").with(*number, first->cell, cell);
    }
    if (*number > 0) {
        clues.push_back({cell, static_cast<int>(*number)});
    }
    return std::nullopt;
}

Result<Problem> floorOf(const CellTable& table, Numbering numbering, const Legend& legend) {
    if (table.flaw) {
        return *table.flaw;
    }
    const Board board = table.board();

    if (std::max(board.rows, board.columns) > Clues::longestSide) {
        return Error{
            Message::tr("A floor with numbers has at most %1 rows and %1 columns, and this one is %2 × %3.")
                .with(Clues::longestSide, board.rows, board.columns),
            table.rows.front().line};
    }
    std::vector<Cell> blocked;
    std::vector<Clue> clues;
    for (Cell cell{0, 0}; const TableRow& row : table.rows) {
        cell = {cell.row + 1, 0};
        for (const std::string_view written : table.cellsOf(row)) {
            ++cell.column;
            const std::optional<Meaning> meaning = meaningOf(plainSymbol(written), legend);
            if (meaning == Meaning::Blocked) {
                blocked.push_back(cell);
            } else if (std::optional<Message> complaint =
                           meaning == Meaning::Free ? std::nullopt
                                                    : addNumber(plainSymbol(written), cell, clues)) {
                return Error{std::move(*complaint), row.line};
            }
        }
    }
    return Problem{Terrain(board).with(blocked, Tile::Blocked)}.with(Clues(numbering, std::move(clues)));
}

}  // namespace

std::optional<Numbering> numberingIn(std::string_view text) {
    while (!text.empty()) {
        const std::string line = lowerCase(bare(takePart(text, '\n').substr(0, 40)));
        const std::optional<Label> label = labelOf(line);
        if (label ? label->key == keyOf(HeaderKey::Numbers, headerKeys)
                  : line.starts_with("number") && (line.ends_with("order") || line.ends_with("visits"))) {
            return named<Numbering>(label.value_or(Label()).value, numberingKeys).value_or(Numbering::Order);
        }
    }
    return std::nullopt;
}

Result<Problem> readNumbered(std::string_view text, Count firstLine, Numbering numbering,
                             const Legend& legend, Skipped& skipped) {
    const Legend symbols = withNumbers(legend);
    // A first row of numbers can look like a size, so it is one only where the table is no floor with it.
    CellTable table = readTable(text, firstLine, {limits::floorSide, &symbols, false, true});
    Result<Problem> floor = floorOf(table, numbering, symbols);
    if (CellTable sized =
            floor ? CellTable() : readTable(text, firstLine, {limits::floorSide, &symbols, true, true});
        sized.hasSize) {
        table = std::move(sized);
        floor = floorOf(table, numbering, symbols);
    }
    addSkipped(table, skipped);
    return floor;
}

std::optional<Numbering> likelyNumbering(std::string_view text) {
    constexpr std::size_t mostBytes = 1 << 16;
    Skipped skipped;
    const Result<Problem> floor =
        text.size() > mostBytes ? Error() : readNumbered(text, 1, Numbering::Order, {}, skipped);
    const Count numbers = floor ? std::ssize(floor->clues.all()) : 0;
    if (numbers < 2 || floor->board().isStrip() || numbers == floor->terrain.freeColours().total()) {
        return std::nullopt;
    }
    return floor->clues.all().back().number > numbers ? Numbering::Visits : Numbering::Order;
}

void writeNumbered(const Problem& floor, TextOutput& out) {
    const std::size_t width = floor.clues.all().empty() ? 1 : digitCount(floor.clues.all().back().number);
    for (const Cell cell : cellsOf(floor.board().bounds())) {
        const int number = floor.clues.numberAt(cell);
        std::string text = number > 0 ? std::to_string(number) : (floor.terrain.isFree(cell) ? "." : "#");
        // Alone on its line, 12 would be read as two cells.
        if (floor.board().columns == 1) {
            text.insert(0, 1, '[').push_back(']');
        } else {
            text.insert(0, width - text.size(), ' ');
        }
        for (const char character : text) {
            out.put(character);
        }
        out.put(cell.column < floor.board().columns ? ' ' : '\n');
    }
}

}  // namespace gw
