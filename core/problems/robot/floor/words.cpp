#include "problems/robot/floor/floor.h"

namespace gw {
namespace {

Explanation explainWalk(const Problem& floor, const Walk& walk) {
    if (walk.moveCount() == 0) {
        return {.tone = Tone::Good,
                .headline = Message::tr("One cell, no moves"),
                .argument = {Message::tr("%1 is the only free cell, so the walk is already complete.")
                                 .with(walk.start())}};
    }
    const ColourCounts colours = alternating(colourOf(walk.start()), walk.visitCount());
    Explanation explanation{
        .tone = Tone::Good,
        .headline =
            Message::tr("All %1 free cells, %2 {move|moves}").with(walk.visitCount(), walk.moveCount())};
    if (!floor.clues.all().empty()) {
        explanation.argument.push_back(Message::tr("The walk goes from %1 to %2, and keeps to the numbers.")
                                           .with(walk.start(), walk.end()));
    } else if (floor.ends.loop) {
        explanation.argument.push_back(
            Message::tr(
                "The loop leaves %1, takes in the %2 light and %3 dark cells by turns, and comes back.")
                .with(walk.start(), colours.light, colours.dark));
    } else {
        explanation.argument.push_back(
            Message::tr("The walk goes from %1 to %2, and takes in the %3 light and %4 dark {cell|cells} by "
                        "turns.")
                .with(walk.start(), walk.end(), colours.light, colours.dark));
    }
    if (!floor.ends.start && floor.clues.all().empty()) {
        explanation.argument.push_back(
            Message::tr("No start was given, so the solver chose %1.").with(walk.start()));
    }
    return explanation;
}

Explanation explainUndecided() {
    return {.tone = Tone::Warning,
            .headline = Message::tr("UNDECIDED"),
            .argument = {
#ifdef GRIDWALK_HAS_SAT
                Message::tr("Time ran out with neither a walk nor a proof that there is none. This floor may "
                            "still have a walk, and more time may settle it."),
#else
                Message::tr("Neither a walk nor a proof was found, so this floor may still have a walk."),
                Message::tr("This build has no complete search, as it was made without CaDiCaL."),
#endif
            }};
}

}  // namespace

Explanation explainFloor(const Problem& floor, const Answer& answer) {
    if (answer.verdict() == Verdict::Solved) {
        return explainWalk(floor, *answer.walk());
    }
    if (answer.verdict() == Verdict::Impossible) {
        return explainFloorProof(floor, answer.reasons().front());
    }
    return explainUndecided();
}

}  // namespace gw
