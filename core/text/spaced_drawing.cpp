#include "text/spaced_drawing.h"

#include <algorithm>
#include <string>

#include "text/characters.h"

namespace gw {
namespace {

/// In characters.
std::size_t lengthOfLine(std::string_view line) {
    return std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string_view withoutLastSpaces(std::string_view line) {
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

/// A * for each symbol, and a space for each space.
std::string shapeOfRow(const TableRow& row, std::size_t mostCells) {
    std::string shape;
    for (const std::string_view cell : cellsIn(row.text, asDrawn, mostCells)) {
        shape += cell.empty() ? ' ' : '*';
    }
    return shape;
}

/// Lone symbols in the same columns of every row. Two with a wider gap are the sides of a room.
std::optional<Board> sizeIfParted(const std::vector<TableRow>& rows, std::size_t mostCells) {
    const std::string shape = shapeOfRow(rows.front(), mostCells);
    const auto symbols = static_cast<int>(std::ranges::count(shape, '*'));
    const bool isParted =
        (symbols > 2 || shape == "* *") && shape.find("**") == std::string::npos &&
        std::ranges::all_of(rows, [&](const TableRow& row) { return shapeOfRow(row, mostCells) == shape; });
    return isParted ? std::optional(Board{static_cast<int>(rows.size()), symbols}) : std::nullopt;
}

/// A line of spaces right above or below `body` that is wide enough to be a row of it.
std::optional<Error> spacesAtTheEdge(std::string_view text, std::span<const TableRow> body,
                                     std::size_t width) {
    const std::string_view above = text.substr(0, body.front().text.data() - text.data());
    const std::string_view below =
        text.substr(body.back().text.data() + body.back().text.size() - text.data());
    const std::string_view upper = above.substr(0, above.size() - 1);
    for (const TableRow& line :
         {TableRow{upper.substr(upper.rfind('\n') + 1), body.front().line - 1},
          TableRow{firstLineOf(below.substr(below.empty() ? 0 : 1)), body.back().line + 1}}) {
        if (line.text.size() >= width && withoutLastSpaces(line.text).empty()) {
            return Error{
                Message::tr("This line of spaces could be a margin or a row of free cells. Delete it, or "
                            "put a . on each free cell."),
                line.line};
        }
    }
    return std::nullopt;
}

}  // namespace

bool couldBeSpacedRow(std::string_view row, const Legend& legend) {
    for (std::string_view known; !row.empty();) {
        const std::string_view symbol = row.substr(0, decodeFirst(row).bytes);
        if (symbol != " " && symbol != known) {
            if (meaningOf(symbol, legend).value_or(Meaning::Free) == Meaning::Free) {
                return false;
            }
            known = symbol;
        }
        row.remove_prefix(symbol.size());
    }
    return true;
}

std::optional<SpacedDrawing> spacedDrawingIn(std::string_view text, std::span<const TableRow> rows,
                                             const Legend& legend, int longestSide) {
    std::size_t left = text.size();
    std::size_t right = 0;
    for (const TableRow& row : rows) {
        if (!couldBeSpacedRow(row.text, legend)) {
            return std::nullopt;
        }
        left = std::min(left, row.text.find_first_not_of(' '));
        right = std::max(right, lengthOfLine(withoutLastSpaces(row.text)));
    }
    SpacedDrawing drawing;
    bool hasSpace = false;
    std::string_view rest = text.substr(rows.front().text.data() - text.data());
    // One row past the limit is enough for it to be refused.
    for (Count line = rows.front().line; line <= rows.back().line && std::ssize(drawing.rows) <= longestSide;
         ++line) {
        std::string_view row = takePart(rest, '\n');
        if (isWrapping(row)) {
            continue;
        }
        if (const std::size_t length = lengthOfLine(row); length >= right) {
            row.remove_suffix(length - right);
        } else if (!drawing.flaw) {
            drawing.flaw =
                Error{Message::tr("The spaces in this drawing are free cells, but this row is shorter "
                                  "than another. Put a . on each free cell."),
                      line};
        }
        row.remove_prefix(std::min(left, row.size()));
        hasSpace = hasSpace || row.find(' ') != std::string_view::npos;
        drawing.rows.push_back({row, line});
    }
    if (!hasSpace) {
        return std::nullopt;
    }
    drawing.flaw = drawing.flaw ? drawing.flaw : spacesAtTheEdge(text, rows, right);
    drawing.ifParted = sizeIfParted(drawing.rows, 4 * static_cast<std::size_t>(longestSide));
    return drawing;
}

}  // namespace gw
