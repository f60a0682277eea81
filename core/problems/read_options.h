#pragma once

#include <optional>

#include "model/clues.h"
#include "model/message.h"
#include "model/problem.h"
#include "problems/wish.h"
#include "text/legend.h"
#include "text/skipped.h"

namespace gw {

/// What the text itself cannot say: the wish, and `--loop`, `--start` and `--end`, which replace its own.
struct ReadOptions {
    bool loop = false;
    std::optional<Cell> start;
    std::optional<Cell> end;
    /// False under a line `problem: KEY`, where a case may be one that no judge would ask.
    bool isJudgesInput = true;
    Wish wish;
    Legend legend;
    std::optional<Numbering> numbers;  ///< in place of a line `numbers:`
    /// Is told what was skipped or trimmed, and the size that was read, once reading has succeeded.
    OnRemark onRemark = [](const Message&) {};
};

}  // namespace gw
