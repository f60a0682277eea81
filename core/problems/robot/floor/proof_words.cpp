#include "lesson/deduction_words.h"
#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/robot/floor/floor.h"
#include "problems/shared/words.h"

namespace gw {
namespace {

void addDisconnected(const Problem& floor, const Reason& reason, Explanation& explanation) {
    explanation.argument = {
        (floor.terrain.hasWalls()
             ? Message::tr("The floor is split. No way leads from the ringed cell %1 to the [%2 hatched "
                           "{cell|cells}], so one walk cannot visit them all.")
             : Message::tr("Blocked cells split the floor. No way leads from the ringed cell %1 to the [%2 "
                           "hatched {cell|cells}], so one walk cannot visit them all."))
            .with(reason.pivots.front(), counted(reason.parts.front()))};
    explanation.marks = {{MarkStyle::Lost, reason.parts.front(), Message::tr("cut off")}};
}

void addColour(const Problem& floor, const Reason& reason, Explanation& explanation) {
    explainColours(floor, reason, explanation);
    markSurplus(floor, explanation);
}

/// Why the walk has too few ends for the marked places, of which there is one more than it has free ends.
Message tooFewEnds(const Problem& floor) {
    if (floor.ends.start && floor.ends.end) {
        return Message::tr("But it must begin at %1 and finish at %2.")
            .with(*floor.ends.start, *floor.ends.end);
    }
    if (floor.ends.start) {
        return Message::tr("But it begins at %1, and can finish in only one of the two.")
            .with(*floor.ends.start);
    }
    if (floor.ends.end) {
        return Message::tr("But it finishes at %1, and can begin in only one of the two.")
            .with(*floor.ends.end);
    }
    return Message::tr("That takes three ends, and a walk has only two.");
}

void addDeadEnds(const Problem& floor, const Reason& reason, Explanation& explanation) {
    const Cell first = reason.pivots.front();
    if (floor.ends.loop) {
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
    if (floor.ends.loop) {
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
    if (!floor.ends.loop) {
        explanation.argument.push_back(tooFewEnds(floor));
    }
    for (const Area& part : reason.parts) {
        const Count number = std::ssize(explanation.marks) + 1;
        explanation.marks.push_back(
            {MarkStyle::Lost, part,
             reason.parts.size() > 1 ? Message::tr("part %1").with(number) : Message()});
    }
}

void addRegion(const Problem& floor, const Reason& reason, Explanation& explanation) {
    explainRegion(floor, reason, explanation);
    if (reason.pivots.size() == 1) {
        const Colour colour = colourOf(reason.pivots.front());
        explanation.argument = {
            Message::tr("The ringed cell %1 has only the dotted cell for a neighbour, so the walk must begin "
                        "or finish there.")
                .with(reason.pivots.front()),
            Message::tr("But it is %1, and by the colour count an end that is still to be chosen must be %2.")
                .with(nameOf(colour), nameOf(opposite(colour)))};
    }
}

void addSearch(const Problem& floor, Explanation& explanation) {
    explanation.argument = {
        Message::tr("None of the short proofs fits this floor, so there is nothing to mark."),
        (floor.ends.loop
             ? Message::tr("A complete search ruled out every way to join its %1 free cells in one loop.")
             : Message::tr("A complete search ruled out every way to join its %1 free cells in one such "
                           "walk."))
            .with(floor.terrain.freeColours().total())};
}

void addReason(const Problem& floor, const Reason& reason, Explanation& explanation) {
    if (reason.refutation) {
        return addRefutation(floor, *reason.refutation, explanation);
    }
    switch (reason.kind) {
    case ReasonKind::SameCell:
        return addSameCell(reason, explanation);
    case ReasonKind::Disconnected:
        return addDisconnected(floor, reason, explanation);
    case ReasonKind::Colour:
        return addColour(floor, reason, explanation);
    case ReasonKind::DeadEnds:
        return addDeadEnds(floor, reason, explanation);
    case ReasonKind::Cut:
        return addCut(floor, reason, explanation);
    case ReasonKind::Region:
        return addRegion(floor, reason, explanation);
    default:
        return reason.forced ? explainForcedMoves(*reason.forced, explanation)
                             : addSearch(floor, explanation);
    }
}

}  // namespace

Explanation explainFloorProof(const Problem& floor, const Reason& reason) {
    Explanation explanation = impossible();
    addReason(floor, reason, explanation);
    if (floor.terrain.hasWalls() &&
        (reason.kind == ReasonKind::DeadEnds || reason.kind == ReasonKind::Region)) {
        explanation.argument.push_back(wallRule());
    }
    // Those two ring their own cells.
    if (!reason.pivots.empty() && reason.kind != ReasonKind::SameCell && reason.kind != ReasonKind::Region) {
        explanation.marks.push_back({MarkStyle::Culprit, areaOf(reason.pivots)});
    }
    return explanation;
}

}  // namespace gw
