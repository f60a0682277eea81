#include <algorithm>
#include <map>
#include <vector>

#include "problems/floor/floor.h"
#include "problems/shared/words.h"

namespace gw {
namespace {

bool hasFreeEnd(const Problem& floor) {
    return !floor.loop && !(floor.start && floor.end);
}

void addDisconnected(const Reason& reason, Explanation& explanation) {
    explanation.argument = {
        Message::tr("Blocked cells split the floor. No way leads from the ringed cell %1 to the %2 hatched "
                    "{cell|cells}, so one walk cannot visit them all.")
            .with(reason.pivots.front(), cellCount(reason.parts.front()))};
    explanation.marks = {{MarkStyle::Lost, reason.parts.front(), Message::tr("cut off")}};
}

Message colourRule(const Problem& floor, const Reason& reason, Colour scarce) {
    const Colour plenty = opposite(scarce);
    const Count cells = reason.present.total();
    if (floor.loop) {
        return Message::tr(
                   "Every move changes colour, so a loop holds as many dark cells as light. To take in %1 %2 "
                   "{cell|cells} it needs %1 %3.")
            .with(reason.needed.of(plenty), nameOf(plenty), nameOf(scarce));
    }
    if (floor.start && floor.end) {
        return Message::
            tr("Every move changes colour. The start %1 is %2 and the end %3 is %4, so a walk between them "
               "that takes in %5 %6 {cell|cells} needs %7 %8.")
                .with(*floor.start, nameOf(colourOf(*floor.start)), *floor.end, nameOf(colourOf(*floor.end)),
                      reason.needed.of(plenty), nameOf(plenty), reason.needed.of(scarce), nameOf(scarce));
    }
    if (!floor.start && !floor.end) {
        return Message::
            tr("Every move changes colour. Wherever it starts, a walk over all %1 free cells needs at least "
               "%2 of each colour.")
                .with(cells, cells / 2);
    }
    const Cell given = floor.start ? *floor.start : *floor.end;
    return (floor.start
                ? Message::tr("Every move changes colour. The start %1 is %2, so a walk over all %3 "
                              "free cells needs %4 dark and %5 light.")
                : Message::tr("Every move changes colour. The end %1 is %2, so a walk over all %3 free "
                              "cells needs %4 dark and %5 light."))
        .with(given, nameOf(colourOf(given)), cells, reason.needed.dark, reason.needed.light);
}

void addColour(const Problem& floor, const Reason& reason, Explanation& explanation) {
    const Colour scarce = reason.present.light < reason.needed.light ? Colour::Light : Colour::Dark;
    explanation.argument = {colourRule(floor, reason, scarce)};
    explanation.colours = ColourTable{reason.needed, reason.present};
    explanation.conclusion = {
        Message::tr("The floor is %1 %2 {cell|cells} short.")
            .with(reason.needed.of(scarce) - reason.present.of(scarce), nameOf(scarce))};
}

/// Why the walk has too few ends for the marked places, of which there is one more than it has free ends.
Message tooFewEnds(const Problem& floor) {
    if (floor.start && floor.end) {
        return Message::tr("But it must begin at %1 and finish at %2.").with(*floor.start, *floor.end);
    }
    if (floor.start) {
        return Message::tr("But it begins at %1, and can finish in only one of the two.").with(*floor.start);
    }
    if (floor.end) {
        return Message::tr("But it finishes at %1, and can begin in only one of the two.").with(*floor.end);
    }
    return Message::tr("That takes three ends, and a walk has only two.");
}

void addDeadEnds(const Problem& floor, const Reason& reason, Explanation& explanation) {
    const Cell first = reason.pivots.front();
    if (floor.loop) {
        explanation.argument = {
            Message::tr("A loop enters each cell from one neighbour and leaves by another, "
                        "but the ringed cell %1 has only one free neighbour.")
                .with(first)};
        return;
    }
    explanation.argument = {
        reason.pivots.size() == 1
            ? Message::tr(
                  "The ringed cell %1 is a dead end: it has only one free neighbour. So the walk must "
                  "begin or finish there.")
                  .with(first)
            : Message::tr("The %1 ringed cells are dead ends: each has only one free neighbour. So the walk "
                          "must begin or finish in each of them.")
                  .with(std::ssize(reason.pivots)),
        tooFewEnds(floor)};
}

Message pocketRule(const Problem& floor, const Reason& reason) {
    const Cell door = reason.pivots.front();
    if (floor.loop) {
        return Message::
            tr("The ringed cell %1 is the only way to the %2 hatched {cell|cells}. A loop would have to pass "
               "it twice, going in and coming out.")
                .with(door, cellCount(reason.parts.front()));
    }
    if (reason.parts.size() == 1) {
        return Message::tr(
                   "The ringed cell %1 is the only way to the %2 hatched {cell|cells}, and can be used only "
                   "once. So the walk must begin or finish in the hatched part.")
            .with(door, cellCount(reason.parts.front()));
    }
    if (reason.pivots.size() == 1) {
        return Message::tr(
                   "The ringed cell %1 is the only way into %2 separate hatched parts, and can be used only "
                   "once. So the walk must begin or finish in each of them.")
            .with(door, std::ssize(reason.parts));
    }
    return Message::tr(
               "Each of the %1 hatched parts has a ringed cell as its only way in, and that cell can be used "
               "only once. So the walk must begin or finish in each part.")
        .with(std::ssize(reason.parts));
}

void addCut(const Problem& floor, const Reason& reason, Explanation& explanation) {
    explanation.argument = {pocketRule(floor, reason)};
    if (!floor.loop) {
        explanation.argument.push_back(tooFewEnds(floor));
    }
    for (const Area& part : reason.parts) {
        const Count number = std::ssize(explanation.marks) + 1;
        explanation.marks.push_back(
            {MarkStyle::Lost, part,
             reason.parts.size() > 1 ? Message::tr("part %1").with(number) : Message()});
    }
}

Message regionNeeds(const Problem& floor, const Reason& reason) {
    const Count cells = std::ssize(reason.pivots);
    const Count ends = (2 * cells) - reason.stepsNeeded;
    const Message colour = nameOf(colourOf(reason.pivots.front()));
    if (ends > 0) {
        return Message::tr(
                   "Each of the %1 ringed %2 cells needs a move in and a move out, except at most %3 {that "
                   "is an end|that are ends} of the walk: %4 moves or more.")
            .with(cells, colour, ends, reason.stepsNeeded);
    }
    return (hasFreeEnd(floor)
                ? Message::tr("By the colour count, none of the %1 ringed %2 cells can be an end "
                              "of the walk. Each needs a move in and a move out: %3 moves.")
                : Message::tr("Each of the %1 ringed %2 cells needs a move in and a move out: %3 "
                              "moves."))
        .with(cells, colour, reason.stepsNeeded);
}

std::vector<Supply> suppliesOf(const Problem& floor, const Reason& region) {
    std::map<Cell, int> touches;
    for (const Cell ringed : region.pivots) {
        for (const Direction direction : straightDirections) {
            const Cell next = moved(ringed, direction);
            if (floor.plan.board().contains(next) && floor.plan[next] == Tile::Free) {
                ++touches[next];
            }
        }
    }
    std::vector<Supply> supplies;
    for (const auto& [cell, count] : touches) {
        const bool isEnd = !floor.loop && (cell == floor.start || cell == floor.end);
        supplies.push_back({cell, std::min(count, isEnd ? 1 : 2)});
    }
    return supplies;
}

void addRegion(const Problem& floor, const Reason& reason, Explanation& explanation) {
    const Area& neighbours = reason.parts.front();
    explanation.marks = {{MarkStyle::Other, neighbours}};
    if (reason.pivots.size() == 1) {
        const Colour colour = colourOf(reason.pivots.front());
        explanation.argument = {
            Message::tr(
                "The ringed cell %1 has only the dotted cell for a neighbour, so the walk must begin or "
                "finish there.")
                .with(reason.pivots.front()),
            Message::tr("But it is %1, and by the colour count an end that is still to be chosen must be %2.")
                .with(nameOf(colour), nameOf(opposite(colour)))};
        return;
    }
    explanation.argument = {
        regionNeeds(floor, reason),
        Message::tr(
            "Their %1 dotted {neighbour|neighbours} can give only %2 {move|moves}. A cell gives 2, or "
            "just 1 if it touches only one ringed cell or is the chosen start or end.")
            .with(cellCount(neighbours), reason.stepsOffered)};
    if (cellCount(neighbours) <= Supply::mostCells) {
        explanation.supplies = suppliesOf(floor, reason);
    }
}

void addSearch(const Problem& floor, Explanation& explanation) {
    explanation.argument = {
        Message::tr("None of the short proofs fits this floor, so there is nothing to mark."),
        (floor.loop
             ? Message::tr("A complete search ruled out every way to join its %1 free cells in one loop.")
             : Message::tr("A complete search ruled out every way to join its %1 free cells in one such "
                           "walk."))
            .with(freeColours(floor.plan).total())};
}

void addReason(const Problem& floor, const Reason& reason, Explanation& explanation) {
    switch (reason.kind) {
    case ReasonKind::SameCell:
        return addSameCell(reason, explanation);
    case ReasonKind::Disconnected:
        return addDisconnected(reason, explanation);
    case ReasonKind::Colour:
        return addColour(floor, reason, explanation);
    case ReasonKind::DeadEnds:
        return addDeadEnds(floor, reason, explanation);
    case ReasonKind::Cut:
        return addCut(floor, reason, explanation);
    case ReasonKind::Region:
        return addRegion(floor, reason, explanation);
    case ReasonKind::Narrow:  // only plain boards have it
    case ReasonKind::Search:
        return addSearch(floor, explanation);
    }
}

}  // namespace

Explanation explainFloorProof(const Problem& floor, const Reason& reason) {
    Explanation explanation = impossible();
    addReason(floor, reason, explanation);
    // addSameCell() rings its own cell.
    if (!reason.pivots.empty() && reason.kind != ReasonKind::SameCell) {
        explanation.marks.push_back({MarkStyle::Culprit, areaOf(reason.pivots)});
    }
    return explanation;
}

}  // namespace gw
