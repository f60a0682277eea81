#include "words/explain_floor.h"

namespace gw {

Explanation explainFloor(const FloorProblem& /*floor*/, const Outcome& outcome) {
    if (outcome.verdict == Verdict::Solved) {
        return {.tone = Tone::Good,
                .headline = Message::tr("All %1 free {cell|cells}, %2 {move|moves}")
                                .with(outcome.walk->cellCount(), outcome.walk->moveCount())};
    }
    if (outcome.verdict == Verdict::Impossible) {
        return {.tone = Tone::Bad,
                .headline = Message::tr("IMPOSSIBLE"),
                .argument = {Message::tr("A search ruled out every possibility.")}};
    }
    return {.tone = Tone::Warning,
            .headline = Message::tr("UNDECIDED"),
            .argument = {Message::tr("The search stopped with neither a walk nor a proof.")}};
}

}  // namespace gw
