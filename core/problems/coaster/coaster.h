#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "problems/case_format.h"
#include "problems/shared/pieces.h"

namespace gw {

/// From the first cell to the last with the largest sum, entering no cell twice.
const ProblemKind& coasterKind();
const CaseFormat& coasterFormat();

inline Problem coasterOn(const JoyTable& joy, Sweep sweep = Sweep::Rows) {
    return {Terrain(joy.board()), {Cell{1, 1}, joy.board().lastCell()}, joy, Once{sweep}};
}

/// Always Found. O(cells) with two even sides, else O(rows + columns).
Answer solveCoaster(const Problem& coaster);

/// Every cell but `leftOut`, a dark one that is given exactly where both sides are even.
Walk rideOf(Board board, Sweep sweep, std::optional<Cell> leftOut, Notes notes = {});
inline Walk rideOf(const Problem& coaster, std::optional<Cell> leftOut, Notes notes = {}) {
    return rideOf(coaster.board(), std::get<Once>(coaster.task).sweep, leftOut, notes);
}
constexpr bool leavesOneOut(Board board) {
    return board.rows % 2 == 0 && board.columns % 2 == 0;
}
Explanation explainCoaster(const Problem& coaster, const Answer& answer);
Lesson teachCoaster(const Problem& coaster, const Answer& answer, const SolveOptions& options);
/// `R C` and that many values, or else a spreadsheet's table of at least 2 rows and 3 columns.
Result<Problems> readCoaster(TextInput& input, const ReadOptions& options);
/// Cells copied from a spreadsheet: any rectangle of joy values, with no `R C` before it.
Result<JoyTable> readJoyBlock(ByteSource& source, const OnRemark& onRemark = [](const Message&) {});
/// With `R C` on a line of their own, or with all its values on one line. It takes nothing from the input.
bool opensAsJudgesCoaster(TextInput& input);
/// For such an input. It keeps one row at a time.
Result<Walk> streamBestRide(TextInput& input, const OnRemark& onRemark);

/// Whether Sweep::Rows and Sweep::Columns give two different best walks on this board.
bool offersBothSweeps(Board board);

/// The first cheapest cell of one colour, among the rows that it has seen.
struct CheapestCell {
    Colour colour;
    Cell cell;
    Joy joy = std::numeric_limits<Joy>::max();

    void see(int row, std::span<const Joy> values);
};
/// O(cells).
CheapestCell cheapestCell(const JoyTable& joy, Colour colour);
/// The light cell that a person would rather skip. The start and the end are no temptation.
std::optional<Cell> cheapestLightCell(const JoyTable& joy);

}  // namespace gw
