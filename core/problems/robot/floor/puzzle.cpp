#include "problems/robot/floor/puzzle.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace gw {

Result<Problem> puzzleFor(const PuzzleOrder& order, Progress* progress) {
    assert(std::min(order.board.rows, order.board.columns) >= PuzzleOrder::shortestSide &&
           std::max(order.board.rows, order.board.columns) <= PuzzleOrder::longestSide);
    if (order.loop && order.numbers) {
        return Error{Message::tr("A puzzle is a loop or has numbers, but not both.")};
    }
    Random random(order.seed);
    floors::Deadline deadline({SolveOptions::forEver, progress});
    // On a small board a try with numbers is quick, and seldom reaches a high level.
    const Count tries = 30 + (order.numbers ? 4'000 / order.board.cellCount() : 0);
    try {
        for (const Level level : {order.level.value_or(Level::Medium), order.level.value_or(Level::Easy)}) {
            for (Count tried = 0; tried < (order.level ? tries : 8) || level == Level::Easy; ++tried) {
                // A small loop reaches a level that was asked for only with walls.
                const bool mayHaveWalls = order.level > Level::Easy && tried >= 4;
                if (std::optional<Problem> puzzle =
                        order.numbers ? tryNumberedPuzzle(order, level, random, deadline)
                                      : tryBlockedPuzzle(order, level, mayHaveWalls, random, deadline)) {
                    return std::move(*puzzle);
                }
            }
            if (order.level) {
                break;
            }
        }
    } catch (const floors::OutOfTime&) {
        return Error::cancelled();
    }
    return Error{Message::tr("No puzzle of this kind was found at the level %1 on %2 × %3. Choose a larger "
                             "board or a lower level.")
                     .with(nameOf(order.level.value_or(Level::Easy)), order.board.rows, order.board.columns)};
}

Message kindNameOf(const Problem& puzzle) {
    if (puzzle.clues) {
        return puzzle.clues.are(Numbering::Order) ? Message::tr("Numbers in order")
                                                  : Message::tr("Visit numbers");
    }
    return puzzle.ends.loop ? Message::tr("One loop") : Message::tr("From S to E");
}

Message nameOf(Level level) {
    return std::array{Message::tr("Easy"), Message::tr("Medium"),
                      Message::tr("Hard")}[static_cast<std::size_t>(level)];
}

}  // namespace gw
