#include "problems/shared/words.h"

#include <algorithm>

#include "lesson/proofs.h"
#include "problems/robot/from_start.h"

namespace gw {
namespace {

Message whyItWorks(const Problem& robot) {
    const ColourCounts colours = robot.board().colours();
    if (robot.ends.loop) {
        return Message::tr(
                   "A loop needs as many light cells as dark, and this board has %1 of each. The robot "
                   "sweeps to and fro, and one edge of the board is kept free to close the loop.")
            .with(colours.light);
    }
    if (colours.light == colours.dark) {
        return Message::tr(
                   "The board has %1 cells of each colour, and they can all be joined into one loop. The "
                   "robot follows that loop and stops a move short, so any cell would do in place of %2.")
            .with(colours.light, *robot.ends.start);
    }
    return Message::tr(
               "Every move changes colour. With %1 light cells and %2 dark, a walk must begin and end on "
               "light, and %3 is light. On this board any light cell would do.")
        .with(colours.light, colours.dark, *robot.ends.start);
}

void addLoopReason(const Problem& robot, const Reason& reason, Explanation& explanation) {
    if (reason.kind == ReasonKind::Colour) {
        explainColours(robot, reason, explanation);
        if (!robot.board().isStrip()) {
            markSurplus(robot, explanation);
        }
    } else if (robot.board().cellCount() == 1) {
        explanation.conclusion.push_back(Message::tr("A single cell leaves no room to go round."));
    } else {
        nextParagraphs(explanation)
            .push_back(
                Message::tr("The board is one cell wide, so there is no way round. A loop enters each cell "
                            "from one neighbour and leaves by another, but each ringed cell has only one."));
        explanation.marks.push_back({MarkStyle::Culprit, areaOf(reason.pivots)});
    }
}

Board nearestBoardWithLoop(Board board) {
    Board larger{std::max(board.rows, 2), std::max(board.columns, 2)};
    larger.rows += static_cast<int>(larger.cellCount() % 2);
    return larger;
}

Offer offerFor(const Problem& robot) {
    if (robot.ends.loop) {
        const Board board = nearestBoardWithLoop(robot.board());
        return {Message::tr("Make the board %1 × %2 instead").with(board.rows, board.columns),
                robotOn(board, robot.ends)};
    }
    const Cell start = nearestStart(robot.board(), *robot.ends.start);
    return {startInstead(start), robotOn(robot.board(), {start})};
}

/// The colours and the marks. `rules` say which way the walk is read.
Explanation picture(const Problem& robot, const Problem& problem, const Answer& answer) {
    Explanation explanation = impossible();
    for (const Reason& reason : answer.reasons()) {
        if (reason.kind == ReasonKind::Colour) {
            explainColours(problem, reason, explanation);
        } else {
            markStranded({.pivots = reason.pivots, .parts = {reason.parts.back()}}, explanation);
        }
    }
    explanation.offer = offerFor(robot);
    return explanation;
}

}  // namespace

Explanation explainFromStart(const Problem& robot, const Answer& answer) {
    if (answer.verdict() == Verdict::Solved) {
        return coversBoard(robot.board(), *answer.walk(), {whyItWorks(robot)});
    }
    if (robot.ends.loop) {
        Explanation explanation = impossible();
        for (const Reason& reason : answer.reasons()) {
            addLoopReason(robot, reason, explanation);
        }
        explanation.offer = offerFor(robot);
        return explanation;
    }
    Explanation explanation = picture(robot, robot, answer);
    const Count cells = robot.board().cellCount();
    const Count cleaned = answer.walk()->visitCount();
    if (!robot.board().isStrip()) {
        explanation.conclusion = {
            Message::tr("The longest walk cleans %1 of the %2 cells.").with(cleaned, cells)};
        explanation.marks = {
            {MarkStyle::Lost, areaOf(answer.proof()->bestTry->leftOut), Message::tr("left over")}};
        return explanation;
    }
    if (explanation.colours) {
        explanation.conclusion = {
            Message::tr("The start also cuts this strip in two: whichever way the robot goes, it cannot come "
                        "back for the other side.")};
        return explanation;
    }
    explanation.argument = {
        Message::tr("The colours fit, but the board is one cell wide, so the start %1 cuts it in two. "
                    "Whichever way the robot goes, it cannot come back for the other side.")
            .with(*robot.ends.start)};
    explanation.conclusion.push_back(
        Message::tr("The longest walk cleans %1 of the %2 cells and leaves %3 stranded.")
            .with(cleaned, cells, cells - cleaned));
    return explanation;
}

Explanation explainBackwards(const Problem& robot, const Answer& answer) {
    if (answer.verdict() == Verdict::Solved) {
        return coversBoard(robot.board(), *answer.walk(), {whyItWorks(robot)});
    }
    const Problem problem = robotOn(robot.board(), {.end = robot.ends.start});
    Explanation explanation = picture(robot, problem, answer);
    if (robot.board().isStrip()) {
        nextParagraphs(explanation)
            .push_back(Message::tr("The board is one cell wide, so the end %1 cuts it in two. Wherever the "
                                   "robot starts, it must stop there before it reaches the other side.")
                           .with(*robot.ends.start));
    } else {
        markSurplus(problem, explanation);
    }
    explanation.offer->label = endInstead(*explanation.offer->problem.ends.start);
    return explanation;
}

Cell nearestStart(Board board, Cell start) {
    return nearest(board, start, [&](Cell cell) { return hasWalkFromStart(robotOn(board, {cell})); });
}

}  // namespace gw
