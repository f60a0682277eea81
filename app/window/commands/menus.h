#pragma once

#include "window/commands/file_commands.h"
#include "window/commands/window_parts.h"

namespace gw {

class TransportBar;

// Each puts commands into a menu, and says what they do.

void addExportCommand(QMenu& menu, const WindowParts& parts);
void addCopyCommands(QMenu& menu, const WindowParts& parts);
void fillEditMenu(QMenu& menu, const WindowParts& parts, FileCommands& files);
void fillViewMenu(QMenu& menu, const WindowParts& parts);
void fillWalkMenu(QMenu& menu, const WindowParts& parts, FileCommands& files, TransportBar& transport);
void addPuzzleCommand(QMenu& menu, const WindowParts& parts, FileCommands& files);
void addListCommands(QMenu& menu, const WindowParts& parts, FileCommands& files);
void addWorksheetCommand(QMenu& menu, const WindowParts& parts);
void addGoalCommands(QMenu& menu, const WindowParts& parts);
void fillLessonMenu(QMenu& menu, const WindowParts& parts);
/// Shows the hidden answer: on the board or, when presenting, as the lesson.
void reveal(const WindowParts& parts);
void fillCheckMenu(QMenu& menu, const WindowParts& parts, FileCommands& files);
void fillExamplesMenu(QMenu& menu, FileCommands& files);
void fillHelpMenu(QMenu& menu, const WindowParts& parts);

}  // namespace gw
