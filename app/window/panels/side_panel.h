#pragma once

#include "window/commands/file_commands.h"

namespace gw {

class Evidence;

/// The controls of the current activity, and its card. While presenting it is the verdict alone, in type that
/// suits the screen.
class SidePanel final : public QWidget {
public:
    SidePanel(const WindowParts& parts, FileCommands& files, Evidence& evidence);

    /// After the window has changed its size, or begun or ended a presentation.
    void suitWindow();

private:
    const WindowParts& parts_;
};

}  // namespace gw
