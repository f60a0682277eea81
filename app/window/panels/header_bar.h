#pragma once

#include "window/commands/window_parts.h"

namespace gw {

/// The task in a sentence, the four activities, and Export.
QWidget* makeHeaderBar(const WindowParts& parts);

}  // namespace gw
