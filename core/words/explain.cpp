#include "words/explain.h"

#include "solve/plain/open_floor.h"
#include "solve/solve.h"
#include "words/explain_floor.h"
#include "words/explain_plain.h"

namespace gw {
namespace {

/// The floor that stands for a plain problem, with the same choices left open as `original`.
FloorProblem asFloor(const Problem& plain, const FloorProblem& original) {
    const Rules rules = rulesOf(plain);
    return {.plan = original.plan.resized(rules.board, Tile::Free),
            .start = original.start ? rules.start : std::nullopt,
            .end = isWalkedBackwards(original) ? rules.start : rules.end,
            .loop = original.loop};
}

/// The floor's own outcome holds one reason; the plain problem's holds all that its explanation needs.
Explanation explainOpenFloor(const FloorProblem& floor) {
    const auto robotWords = isWalkedBackwards(floor) ? explainRobotBackwards : explainRobot;
    Explanation explanation =
        std::visit(Overloaded{[&](const RobotProblem& robot) { return robotWords(robot, solve(robot)); },
                              [](const RouteProblem& route) { return explainRoute(route, solve(route)); }},
                   plainProblemOf(floor));
    if (explanation.offer) {
        explanation.offer->problem = asFloor(explanation.offer->problem, floor);
    }
    return explanation;
}

}  // namespace

Explanation coversBoard(Board board, const Walk& walk, std::vector<Message> why) {
    if (board.cellCount() == 1) {
        return {.tone = Tone::Good,
                .headline = Message::tr("One cell, no moves"),
                .argument = {Message::tr("The start is the only cell, so the walk is already complete.")}};
    }
    Explanation explanation{
        .tone = Tone::Good,
        .headline = Message::tr("All %1 cells, %2 {move|moves}").with(board.cellCount(), walk.moveCount()),
        .argument = std::move(why)};
    if (board.isStrip()) {
        explanation.argument = {
            Message::tr("The board is one cell wide, and the walk goes straight from one end to the other.")};
    }
    return explanation;
}

Explanation impossible() {
    return {.tone = Tone::Bad, .headline = Message::tr("IMPOSSIBLE")};
}

Message darkStartNeeds(Cell start, const Reason& colour) {
    return Message::tr(
               "Every move changes colour. The start %1 is dark, so a walk over all %2 cells needs %3 dark "
               "and %4 light.")
        .with(start, colour.present.total(), colour.needed.dark, colour.needed.light);
}

Message darkEndNeeds(Cell end, const Reason& colour) {
    return Message::tr(
               "Every move changes colour. The end %1 is dark, so a walk over all %2 cells needs %3 dark and "
               "%4 light.")
        .with(end, colour.present.total(), colour.needed.dark, colour.needed.light);
}

Message oneCellShort(Colour colour) {
    return Message::tr("The board is one %1 cell short.").with(nameOf(colour));
}

std::vector<Message>& nextParagraphs(Explanation& explanation) {
    return explanation.colours ? explanation.conclusion : explanation.argument;
}

void addSameCell(const Reason& reason, Explanation& explanation) {
    explanation.argument = {
        Message::tr("The walk starts on %1 and may not enter a cell twice, so it cannot also end there.")
            .with(reason.pivots.front())};
    explanation.marks = {{MarkStyle::Culprit, areaOf(reason.pivots)}};
}

void markStranded(const Reason& cut, Explanation& explanation) {
    for (const Area& part : cut.parts) {
        explanation.marks.push_back({MarkStyle::Lost, part, Message::tr("stranded")});
    }
    explanation.marks.push_back({MarkStyle::Culprit, areaOf(cut.pivots)});
}

Explanation explain(const Problem& problem, const Outcome& outcome) {
    return std::visit(Overloaded{[&](const RobotProblem& robot) { return explainRobot(robot, outcome); },
                                 [&](const RouteProblem& route) { return explainRoute(route, outcome); },
                                 [&](const CoasterProblem& coaster) { return explainCoaster(coaster); },
                                 [&](const KingProblem& king) { return explainKing(king, outcome); },
                                 [&](const FloorProblem& floor) {
                                     return anyBlocked(floor.plan) ? explainFloor(floor, outcome)
                                                                   : explainOpenFloor(floor);
                                 }},
                      problem);
}

}  // namespace gw
