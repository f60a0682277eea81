#pragma once

#include "window/commands/window_parts.h"

namespace gw {

/// The playback buttons, the move strip, the step and the speed. In a lesson they go from slide to slide.
QWidget* makeTransportBar(const WindowParts& parts);

}  // namespace gw
