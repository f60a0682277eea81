#include "text/table.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "text/characters.h"
#include "text/spaced_drawing.h"

namespace gw {
namespace {

/// Where some rows have their empty cells.
struct Layout {
    std::vector<int> widths;  ///< of each row
    std::vector<int> filled;  ///< in each row
    std::set<int> used;       ///< the columns in which a cell is filled, from 0
    bool spellsFree = false;
    bool hasUnknown = false;

    Board whole() const { return {static_cast<int>(widths.size()), widths.front()}; }
    Board trimmed() const {
        return {static_cast<int>(std::ssize(filled) - std::ranges::count(filled, 0)),
                used.empty() ? 0 : *used.rbegin() - *used.begin() + 1};
    }
    bool hasEmptyColumnInside() const { return trimmed().columns > std::ssize(used); }
    /// Its only empty cells are whole rows and columns of them, and they cannot be its free cells.
    bool spellsEveryCell() const {
        return (spellsFree || (hasUnknown && !hasEmptyColumnInside())) &&
               std::ranges::all_of(filled,
                                   [&](int count) { return count == 0 || count == std::ssize(used); });
    }
};

class TableReader {
public:
    TableReader(const TableRows& cut, char separator, const TableRules& problem)
        : problem_(problem), rows_(cut.rows), aboveList_(cut.aboveList) {
        table_.separator = separator == sideBySide && !holdsSymbols() ? ' ' : separator;
        table_.isList = cut.isList;
        lastWidth_ = cellsOf(rows_.back()).size();
        const auto pastLabels = std::find_if(
            rows_.rbegin(), rows_.rend(), [](const TableRow& row) { return labelOf(row.text).has_value(); });
        belowLabels_ = pastLabels - rows_.rbegin();
        skipTitles();
        top_ = rows_.front();
        size_ = takeSize();
        table_.hasSize = !size_.empty();
    }

    /// Nothing where the spaces are not its free cells.
    std::optional<CellTable> readWithSpacesAsCells(std::string_view text) {
        const std::optional<SpacedDrawing> drawing =
            spacedDrawingIn(text, rows_, *problem_.legend, problem_.longestSide);
        if (!drawing || (drawing->ifParted && size_.size() == 2 && agrees(size_, *drawing->ifParted))) {
            return std::nullopt;
        }
        if (drawing->ifParted && size_.size() < 2) {
            return CellTable{.flaw = Error{Message::tr("The spaces here could part the cells or be free "
                                                       "cells. Delete them, or put a . on each free cell."),
                                           rows_.front().line}};
        }
        if (drawing->flaw) {
            return CellTable{.flaw = drawing->flaw};
        }
        rows_ = drawing->rows;
        table_.separator = asDrawn;
        return read();
    }

    CellTable read() {
        table_.rows.assign(rows_.begin(), rows_.end());
        const Layout layout = layoutOf(rows_);
        table_.columns = layout.widths.front();
        table_.flaw = checkLimit(layout);
        if (!table_.flaw) {
            const bool isAllMeant = holdsSymbols() && agrees(size_, layout.whole());
            table_.flaw = layout.spellsEveryCell() && !isAllMeant ? trim(layout) : checkEmptyCells(layout);
        }
        if (!table_.flaw && table_.hasSize && !agrees(size_, table_.board())) {
            table_.flaw = {Message::tr("The size line says %1, but %2 {row|rows} of %3 {cell|cells} follow.")
                               .with(excerpt(top_.text), table_.board().rows, table_.columns),
                           top_.line};
        }
        if (!table_.flaw && !table_.isList) {
            const Count lines = rows_.back().line - rows_.front().line + 1;
            table_.skipped.emptyRows += lines - std::ssize(rows_);
        }
        return std::move(table_);
    }

private:
    bool holdsSymbols() const { return problem_.legend != nullptr; }
    CellTexts cellsOf(const TableRow& row) const {
        return cellsIn(row.text, table_.separator, problem_.longestSide + mostMargin + 1);
    }
    /// Header lines may be any number.
    void skipTitles() {
        for (int titles = 0; rows_.size() > 1; dropFirstRow()) {
            if (!labelOf(rows_.front().text) && (++titles > Skipped::mostTitles || !isTitle())) {
                return;
            }
            table_.skipped.titles.push_back({std::string(rows_.front().text), rows_.front().line});
        }
    }
    void dropFirstRow() {
        rows_ = rows_.subspan(1);
        aboveList_ -= std::min<std::size_t>(aboveList_, 1);
    }

