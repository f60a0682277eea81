#include "problems/shared/words.h"

#include <algorithm>

#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/robot/from_start.h"
#include "problems/robot/route/route.h"

namespace gw {
namespace {

std::vector<Message> whyItWorks(const Problem& route) {
    const ColourCounts colours = route.board().colours();
    const bool even = colours.light == colours.dark;
    return {even
                ? Message::tr("Every move changes colour, so a walk over %1 cells must have one end of each "
                              "colour. Here %2 is %3 and %4 is %5.")
                      .with(colours.total(), *route.ends.start, nameOf(colourOf(*route.ends.start)),
                            *route.ends.end, nameOf(colourOf(*route.ends.end)))
                : Message::tr("Every move changes colour. With %1 light cells and %2 dark, both ends must be "
                              "light, and %3 and %4 are.")
                      .with(colours.light, colours.dark, *route.ends.start, *route.ends.end),
            even && std::min(route.board().rows, route.board().columns) <= 3
                ? Message::tr("On a board this narrow the ends can also block the way, but these two do not.")
                : Message::tr("On this board nothing else can stand in the way.")};
}

void addColour(const Problem& route, const Reason& reason, Explanation& explanation) {
    explainColours(route, reason, explanation);
    if (!route.board().isStrip()) {
        explanation.marks.push_back({MarkStyle::Culprit, areaOf(reason.pivots)});
    }
}

void addCut(const Problem& route, const Reason& reason, Explanation& explanation) {
    Count stranded = 0;
    for (const Area& part : reason.parts) {
        stranded += cellCount(part);
    }
    nextParagraphs(explanation)
        .push_back(Message::tr("The board is one cell wide, so the robot can only go straight from %1 to %2. "
                               "That leaves %3 {cell|cells} stranded.")
                       .with(*route.ends.start, *route.ends.end, stranded));
    markStranded(reason, explanation);
}

void addWall(const Problem& route, const Reason& reason, Explanation& explanation) {
    const auto [smaller, larger] = std::ranges::minmax(reason.parts, {}, cellCount);
    explanation.argument = {
        Message::tr("The colours fit, but %1 and %2 together make a wall across the board.")
            .with(*route.ends.start, *route.ends.end),
        Message::tr("The robot cannot pass through its start or its end. So it can clean the [%1 dotted "
                    "cells] or the [%2 hatched ones], but never both.")
            .with(counted(larger), counted(smaller))};
    explanation.marks = {{MarkStyle::Other, larger}};
    markStranded({.pivots = reason.pivots, .parts = {smaller}}, explanation);
}

void addFence(const Problem& route, const Reason& reason, Explanation& explanation) {
    const auto [region, fence] = fencedRegionOf(route.board(), reason);
    explainRegion(route, region, explanation);
    explanation.marks.push_back(fence);
}

Offer offerFor(const Problem& route) {
    const Board board = route.board();
    const auto nearestEnd = [&](Cell fixed, Cell wanted) {
        return nearest(board, wanted, [&](Cell cell) { return hasWalkBetween(board, fixed, cell); });
    };
    // The start moves only where no end at all would work for it.
    if (hasWalkFromStart(robotOn(board, {route.ends.start}))) {
        const Cell end = nearestEnd(*route.ends.start, *route.ends.end);
        return {endInstead(end), robotOn(board, {route.ends.start, end})};
    }
    if (hasWalkFromStart(robotOn(board, {route.ends.end}))) {
        const Cell start = nearestEnd(*route.ends.end, *route.ends.start);
        return {startInstead(start), robotOn(board, {start, route.ends.end})};
    }
    const Cell start = nearestStart(board, *route.ends.start);
    const Cell end = nearestEnd(start, *route.ends.end);
    return {Message::tr("Go from %1 to %2 instead").with(start, end), robotOn(board, {start, end})};
}

}  // namespace

Explanation explainBetweenEnds(const Problem& route, const Answer& answer) {
    if (answer.verdict() == Verdict::Solved) {
        return coversBoard(route.board(), *answer.walk(), whyItWorks(route));
    }
    Explanation explanation = impossible();
    for (const Reason& reason : answer.reasons()) {
        if (reason.kind == ReasonKind::SameCell) {
            addSameCell(reason, explanation);
        } else if (reason.kind == ReasonKind::Colour) {
            addColour(route, reason, explanation);
        } else if (reason.kind == ReasonKind::Cut) {
            addCut(route, reason, explanation);
        } else if (std::min(route.board().rows, route.board().columns) == 2) {
            addWall(route, reason, explanation);
        } else {
            addFence(route, reason, explanation);
        }
    }
    explanation.offer = offerFor(route);
    return explanation;
}

}  // namespace gw
