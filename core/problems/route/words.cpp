#include "problems/shared/words.h"

#include <algorithm>

#include "problems/robot/robot.h"
#include "problems/route/route.h"

namespace gw {
namespace {

std::vector<Message> whyItWorks(const RouteProblem& route) {
    const ColourCounts colours = route.board.colours();
    const bool even = colours.light == colours.dark;
    return {even
                ? Message::tr("Every move changes colour, so a walk over %1 cells must have one end of each "
                              "colour. Here %2 is %3 and %4 is %5.")
                      .with(colours.total(), route.start, nameOf(colourOf(route.start)), route.end,
                            nameOf(colourOf(route.end)))
                : Message::tr("Every move changes colour. With %1 light cells and %2 dark, both ends must be "
                              "light, and %3 and %4 are.")
                      .with(colours.light, colours.dark, route.start, route.end),
            even && std::min(route.board.rows, route.board.columns) <= 3
                ? Message::tr("On a board this narrow the ends can also block the way, but these two do not.")
                : Message::tr("On this board nothing else can stand in the way.")};
}

void addColour(const RouteProblem& route, const Reason& reason, Explanation& explanation) {
    const Cell pivot = reason.pivots.front();
    const Colour plenty = colourOf(pivot);
    if (route.board.cellCount() % 2 == 0) {
        explanation.argument = {
            Message::tr("Every move changes colour. %1 and %2 are both %3, so a walk between them holds one "
                        "more %3 cell than %4. To take in %5 %4 {cell|cells} it needs %6 %3.")
                .with(route.start, route.end, nameOf(plenty), nameOf(opposite(plenty)),
                      reason.needed.of(opposite(plenty)), reason.needed.of(plenty))};
    } else {
        explanation.argument = {pivot == route.start ? darkStartNeeds(pivot, reason)
                                                     : darkEndNeeds(pivot, reason)};
    }
    explanation.colours = {reason.needed, reason.present};
    if (!route.board.isStrip()) {
        explanation.conclusion = {oneCellShort(plenty)};
        explanation.marks.push_back({MarkStyle::Culprit, areaOf(reason.pivots)});
    }
}

void addCut(const RouteProblem& route, const Reason& reason, Explanation& explanation) {
    Count stranded = 0;
    for (const Area& part : reason.parts) {
        stranded += cellCount(part);
    }
    nextParagraphs(explanation)
        .push_back(Message::tr("The board is one cell wide, so the robot can only go straight from %1 to %2. "
                               "That leaves %3 {cell|cells} stranded.")
                       .with(route.start, route.end, stranded));
    markStranded(reason, explanation);
}

void addWall(const RouteProblem& route, const Reason& reason, Explanation& explanation) {
    const auto [smaller, larger] = std::ranges::minmax(reason.parts, {}, cellCount);
    explanation.argument = {
        Message::tr("The colours fit, but %1 and %2 together make a wall across the board.")
            .with(route.start, route.end),
        Message::tr("The robot cannot pass through its start or its end. So it can clean the %1 dotted cells "
                    "or the %2 hatched ones, but never both.")
            .with(cellCount(larger), cellCount(smaller))};
    explanation.marks = {{MarkStyle::Other, larger}};
    markStranded({.pivots = reason.pivots, .parts = {smaller}}, explanation);
}

// The fenced part begins at (1, 1) and both its sides are odd, so it has one more light cell than dark,
// and its two light cells on the fence are its corners.
void addFence(const RouteProblem& route, const Reason& reason, Explanation& explanation) {
    const CellRect part = reason.parts.front().front();
    const ColourCounts inside = alternating(Colour::Light, part.cellCount());
    const bool threeRows = route.board.rows == 3;
    const Count needed = 2 * inside.light;
    const Count offered = (2 * inside.dark) - 1;
    explanation.argument = {
        Message::tr("The colours fit, but look at the dotted part. Its %1 light cells each need a move in "
                    "and a move out: %2 moves, all with dark cells.")
            .with(inside.light, needed),
        Message::tr("A dark cell gives 2 moves, or just 1 if it is an end. So the dotted part gives %1. Past "
                    "the fence, the 2 dashed cells give 1 each.")
            .with(offered)};
    explanation.conclusion = {Message::tr("That makes %1, and %2 are needed.").with(offered + 2, needed)};
    const Cell darkEnd = reason.pivots.front();
    const Direction across = threeRows ? Direction::Right : Direction::Down;
    const std::vector<Cell> pastFence{moved(threeRows ? Cell{1, part.right} : Cell{part.bottom, 1}, across),
                                      moved({part.bottom, part.right}, across)};
    explanation.marks = {{MarkStyle::Other, {part}},
                         {threeRows ? MarkStyle::Fence : MarkStyle::FenceBelow, {part}},
                         {MarkStyle::Hint, areaOf(pastFence)},
                         {MarkStyle::Culprit, {CellRect::of(darkEnd)}}};
    if (inside.dark <= Supply::mostCells) {
        explanation.supplies = {{pastFence[0], 1}, {pastFence[1], 1}};
        // Both sides are odd, so every second cell in reading order is dark.
        for (Count index = 1; index < part.cellCount(); index += 2) {
            const Cell cell = Board{part.rows(), part.columns()}.cellAt(index);
            explanation.supplies.push_back({cell, cell == darkEnd ? 1 : 2});
        }
    }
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

}  // namespace

Explanation explainRoute(const RouteProblem& route, const Outcome& outcome) {
    if (outcome.verdict == Verdict::Solved) {
        return coversBoard(route.board, *outcome.walk, whyItWorks(route));
    }
    Explanation explanation = impossible();
    for (const Reason& reason : outcome.reasons) {
        if (reason.kind == ReasonKind::SameCell) {
            addSameCell(reason, explanation);
        } else if (reason.kind == ReasonKind::Colour) {
            addColour(route, reason, explanation);
        } else if (reason.kind == ReasonKind::Cut) {
            addCut(route, reason, explanation);
        } else if (std::min(route.board.rows, route.board.columns) == 2) {
            addWall(route, reason, explanation);
        } else {
            addFence(route, reason, explanation);
        }
    }
    explanation.offer = offerFor(route);
    return explanation;
}

}  // namespace gw
