#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "problems/descriptor.h"
#include "problems/shared/pieces.h"

namespace gw {

const ProblemKind& coasterKind();

/// From the first cell to the last with the largest sum, entering no cell twice.
struct CoasterProblem {
    JoyTable joy;
    Sweep sweep = Sweep::Rows;

    operator Problem() const {
        return {.kind = &coasterKind(), .board = joy.board(), .sweep = sweep, .joy = joy};
    }
};

/// Always Solved. O(cells) with two even sides, else O(rows + columns).
Outcome solveCoaster(const Problem& coaster, const SolveOptions& options);
/// Every cell but `leftOut`, a dark one that is given exactly where both sides are even.
Walk rideOf(Board board, Sweep sweep, std::optional<Cell> leftOut, Notes notes = {});
inline Walk rideOf(const Problem& coaster, std::optional<Cell> leftOut, Notes notes = {}) {
    return rideOf(coaster.board, coaster.sweep, leftOut, notes);
}
constexpr bool leavesOneOut(Board board) {
    return board.rows % 2 == 0 && board.columns % 2 == 0;
}
Explanation explainCoaster(const Problem& coaster, const Outcome& outcome);
Lesson teachCoaster(const Problem& coaster, const Outcome& outcome, const SolveOptions& options);
/// `R C` and that many values, or else a spreadsheet's table of at least 2 rows and 3 columns.
Result<Problems> readCoaster(TextInput& input, const ReadOptions& options);
/// Cells copied from a spreadsheet: any rectangle of joy values, with no `R C` before it.
Result<JoyTable> readJoyBlock(ByteSource& source, const OnRemark& onRemark = [](const Message&) {});
/// The best ride of each coaster that readProblems() would give. Of a judge's input it keeps one row at a
/// time.
Result<std::vector<Walk>> readBestRides(ByteSource& source, const ReadOptions& options = {});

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
