#include "problems/shared/words.h"

#include <algorithm>

#include "problems/king/king.h"

namespace gw {
namespace {

Explanation explainTour(const Problem& king, const Walk& walk) {
    Explanation explanation =
        coversBoard(king.board(), walk,
                    {Message::tr("A diagonal move keeps its colour, so counting colours cannot stop a king. "
                                 "It can end on any cell but its start.")});
    if (king.board().isStrip()) {
        return explanation;
    }
    const auto diagonal = std::ranges::find_if(walk.runs(), isDiagonal, &Run::direction);
    if (diagonal == walk.runs().end()) {
        explanation.argument.push_back(
            Message::tr("This tour needs no diagonal: %1 straight moves end on a %2 cell, and %3 is %2.")
                .with(walk.moveCount(), nameOf(colourOf(*king.ends.end)), *king.ends.end));
        return explanation;
    }
    explanation.argument.push_back(
        Message::tr("With %1 straight moves it would end on a %2 cell, but %3 is %4. One diagonal move, "
                    "between the dashed cells, puts that right.")
            .with(walk.moveCount(), nameOf(opposite(colourOf(*king.ends.end))), *king.ends.end,
                  nameOf(colourOf(*king.ends.end))));
    explanation.marks = {{MarkStyle::Hint, areaOf({diagonal->from, diagonal->to()})}};
    return explanation;
}

Offer offerFor(const Problem& king) {
    const Cell end =
        nearest(king.board(), *king.ends.end, [&](Cell cell) { return hasTour(kingOn(king.board(), cell)); });
    return {endInstead(end), kingOn(king.board(), end)};
}

}  // namespace

Explanation explainKing(const Problem& king, const Answer& answer) {
    if (answer.verdict() == Verdict::Solved) {
        return explainTour(king, *answer.walk());
    }
    Explanation explanation = impossible();
    const Reason& reason = answer.reasons().front();
    if (reason.kind == ReasonKind::SameCell) {
        addSameCell(reason, explanation);
    } else {
        explanation.argument = {
            Message::tr("The board is one cell wide, so the king has no diagonal move and can only go "
                        "straight to %1. That leaves %2 {cell|cells} stranded.")
                .with(*king.ends.end, cellCount(reason.parts.front()))};
        markStranded(reason, explanation);
    }
    explanation.offer = offerFor(king);
    return explanation;
}

}  // namespace gw
