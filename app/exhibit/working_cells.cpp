#include <algorithm>
#include <cassert>

#include "exhibit/exhibit.h"
#include "problems/problems.h"

namespace gw {

bool hasCellsToTry(const Problem& problem) {
    return problem.kind->givens.table == Table::None && (problem.start || problem.end);
}

bool worksWith(Problem problem, Cell cell) {
    assert(hasCellsToTry(problem));
    (problem.end ? problem.end : problem.start) = cell;
    return mayHaveWalk(problem);
}

Message countWorkingCells(const Problem& problem) {
    const Rules rules = rulesOf(problem);
    const Board board = rules.board;
    const auto score = [&](Cell cell) -> Count { return worksWith(problem, cell) ? 1 : 0; };
    Count working = 0;
    if (std::min(board.rows, board.columns) <= 3) {
        for (Count index = 0; index < board.cellCount(); ++index) {
            working += score(board.cellAt(index));
        }
    } else {
        // On a wider board only a cell's colour matters, and whether it is the start.
        const Cell start = *rules.start;
        const int row = start.row == 1 ? 2 : 1;
        for (const Cell probe : {Cell{row, 1}, Cell{row, 2}}) {
            working += score(probe) *
                       (board.colours().of(colourOf(probe)) - (colourOf(probe) == colourOf(start) ? 1 : 0));
        }
        working += score(start);
    }
    return rules.end ? Message::tr("Ends that work: %1 of %2").with(working, board.cellCount())
                     : Message::tr("Starts that work: %1 of %2").with(working, board.cellCount());
}

}  // namespace gw
