#pragma once

#include "window/commands/file_commands.h"
#include "window/commands/workbench.h"

namespace gw {

class TransportBar;

// Each fills a menu with actions, which the window finds again by their object names.

void addExportCommand(QMenu& menu, const Workbench& bench);
void addCopyCommands(QMenu& menu, const Workbench& bench);
void fillEditMenu(QMenu& menu, const Workbench& bench, FileCommands& files);
void fillViewMenu(QMenu& menu, const Workbench& bench);
void fillWalkMenu(QMenu& menu, const Workbench& bench, TransportBar& transport);
void fillCheckMenu(QMenu& menu, const Workbench& bench, FileCommands& files);
void fillExamplesMenu(QMenu& menu, FileCommands& files);
void fillHelpMenu(QMenu& menu, const Workbench& bench);

}  // namespace gw
