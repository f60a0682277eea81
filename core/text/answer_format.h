#pragma once

#include <cstdint>
#include <string_view>

#include "model/rules.h"

namespace gw {

/// How a walk is spelled: as the problem's judge wants it, as `row column` for each step, or as each cell's
/// visit numbers.
enum class WalkText : std::uint8_t { Moves, Cells, Grid };

/// How a judge wants a case answered. The writer and the checker both follow it.
struct AnswerFormat {
    std::string_view beforeWalk;  ///< a word that announces a walk; may be empty
    std::string_view noWalk = "IMPOSSIBLE";
    bool listsCells = false;  ///< `row column` for each step, not letters
    bool mayBeUndecided = false;

    static constexpr std::string_view undecided = "UNDECIDED";
};

/// All that the writer and the checker know of a case.
struct Question {
    Rules rules;
    AnswerFormat format;
};

}  // namespace gw
