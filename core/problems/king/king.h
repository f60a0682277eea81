#pragma once

#include "problems/case_format.h"
#include "problems/shared/pieces.h"

namespace gw {

/// Every cell once by king's moves, from (1, 1) to a chosen end.
const ProblemKind& kingKind();
const CaseFormat& kingFormat();

inline Problem kingOn(Board board, std::optional<Cell> end) {
    return {Terrain(board, MoveSet::King), {Cell{1, 1}, end}};
}

/// O(1).
bool hasTour(const Problem& king);
/// O(rows + columns). Its reasons are SameCell and Cut, as a route's.
Answer solveKing(const Problem& king);
/// It must have a walk.
Walk tourOf(const Problem& king, Notes notes = {});
Explanation explainKing(const Problem& king, const Answer& answer);
Lesson teachKing(const Problem& king, const Answer& answer, const SolveOptions& options);

}  // namespace gw