    Layout layoutOf(std::span<const TableRow> rows) const {
        Layout layout{.spellsFree = !holdsSymbols()};
        std::vector<char> isUsed;
        for (const TableRow& row : rows) {
            const CellTexts cells = cellsOf(row);
            isUsed.resize(std::max(isUsed.size(), cells.size()));
            layout.widths.push_back(static_cast<int>(cells.size()));
            int& filled = layout.filled.emplace_back();
            for (std::size_t column = 0; column < cells.size(); ++column) {
                if (cells[column].empty()) {
                    continue;
                }
                ++filled;
                isUsed[column] = 1;
                if (!layout.spellsFree) {
                    const std::optional<Meaning> meaning =
                        meaningOf(plainSymbol(cells[column]), *problem_.legend);
                    layout.spellsFree = meaning == Meaning::Free;
                    layout.hasUnknown = layout.hasUnknown || !meaning;
                }
            }
        }
        for (int column = 0; column < std::ssize(isUsed); ++column) {
            if (isUsed[column] != 0) {
                layout.used.insert(column);
            }
        }
        return layout;
    }

    /// Only a line of words that cannot be a row is a title.
    bool isTitle() const {
        const TableRow& row = rows_.front();
        if (aboveList_ > 0 && (aboveList_ > 1 || sizeIn(row.text).empty())) {
            return true;
        }
        const auto last =
            rows_.last(std::min<std::size_t>((std::min(rows_.size(), belowLabels_ + 1) + 1) / 2, 20));
        if (hasErrorValue(row.text) ||
            !(holdsSymbols() ? hasForeignLetters(row, last) : beginsWithWord(row.text))) {
            return false;
        }
        const CellTexts cells = cellsOf(row);
        if (!holdsSymbols()) {
            return !couldBeValues(cells, lastWidth_);
        }
        if (cells.size() != lastWidth_) {
            return true;
        }
        const auto isKnown = [&](std::string_view cell) {
            return !cell.empty() && meaningOf(plainSymbol(cell), *problem_.legend);
        };
        if (table_.separator != sideBySide && std::ranges::any_of(cells, isKnown)) {
            return false;
        }
        const Layout below = layoutOf(last);
        const auto isNoSymbol = [](std::string_view cell) {
            return cell.size() > SymbolTable::longestSymbol ||
                   (cell.size() > 1 && cell.find_first_of(" ,") != std::string_view::npos);
        };
        return std::ranges::any_of(cells, isNoSymbol) ||
               (below.spellsEveryCell() &&
                std::ranges::any_of(below.used,
                                    [&](int at) { return at < std::ssize(cells) && cells[at].empty(); })) ||
               (rows_.size() > 2 && agrees(sizeIn(rows_[1].text), {static_cast<int>(rows_.size()) - 2,
                                                                   static_cast<int>(cells.size())}));
    }

