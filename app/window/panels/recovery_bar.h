#pragma once

#include "window/commands/file_commands.h"
#include "window/settings/recovery.h"

namespace gw {

/// Offers the unsaved edits of windows that are gone, one at a time, and says when this window's own cannot
/// be kept. Hidden while there is nothing to say.
QWidget* makeRecoveryBar(Recovery& recovery, FileCommands& files);

}  // namespace gw
