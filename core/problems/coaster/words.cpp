#include <numeric>
#include <optional>

#include "problems/coaster/coaster.h"

namespace gw {
namespace {

Count sumOf(const JoyTable& joy) {
    Count sum = 0;
    for (int row = 1; row <= joy.board().rows; ++row) {
        sum = std::accumulate(joy.row(row).begin(), joy.row(row).end(), sum);
    }
    return sum;
}

Explanation bestJoy(Count joy) {
    return {.tone = Tone::Good, .headline = Message::tr("Best joy: %1").with(joy)};
}

}  // namespace

Explanation explainCoaster(const Problem& coaster, const Answer& answer) {
    const JoyTable& joy = coaster.joy;
    const Board board = joy.board();
    if (!answer.found()->leftOut) {
        Explanation explanation = bestJoy(sumOf(joy));
        explanation.argument = {
            board.cellCount() == 1
                ? Message::tr("The start is the only cell, so the walk is already complete.")
                : Message::tr("One side of the board is odd, so sweeping to and fro ends in the far corner. "
                              "The ride takes in all %1 cells, and no ride can collect more.")
                      .with(board.cellCount())};
        return explanation;
    }
    const Cell skipped = *answer.found()->leftOut;
    Explanation explanation = bestJoy(sumOf(joy) - joy[skipped]);
    explanation.argument = {
        Message::tr("Both ends are light, so a ride holds one more light cell than dark. The board has %1 of "
                    "each, so a dark cell must be left out. The cheapest is %2, worth %3.")
            .with(board.cellCount() / 2, skipped, joy[skipped])};
    explanation.marks = {{MarkStyle::Lost, {CellRect::of(skipped)}, Message::tr("left out")}};
    if (const std::optional<Cell> light = cheapestLightCell(joy); light && joy[*light] < joy[skipped]) {
        explanation.conclusion = {Message::tr("The dashed light cell %1 is worth only %2, but skipping it "
                                              "means skipping two dark cells too.")
                                      .with(*light, joy[*light])};
        explanation.marks.push_back({MarkStyle::Hint, {CellRect::of(*light)}});
    }
    return explanation;
}

}  // namespace gw