    /// Two letters that are no symbols, and that the last rows do not have.
    bool hasForeignLetters(const TableRow& row, std::span<const TableRow> last) const {
        std::set<std::string_view> letters;
        for (const std::string_view letter : cellsIn(row.text, sideBySide, 200)) {
            if (!letter.empty() && isLetter(decodeFirst(letter).character) &&
                !meaningOf(letter, *problem_.legend) &&
                std::ranges::none_of(last, [&](const TableRow& other) {
                    return other.text.substr(0, 10'000).find(letter) != std::string_view::npos;
                })) {
                letters.insert(letter);
            }
            if (letters.size() >= 2 || letters.contains("\uFFFD")) {
                return true;
            }
        }
        return false;
    }

    /// A line that could be the first row is the size only where it agrees with the rest.
    std::vector<int> takeSize() {
        std::vector<int> size =
            problem_.mayHaveSize && rows_.size() > 1 ? sizeIn(rows_.front().text) : std::vector<int>();
        if (size.size() < (holdsSymbols() ? 1U : 2U)) {
            return {};
        }
        const CellTexts cells = cellsOf(rows_.front());
        const bool isPadded = holdsSymbols() && std::ranges::count(cells, "") > 0;
        if (aboveList_ == 0 && !isPadded && (table_.isList || cells.size() == lastWidth_)) {
            const Layout rest = layoutOf(rows_.subspan(1));
            if (table_.isList || size.size() == 1 ||
                !(agrees(size, rest.whole()) || agrees(size, rest.trimmed()))) {
                return {};
            }
        }
        dropFirstRow();
        return size;
    }

    std::optional<Error> checkLimit(const Layout& layout) const {
        const int side = problem_.longestSide;
        const bool isTrimmed = layout.spellsEveryCell();
        int rows = 0;
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            rows += !isTrimmed || layout.filled[index] > 0 ? 1 : 0;
            const int width = layout.widths[index];
            if (rows > side || std::cmp_greater(index, side + mostMargin) || width > side + mostMargin ||
                (isTrimmed ? layout.trimmed().columns : width) > side) {
                return Error{
                    Message::tr("The table has more rows or columns than the limit of %1.").with(side),
                    rows_[index].line};
            }
        }
        return std::nullopt;
    }

    std::optional<Error> trim(const Layout& layout) {
        table_.rows.clear();
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            if (layout.filled[index] > 0) {
                table_.rows.push_back(rows_[index]);
                table_.skipped.emptyColumns = std::max<Count>(table_.skipped.emptyColumns,
                                                              layout.widths[index] - std::ssize(layout.used));
            }
        }
        if (table_.rows.empty()) {
            return Error{Message::tr("Every cell of the table is empty."), rows_.front().line};
        }
        table_.skipped.emptyRows = std::ssize(rows_) - std::ssize(table_.rows);
        table_.firstColumn = *layout.used.begin();
        table_.columns = layout.trimmed().columns;
        if (layout.hasEmptyColumnInside()) {
            const int before =
                *std::ranges::adjacent_find(layout.used, [](int one, int next) { return next > one + 1; });
            return Error{
                Message::tr("The column after value %1 of each row is empty. Fill it in, or delete it.")
                    .with(before - table_.firstColumn + 1),
                table_.rows.front().line};
        }
        return std::nullopt;
    }

    /// For a table that is taken as it stands. Only a floor may have empty cells, which are free.
    std::optional<Error> checkEmptyCells(const Layout& layout) {
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            if (layout.widths[index] == 0) {
                return Error{Message::tr("This row has no cells."), rows_[index].line};
            }
            if (layout.widths[index] != table_.columns) {
                table_.isRagged = true;
                return Error{Message::tr("This row has %1 {cell|cells}, but the first has %2.")
                                 .with(layout.widths[index], table_.columns),
                             rows_[index].line};
            }
        }
        if (layout.spellsFree && (!holdsSymbols() || table_.separator == sideBySide)) {
            return firstHole(layout);
        }
        if (table_.hasSize) {
            return std::nullopt;
        }
        const Count line = rows_.front().line;
        const bool hasEmptyEdge = layout.filled.front() == 0 || layout.filled.back() == 0 ||
                                  layout.trimmed().columns < table_.columns;
        if (layout.spellsFree && hasEmptyEdge) {
            return Error{
                Message::tr("Some free cells are spelled and others are empty, so the empty edge could "
                            "be floor or margin. Spell every free cell, or none."),
                line};
        }
        const auto isLabel = [](const TextLine& title) { return labelOf(title.text).has_value(); };
        if (layout.filled.front() == 0 && !std::ranges::all_of(table_.skipped.titles, isLabel)) {
            return Error{
                Message::tr("This row under the title is empty. If it is a gap, delete it. If its cells "
                            "are free, delete the title."),
                line};
        }
        if (table_.columns == 1 && !table_.isList && rows_.back().line - line >= std::ssize(rows_)) {
            return Error{
                Message::tr("The blank lines in this column could be gaps or free cells. Delete them, "
                            "or put a . on each."),
                line};
        }
        if (hasEmptyEdge) {
            table_.skipped.others.push_back(
                Message::tr("No free cell is spelled, so the empty rows and columns at the edge are floor."));
        }
        return std::nullopt;
    }

