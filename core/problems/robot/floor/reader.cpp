#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "model/keys.h"
#include "model/size_limits.h"
#include "problems/robot/floor/floor.h"
#include "problems/robot/floor/numbered.h"
#include "text/characters.h"
#include "text/ranges.h"
#include "text/table.h"

namespace gw {
namespace {

constexpr std::size_t mostFloorBytes = std::size_t{32} << 20U;

std::optional<Message> checkChosen(CellRole role, std::optional<Cell> cell, const Terrain& terrain) {
    if (!cell) {
        return std::nullopt;
    }
    if (auto complaint = checkCell(role, cell->row, cell->column, terrain.board())) {
        return complaint;
    }
    if (terrain.isFree(*cell)) {
        return std::nullopt;
    }
    return role == CellRole::Start ? Message::tr("The start %1 is a blocked cell.").with(*cell)
                                   : Message::tr("The end %1 is a blocked cell.").with(*cell);
}

/// As a shell reads it back.
std::string inShellQuotes(const std::string& text) {
    if (!text.starts_with('=') &&
        text.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ=,.-+") ==
            std::string::npos) {
        return text;
    }
    std::string quoted = "'";
    for (const char character : text) {
        quoted += character == '\'' ? R"('\'')" : std::string(1, character);
    }
    return quoted + "'";
}

/// A table, and which of its symbols each cell has.
struct DrawnFloor {
    CellTable table;
    SymbolTable symbols;
    std::vector<std::uint8_t> cells;

    bool isKnownBy(const Legend& legend) const {
        return std::ranges::all_of(
            symbols.symbols, [&](const auto& symbol) { return meaningOf(symbol.text, legend).has_value(); });
    }

