#include <cmath>
#include <cstdlib>
#include <functional>

#include "solve/plain/frame.h"
#include "solve/solve.h"
#include "words/explain_plain.h"

namespace gw {
namespace {

/// The fewest moves away, and of those the closest to the middle. Precondition: some cell works. Only a
/// narrow board makes it look far, and there each distance has only a few cells.
Cell nearest(Board board, Cell from, const std::function<bool(Cell)>& works) {
    const Frame frame = Frame::at({1, 1}, board.bounds());
    const Cell centre = frame.local(from);
    const auto offCentre = [&](Cell cell) {
        return std::hypot((2 * cell.row) - board.rows - 1, (2 * cell.column) - board.columns - 1);
    };
    std::optional<Cell> best;
    for (int distance = 0; !best && distance < board.rows + board.columns; ++distance) {
        const int lastRow = std::min(frame.rows, centre.row + distance);
        for (int row = std::max(1, centre.row - distance); row <= lastRow; ++row) {
            const int sideways = distance - std::abs(row - centre.row);
            for (const int column : {centre.column - sideways, centre.column + sideways}) {
                const Cell cell = frame.cell(row, column);
                if (board.contains(cell) && works(cell) && (!best || offCentre(cell) < offCentre(*best))) {
                    best = cell;
                }
            }
        }
    }
    return best.value();
}

Cell nearestStart(Board board, Cell start) {
    return nearest(board, start, [&](Cell cell) { return hasWalk(RobotProblem{board, cell}); });
}

Message startInstead(Cell start) {
    return Message::tr("Start at %1 instead").with(start);
}

Board nearestBoardWithLoop(Board board) {
    Board larger{std::max(board.rows, 2), std::max(board.columns, 2)};
    larger.rows += static_cast<int>(larger.cellCount() % 2);
    return larger;
}

}  // namespace

Message endInstead(Cell end) {
    return Message::tr("End at %1 instead").with(end);
}

Offer offerFor(const RobotProblem& robot) {
    if (robot.loop) {
        const Board board = nearestBoardWithLoop(robot.board);
        return {Message::tr("Make the board %1 × %2 instead").with(board.rows, board.columns),
                RobotProblem{board, robot.start, true}};
    }
    const Cell start = nearestStart(robot.board, robot.start);
    return {startInstead(start), RobotProblem{robot.board, start}};
}

Offer offerFor(const RouteProblem& route) {
    const Board board = route.board;
    const auto nearestEnd = [&](Cell fixed, Cell wanted) {
        return nearest(board, wanted, [&](Cell cell) { return hasWalk(RouteProblem{board, fixed, cell}); });
    };
    // The start moves only where no end at all would work for it.
    if (hasWalk(RobotProblem{board, route.start})) {
        const Cell end = nearestEnd(route.start, route.end);
        return {endInstead(end), RouteProblem{board, route.start, end}};
    }
    if (hasWalk(RobotProblem{board, route.end})) {
        const Cell start = nearestEnd(route.end, route.start);
        return {startInstead(start), RouteProblem{board, start, route.end}};
    }
    const Cell start = nearestStart(board, route.start);
    const Cell end = nearestEnd(start, route.end);
    return {Message::tr("Go from %1 to %2 instead").with(start, end), RouteProblem{board, start, end}};
}

Offer offerFor(const KingProblem& king) {
    const Cell end =
        nearest(king.board, king.end, [&](Cell cell) { return hasWalk(KingProblem{king.board, cell}); });
    return {endInstead(end), KingProblem{king.board, end}};
}

}  // namespace gw
