#pragma once

#include "model/outcome.h"
#include "model/problem.h"
#include "words/explanation.h"

namespace gw {

// The parts of explain(), a problem a file. `outcome` is always the problem's own.

Explanation explainRobot(const RobotProblem& robot, const Outcome& outcome);
/// For a walk that ends on `robot.start` and may begin anywhere. Its offer moves that cell.
Explanation explainRobotBackwards(const RobotProblem& robot, const Outcome& outcome);
Explanation explainRoute(const RouteProblem& route, const Outcome& outcome);
Explanation explainKing(const KingProblem& king, const Outcome& outcome);
Explanation explainCoaster(const CoasterProblem& coaster);

/// For a walk over every cell. A single cell and a strip have a simpler reason than `why`.
Explanation coversBoard(Board board, const Walk& walk, std::vector<Message> why);
Explanation impossible();
/// The chessboard argument on a board with an odd number of cells.
Message darkStartNeeds(Cell start, const Reason& colour);
Message darkEndNeeds(Cell end, const Reason& colour);
Message oneCellShort(Colour colour);
/// Where a further reason goes: after the colour table, if there is one.
std::vector<Message>& nextParagraphs(Explanation& explanation);
void addSameCell(const Reason& reason, Explanation& explanation);
/// Rings the pivots and hatches the parts.
void markStranded(const Reason& cut, Explanation& explanation);

// The nearest case that has a walk. Precondition: the given one has none. O(rows + columns).

Offer offerFor(const RobotProblem& robot);
Offer offerFor(const RouteProblem& route);
Offer offerFor(const KingProblem& king);
Message endInstead(Cell end);

}  // namespace gw
