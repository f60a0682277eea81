#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "text/legend.h"
#include "text/table_rows.h"

namespace gw {

/// A floor that has no sign for a free cell but the space.
struct SpacedDrawing {
    std::vector<TableRow> rows;  ///< cut to the rectangle round its symbols, for the separator `asDrawn`
    /// Its size if the spaces only part the cells, where they could.
    std::optional<Board> ifParted;
    std::optional<Error> flaw;
};

/// Whether it has only spaces, and symbols of one character that are not free.
bool couldBeSpacedRow(std::string_view row, const Legend& legend);

/// `rows` are whole lines of `text`. Nothing where they are no such drawing, or no space lies within it.
std::optional<SpacedDrawing> spacedDrawingIn(std::string_view text, std::span<const TableRow> rows,
                                             const Legend& legend, int longestSide);

}  // namespace gw
