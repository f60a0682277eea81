#pragma once

#include <deque>

#include "text/number_reader.h"

namespace gw {

/// Why the number is no joy value, if it is none.
std::optional<Error> checkJoy(Count value, Count line);
Error emptyColumn(Count valuesBefore, Count line);

/// Joy values as a spreadsheet writes them, whose shape is not known until they end.
struct Sheet {
    std::deque<Joy> values;
    Board board{0, 0};          ///< its lines, and the values on the first
    std::optional<Error> flaw;  ///< why the lines are no table
    bool ragged = false;        ///< its lines differ in length
    bool hasBorders = false;    ///< as LineShape, on its first line

    Count size() const { return std::ssize(values); }
    /// The last values, as many as `shape` has cells. Frees them as it goes.
    JoyTable take(Board shape);
};

/// Reads on from within the first line, whose values so far are `opening`. Once the lines are no table,
/// it stops as soon as it holds more than `wantedAnyway` values.
Result<Sheet> readSheet(NumberReader& numbers, std::span<const Count> opening, Count wantedAnyway);

/// Cells copied from a spreadsheet: any rectangle of joy values, with no `R C` before it.
Result<JoyTable> readJoyBlock(ByteSource& source);

}  // namespace gw
