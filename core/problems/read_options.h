#pragma once

#include <functional>
#include <optional>

#include "model/message.h"
#include "model/problem.h"
#include "text/legend.h"

namespace gw {

/// What the text itself cannot say: the wish, and `--loop`, `--start` and `--end`, which replace its own.
struct ReadOptions {
    bool loop = false;
    std::optional<Cell> start;
    std::optional<Cell> end;
    /// A reader may then give an equal case that takes less memory: one with the same answer.
    bool answerOnly = false;
    Wish wish;
    Legend legend;
    /// Is told what was skipped or trimmed, and the size that was read, once reading has succeeded.
    std::function<void(Message)> onRemark = [](const Message&) {};
};

}  // namespace gw
