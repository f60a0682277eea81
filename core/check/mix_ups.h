#pragma once

#include <optional>

#include "model/problem.h"
#include "model/walk.h"
#include "words/message.h"

namespace gw {

/// A hint, where a wrong answer would be right but for a mix-up of axes. `written` is the whole answer,
/// which may leave the board and cross itself.
std::optional<Message> mixUpBehind(const Rules& rules, const Walk& written);

}  // namespace gw
