#include <algorithm>

#include "exhibit/card.h"
#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {

namespace {

Message whatIsNeeded(const Problem& problem, const Reason& reason, const Ribbon& ribbon) {
    const Colour scarce = ribbon.counted;
    const Colour plenty = opposite(scarce);
    const Message needed = placesOnRibbon(reason.needed.of(scarce), scarce);
    if (ribbon.places != reason.present.total()) {
        return (problem.ends.loop
                    ? Message::tr("A loop through [%1 %2 {cell|cells}] needs [%3 %4].")
                    : Message::tr("Between these ends, a walk through [%1 %2 {cell|cells}] needs [%3 %4]."))
            .with(counted(problem, reason.present.of(plenty), plenty), nameOf(plenty), needed,
                  nameOf(scarce));
    }
    if (problem.ends.start && colourOf(*problem.ends.start) == scarce) {
        return Message::tr("From a %3 start, %1 cells need [%2 %3] {one|ones}.")
            .with(ribbon.places, needed, nameOf(scarce));
    }
    if (problem.ends.end && colourOf(*problem.ends.end) == scarce) {
        return Message::tr("With a %3 end, %1 cells need [%2 %3] {one|ones}.")
            .with(ribbon.places, needed, nameOf(scarce));
    }
    return Message::tr("A walk of %1 cells needs at least [%2 %3] {one|ones}.")
        .with(ribbon.places, needed, nameOf(scarce));
}

void countColours(const Problem& problem, const Reason& reason, CardWords& words) {
    const Ribbon& ribbon = words.ribbon.emplace(filledRibbon(problem, reason));
    words.text = {
        joined(joined(Message::tr("Every move changes colour."), whatIsNeeded(problem, reason, ribbon)),
               Message::tr("The board has only [%1].")
                   .with(counted(problem, reason.present.of(ribbon.counted), ribbon.counted)))};
}

}  // namespace

CardWords cardWordsFor(const Exhibit& exhibit) {
    const Explanation& explanation = exhibit.explanation;
    CardWords words{explanation.tone, explanation.headline, explanation.argument};
    const Proof* const proof = exhibit.is<shown::Solution>() ? exhibit.answer()->proof() : nullptr;
    if (proof != nullptr && explanation.colours && proof->reasons.front().kind == ReasonKind::Colour) {
        countColours(exhibit.problem, proof->reasons.front(), words);
    } else if (proof == nullptr || !proof->bestTry) {
        std::ranges::copy(explanation.conclusion, std::back_inserter(words.text));
    }
    if (proof != nullptr && proof->bestTry) {
        words.notes = {Message::tr("On the board: a best try, %1 of %2 cells.")
                           .with(proof->bestTry->walk.visitCount(), exhibit.problem.board().cellCount())};
    }
    return words;
}

}  // namespace gw
