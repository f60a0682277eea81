#pragma once

#include "problems/robot/robot.h"
#include "problems/shared/pieces.h"

// The robot on a plain board, from a chosen start, to a free end or back to that start.
namespace gw {

/// O(1).
bool hasWalkFromStart(const Problem& robot);

/// O(rows + columns). The reasons, where there is no walk:
///
/// - Colour: the pivot is the start; a loop has none.
/// - Cut: the pivot is the start, and the parts are the side it cleans and the side it strands. For a
///   loop, the pivots are the ends of the strip.
Answer solveFromStart(const Problem& robot);

/// The best cover or longest walk, from a start that has no walk over every cell, to a free end.
Found bestFromStart(const Problem& robot);

/// The loop that the robot follows on a board with an even number of cells.
Walk loopOver(Board board, Notes notes = {});

/// How this walk was built, from a light start on an odd board that is not a strip.
Lesson slidesOfOddBoard(const Problem& robot, const Walk& walk);
Lesson teachFromStart(const Problem& robot, const Answer& answer, const SolveOptions& options);
Explanation explainFromStart(const Problem& robot, const Answer& answer);
/// For a walk that ends on the start of `robot` and may begin anywhere. Its offer moves that cell.
Explanation explainBackwards(const Problem& robot, const Answer& answer);

/// The nearest start that has a walk.
Cell nearestStart(Board board, Cell start);

}  // namespace gw
