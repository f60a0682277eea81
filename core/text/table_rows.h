#pragma once

#include <string_view>
#include <vector>

#include "text/cells.h"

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
Result<TableRows> tableRowsOf(std::string_view text, Count firstLine, std::size_t mostRows);

}  // namespace gw
