#pragma once

#include <QComboBox>
#include <cstdint>

#include "language/wording.h"
#include "problems/robot/floor/puzzle.h"
#include "window/widgets/controls.h"

namespace gw {

/// The four kinds of puzzle.
class PuzzleKindBox final : public QComboBox {
public:
    explicit PuzzleKindBox(const char* name) {
        setObjectName(QLatin1StringView(name));
        setAccessibleName(toText(Message::tr("Kind")));
        addItems({toText(Message::tr("Numbers in order")), toText(Message::tr("Visit numbers")),
                  toText(Message::tr("From S to E")), toText(Message::tr("One loop"))});
    }

    void setKindOf(const Problem& puzzle) {
        setCurrentIndex(puzzle.clues ? static_cast<int>(puzzle.clues.numbering())
                                     : (puzzle.ends.loop ? loop : fromEndToEnd));
    }

    PuzzleOrder orderOf(Board board, Level level, std::uint64_t seed) const {
        const int kind = currentIndex();
        return {board, kind == loop, seed,
                kind < fromEndToEnd ? std::optional(static_cast<Numbering>(kind)) : std::nullopt, level};
    }

private:
    static constexpr int fromEndToEnd = 2;
    static constexpr int loop = 3;
};

/// In the order of Level.
inline QComboBox* levelBox(const char* name) {
    return choiceBox(name, Message::tr("Level"),
                     {nameOf(Level::Easy), nameOf(Level::Medium), nameOf(Level::Hard)});
}

}  // namespace gw
