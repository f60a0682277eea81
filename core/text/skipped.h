#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/message.h"

namespace gw {

struct TextLine {
    std::string text;
    Count line = 0;
};

/// What a reader passed over, for the user to be told.
struct Skipped {
    static constexpr int mostTitles = 1'000;

    std::vector<TextLine> titles;  ///< header lines too, until they are taken out and obeyed
    Count emptyRows = 0;
    Count emptyColumns = 0;
    std::vector<Message> others;
};

using OnRemark = std::function<void(Message)>;

/// "Read 3 × 4 cells."
Message sizeRead(Board board);
/// Tells what was skipped and then what was read, unless nothing was skipped.
void remarkOn(const Skipped& skipped, Message read, const OnRemark& onRemark);

}  // namespace gw
