#pragma once

#include "window/commands/window_parts.h"

namespace gw {

/// Above the board: its tools or, in Check, `pages`; what the walk has gathered so far; and the zoom.
QWidget* makeBoardBar(const WindowParts& parts, QWidget& pages);

}  // namespace gw
