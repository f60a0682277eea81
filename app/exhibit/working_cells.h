#pragma once

#include <functional>
#include <memory>

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

// "Mark the cells that work": which starts have a walk or, where the end is chosen, which ends.

/// On a floor each cell is a search of its own, so there is a limit.
inline constexpr Count mostFloorCellsToTry = 16'384;

bool hasCellsToTry(const Problem& problem);

/// Whether tryEachCell() has more to tell than the formula for a plain board.
bool isWorthTrying(const Problem& problem);

/// The cells, as far as they have been tried.
struct TriedCells {
    std::vector<Verdict> verdicts;  ///< in reading order
    std::vector<Count> walks;       ///< by cell; 0 or empty where they are not counted
    bool isFinished = false;
};

/// `onMore` is called a few times a second.
TriedCells tryEachCell(const Problem& floor, const SolveOptions& options,
                       const std::function<void(const TriedCells&)>& onMore);

/// O(1). `tried` is needed for a floor, and may be null.
Verdict verdictWith(const Problem& problem, Cell cell, const TriedCells* tried);

/// "Starts that work: 13 of 25". It stands in for the marks where cells are too small to carry them.
Message countWorkingCells(const Problem& problem, const TriedCells* tried);

}  // namespace gw