    std::optional<Error> firstHole(const Layout& layout) const {
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            const CellTexts cells = cellsOf(rows_[index]);
            const auto hole = std::ranges::find_if(layout.used, [&](int at) { return cells[at].empty(); });
            if (layout.filled[index] > 0 && hole != layout.used.end()) {
                return Error{Message::tr("The cell in column %1 is empty, but here every cell needs a value.")
                                 .with(*hole + 1),
                             rows_[index].line};
            }
        }
        return std::nullopt;
    }

    static constexpr int mostMargin = 100;

    TableRules problem_;
    std::span<const TableRow> rows_;
    std::size_t aboveList_;
    std::size_t lastWidth_ = 0;
    std::size_t belowLabels_ = 0;
    TableRow top_;
    std::vector<int> size_;
    CellTable table_;
};

CellTable tableOf(std::string_view text, const TableRows& cut, const TableRules& problem) {
    const Legend* const legend = problem.legend;
    const auto spellsFree = [](const auto& entry) {
        return !entry.first.empty() && entry.second == Meaning::Free;
    };
    if (legend != nullptr && !cut.isList && std::ranges::none_of(*legend, spellsFree) &&
        couldBeSpacedRow(cut.rows.back().text, *legend)) {
        if (std::optional<CellTable> table =
                TableReader(cut, sideBySide, problem).readWithSpacesAsCells(text)) {
            return std::move(*table);
        }
    }
    return TableReader(cut, cut.separator, problem).read();
}

}  // namespace

CellTexts CellTable::cellsOf(const TableRow& row) const {
    CellTexts cells = cellsIn(row.text, separator, firstColumn + columns);
    cells.erase(cells.begin(), cells.begin() + firstColumn);
    return cells;
}

CellTable readTable(std::string_view text, Count firstLine, const TableRules& problem) {
    // More rows than the titles, the margins and the table may have together.
    const std::size_t mostRows =
        problem.longestSide + (2 * Skipped::mostTitles) + (problem.legend != nullptr ? labelsIn(text) : 0);
    const Result<TableRows> cut = tableRowsOf(text, firstLine, mostRows, problem.holdsClues);
    if (!cut) {
        return {.flaw = cut.error()};
    }
    if (cut->rows.size() == cut->aboveList) {
        return {.flaw = Error{
                    Message::tr("The input is empty. %1")
                        .with(problem.legend != nullptr
                                  ? Message::tr("Expected rows of . for a free cell and # for a blocked one.")
                                  : Message::tr("Expected rows of joy values."))}};
    }
    CellTable table = tableOf(text, *cut, problem);
    // The last row decides the separator, so a note there would be blamed on the rows above it.
    const TableRow* const note = noteBelow(*cut, problem.legend);
    if (note == nullptr || !sizeIn((note - 1)->text).empty()) {
        return table;
    }
    CellTable above = readTable(text.substr(0, note->text.data() - text.data()), firstLine, problem);
    if (!table.isRagged && (above.flaw || above.separator == table.separator)) {
        return table;
    }
    above.isRagged = true;
    if (!above.flaw) {
        above.flaw = {
            Message::tr("Found %1, which is no row of the table above it. If it is a note, remove it.")
                .with(excerpt(note->text)),
            note->line};
    }
    return above;
}

void addSkipped(const CellTable& table, Skipped& skipped) {
    skipped.titles.insert(skipped.titles.end(), table.skipped.titles.begin(), table.skipped.titles.end());
    skipped.others.insert(skipped.others.end(), table.skipped.others.begin(), table.skipped.others.end());
    skipped.emptyRows += table.skipped.emptyRows;
    skipped.emptyColumns += table.skipped.emptyColumns;
}

}  // namespace gw
