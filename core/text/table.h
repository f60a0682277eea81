#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/legend.h"
#include "text/skipped.h"
#include "text/table_rows.h"

namespace gw {

struct TableRules {
    int longestSide = 1;
    /// A table with one holds symbols, which may stand side by side or be empty. Any other holds numbers.
    const Legend* legend = nullptr;
    bool mayHaveSize = true;  ///< on a line above it
    bool holdsClues = false;  ///< among its symbols, so digits alone on a row are one cell
};

/// A rectangle of cells, without its titles, gaps and margins. It points into its text.
struct CellTable {
    std::vector<TableRow> rows;
    char separator = sideBySide;
    int firstColumn = 0;
    int columns = 0;
    bool isList = false;
    bool hasSize = false;
    bool isRagged = false;
    Skipped skipped;
    std::optional<Error> flaw;  ///< why the rows are no table

    Board board() const { return {static_cast<int>(rows.size()), columns}; }
    /// Precondition: there is no flaw.
    CellTexts cellsOf(const TableRow& row) const;
};

/// `text` is what takeText() gave.
CellTable readTable(std::string_view text, Count firstLine, const TableRules& problem);

/// Adds what a table skipped to what its input had.
void addSkipped(const CellTable& table, Skipped& skipped);

}  // namespace gw