    /// Its first row has only words without a meaning, which no other cell has. A legend would add that row.
    bool mayBeginWithTitle(const Legend& legend) const {
        CellTexts words = table.cellsOf(table.rows.front());
        std::erase(words, "");
        const auto isLoneWord = [&](std::string_view word) {
            const auto isOneLetter = [](std::string_view one) {
                return !one.empty() && isLetter(decodeFirst(one).character);
            };
            return !meaningOf(word, legend) &&
                   std::ranges::any_of(cellsIn(word, sideBySide, word.size()), isOneLetter) &&
                   std::ranges::find(symbols.symbols, plainSymbol(word), &SymbolTable::Symbol::text)->count ==
                       1;
        };
        return table.rows.size() > 1 && !words.empty() && std::ranges::all_of(words, isLoneWord);
    }
};

Result<DrawnFloor> drawingIn(std::string_view text, Count firstLine, const Legend& legend) {
    DrawnFloor drawn{readTable(text, firstLine, {limits::floorSide, &legend})};
    if (drawn.table.flaw) {
        return *drawn.table.flaw;
    }
    std::vector<SymbolTable::Symbol>& symbols = drawn.symbols.symbols;
    for (const TableRow& row : drawn.table.rows) {
        for (int column = drawn.table.firstColumn;
             const std::string_view written : drawn.table.cellsOf(row)) {
            ++column;
            const std::string_view cell = plainSymbol(written);
            auto symbol = std::ranges::find(symbols, cell, &SymbolTable::Symbol::text);
            if (symbol == symbols.end()) {
                if (std::optional<Message> complaint = checkIsText(cell)) {
                    return Error{std::move(*complaint), row.line};
                }
                if (symbols.size() == SymbolTable::mostSymbols || cell.size() > SymbolTable::longestSymbol ||
                    cell != printable(cell)) {
                    return Error{
                        Message::tr(
                            "Found %1 in column %2. A floor has at most %3 different symbols, each of a "
                            "few letters.")
                            .with(excerpt(cell), column, Count{SymbolTable::mostSymbols}),
                        row.line};
                }
                symbol = symbols.insert(symbol, {std::string(cell), 0, row.line, column});
            }
            ++symbol->count;
            drawn.cells.push_back(static_cast<std::uint8_t>(symbol - symbols.begin()));
        }
    }
    return drawn;
}

/// A header line below the size line or a row, which is the likeliest cause of any other complaint.
std::optional<Error> misplacedHeader(std::string_view text, Count line) {
    for (bool hasBegun = false; !text.empty(); ++line) {
        const std::string_view first = takePart(text, '\n');
        const std::optional<Label> label = labelOf(first);
        if (hasBegun && label && named<HeaderKey>(label->key, headerKeys)) {
            return Error{Message::tr("Move this line up, above the table and its size line."), line};
        }
        hasBegun = hasBegun || (!label && first.find_first_of("0123456789.#") != std::string_view::npos &&
                                wordsIn(first, 3).size() < 3);
    }
    return std::nullopt;
}

/// Precondition: each symbol has a meaning.
Result<Problems> floorDrawn(const DrawnFloor& drawn, const ReadOptions& options) {
    std::vector<Meaning> meanings;
    meanings.reserve(drawn.symbols.symbols.size());
    for (const SymbolTable::Symbol& symbol : drawn.symbols.symbols) {
        meanings.push_back(*meaningOf(symbol.text, options.legend));
    }
    Problem floor;
    std::vector<FloorPlan::Row> rows(drawn.table.rows.size());
    for (std::size_t index = 0; index < drawn.cells.size(); ++index) {
        const Cell cell = drawn.table.board().cellAt(index);
        const Meaning meaning = meanings[drawn.cells[index]];
        rows[cell.row - 1].push_back(meaning == Meaning::Blocked ? Tile::Blocked : Tile::Free);
        if (meaning == Meaning::Start || meaning == Meaning::End) {
            if (const std::optional<Cell> first =
                    std::exchange(meaning == Meaning::Start ? floor.ends.start : floor.ends.end, cell)) {
                return Error{
                    Message::tr("Found a second %1 at %2; the first is at %3. A floor has at most one.")
                        .with(meaning == Meaning::Start ? "S" : "E", cell, *first),
                    drawn.table.rows[cell.row - 1].line};
            }
        }
    }
    floor.terrain = Terrain(FloorPlan(std::move(rows)));
    return withOptions(std::move(floor), options);
}

/// A legend is proposed only once the text has been read with it, as the user would pass it.
std::optional<std::string> workingLegend(const DrawnFloor& drawn, std::string_view text, Count firstLine,
                                         ReadOptions options, bool mayEnd) {
    const std::string proposal = legendText(likelyLegend(drawn.symbols, options.legend, mayEnd));
    const Result<Legend> legend = readLegend(proposal);
    const Result<DrawnFloor> again = legend ? drawingIn(text, firstLine, *legend) : legend.error();
    if (!again || !again->isKnownBy(*legend)) {
        return std::nullopt;
    }
    options.legend = *legend;
    return floorDrawn(*again, options) ? std::optional(inShellQuotes(proposal)) : std::nullopt;
}

Error unknownSymbols(const DrawnFloor& drawn, const Legend& legend,
                     const std::optional<std::string>& proposal) {
    std::vector<SymbolTable::Symbol> unknown = drawn.symbols.symbols;
    std::erase_if(unknown, [&](const auto& symbol) { return meaningOf(symbol.text, legend).has_value(); });
    const SymbolTable::Symbol& first = unknown.front();
    Message what = Message::tr("Found %1 in column %2.").with(excerpt(first.text), first.column);
    if (unknown.size() > 1) {
        std::string others;
        for (const SymbolTable::Symbol& symbol : std::span(unknown).subspan(1)) {
            others += (others.empty() ? "" : ", ") + excerpt(symbol.text);
        }
        what = joined(std::move(what), Message::tr("These have no meaning either: %1.").with(others));
    }
    if (drawn.mayBeginWithTitle(legend) ||
        (unknown.back().line == drawn.table.rows.front().line && drawn.table.rows.size() > 1 &&
         first.column == drawn.table.firstColumn + 1 && isLetter(decodeFirst(first.text).character))) {
        what = joined(std::move(what), Message::tr("If this line is a title, remove it."));
    }
    what =
        joined(std::move(what), Message::tr("A floor has . for a free cell, # or X for a blocked one, S for "
                                            "the start and E for the end."));
    return {
        joined(
            std::move(what),
            proposal
                ? Message::tr("Other symbols need a legend, such as: --legend %1").with(printable(*proposal))
                : Message::tr("Other symbols need a legend.")),
        first.line};
}

}  // namespace

Result<Problems> withOptions(Problem floor, const ReadOptions& options) {
    if (options.numbers && !floor.clues) {
        return Error{Message::tr("This kind of input holds no numbers.")};
    }
    if (floor.clues && (options.start || options.end || options.loop)) {
        return Error{Message::tr(
            "The numbers say where the walk starts and ends. Leave out --start, --end and --loop.")};
    }
    floor.ends.start = options.start ? options.start : floor.ends.start;
    floor.ends.end = options.end ? options.end : floor.ends.end;
    floor.ends.loop = floor.ends.loop || options.loop;
    if (floor.terrain.freeColours().total() == 0) {
        return Error{Message::tr("Every cell of the floor is blocked. At least one must be free.")};
    }
    if (auto complaint = checkEnds(floor)) {
        return Error{std::move(*complaint)};
    }
    return Problems{floor};
}

std::optional<Message> checkEnds(const Problem& floor) {
    if (auto complaint = checkChosen(CellRole::Start, floor.ends.start, floor.terrain)) {
        return complaint;
    }
    if (floor.ends.loop && floor.ends.end) {
        return Message::tr(
                   "A loop ends at its start, but this floor has its end at %1. Leave out the end "
                   "or the loop.")
            .with(*floor.ends.end);
    }
    return checkChosen(CellRole::End, floor.ends.end, floor.terrain);
}

Result<Problems> readFloor(TextInput& input, const ReadOptions& options) {
    const Count firstLine = input.line();
    const std::string text = takeText(input, mostFloorBytes);
    if (const std::optional<Numbering> numbering = options.numbers ? options.numbers : numberingIn(text);
        numbering && !input.error()) {
        const Result<Problem> floor =
            readNumbered(text, firstLine, *numbering, options.legend, input.skipped());
        return floor ? withOptions(*floor, options)
                     : misplacedHeader(text, firstLine).value_or(floor.error());
    }
    const Result<DrawnFloor> drawn =
        input.error() ? *input.error() : drawingIn(text, firstLine, options.legend);
    if (!(drawn && drawn->isKnownBy(options.legend)) && options.legend.empty() && likelyNumbering(text)) {
        return Error{Message::tr(
            "This table can be read in more than one way. Give --numbers order to pass its numbers in order, "
            "--numbers visits if each counts the visits, or what else they mean with --legend.")};
    }
    if (!drawn) {
        return misplacedHeader(text, firstLine).value_or(drawn.error());
    }
    addSkipped(drawn->table, input.skipped());
    if (drawn->isKnownBy(options.legend)) {
        return floorDrawn(*drawn, options);
    }
    // A header line may say how the walk ends.
    const bool mayEnd =
        !options.loop && std::ranges::none_of(input.skipped().titles, [](const TextLine& title) {
            return labelOf(title.text).has_value();
        });
    return unknownSymbols(*drawn, options.legend,
                          drawn->mayBeginWithTitle(options.legend)
                              ? std::nullopt
                              : workingLegend(*drawn, text, firstLine, options, mayEnd));
}

std::optional<TableQuestion> questionOnTable(TextInput& input) {
    const std::string text = takeText(input, mostFloorBytes);
    if (input.error() || numberingIn(text)) {
        return std::nullopt;
    }
    const Result<DrawnFloor> drawn = drawingIn(text, 1, {});
    if (const std::optional<Numbering> numbering = likelyNumbering(text)) {
        // More symbols than a legend has meanings for are numbers.
        return TableQuestion{
            drawn && drawn->symbols.symbols.size() <= meaningKeys.size() ? drawn->symbols : SymbolTable(),
            numbering};
    }
    if (!drawn || drawn->isKnownBy({}) || drawn->mayBeginWithTitle({})) {
        return std::nullopt;
    }
    const std::vector<SymbolTable::Symbol>& symbols = drawn->symbols.symbols;
    const Board board = drawn->table.board();
    const auto isPositive = [](std::string_view cell) {
        const Result<Count> number = numberIn(cell);
        return number && *number > 0;
    };
    const auto beginsWithSides = [&](const TableRow& row) {
        const CellTexts cells = drawn->table.cellsOf(row);
        return (cells.size() == 4 || cells.size() == 6) && isPositive(cells[0]) && isPositive(cells[1]);
    };
    const bool isFloor =
        symbols.size() <= 6 && std::min(board.rows, board.columns) >= 2 &&
        !std::ranges::all_of(symbols, isPositive, &SymbolTable::Symbol::text) &&
        !std::ranges::all_of(drawn->table.rows, beginsWithSides) &&
        3 * std::ranges::max(symbols, {}, &SymbolTable::Symbol::count).count > board.cellCount();
    return isFloor ? std::optional(TableQuestion{drawn->symbols}) : std::nullopt;
}

}  // namespace gw
