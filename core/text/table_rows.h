#pragma once

#include <string_view>
#include <vector>

#include "text/cells.h"
#include "text/legend.h"

namespace gw {

/// A part of the table's text.
struct TableRow {
    std::string_view text;
    Count line = 0;
};

struct TableRows {
    std::vector<TableRow> rows;  ///< titles included
    char separator = sideBySide;
    bool isList = false;
    std::size_t aboveList = 0;  ///< so many of the rows are lines before the first bracket
};

/// Cuts what takeText() gave into its lines, or into its lists in brackets. It stops after `mostRows`.
Result<TableRows> tableRowsOf(std::string_view text, Count firstLine, std::size_t mostRows, bool holdsClues);

/// How many of its lines are labels.
std::size_t labelsIn(std::string_view text);
/// The first of the last lines, where those hold words and a line above them does not. Else null.
const TableRow* noteBelow(const TableRows& table, const Legend* legend);

/// "4 5", "4 x 5" or "4,5,,,". Empty for any other line.
std::vector<int> sizeIn(std::string_view line);
bool agrees(const std::vector<int>& size, Board board);

}  // namespace gw
