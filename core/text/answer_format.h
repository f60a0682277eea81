#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "model/answer.h"
#include "model/problem.h"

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
    bool listsOneReason = false;  ///< in `explain` and the library: the simplest

    static constexpr std::string_view undecided = "UNDECIDED";
};

/// All that the writer and the checker know of a case.
struct Question {
    Problem problem;
    AnswerFormat format;

    std::span<const Reason> reasonsListed(const Answer& answer) const {
        return format.listsOneReason && !answer.reasons().empty() ? answer.reasons().first(1)
                                                                  : answer.reasons();
    }
};

}  // namespace gw
