#pragma once

#include <vector>

#include "problems/robot/floor/puzzle.h"
#include "window/commands/file_commands.h"
#include "window/commands/window_parts.h"

namespace gw {

/// The five menus, with every command.
void addMenus(const WindowParts& parts, FileCommands& files);

// Each puts commands into a menu, and says what they do.

void addExportCommand(QMenu& menu, const WindowParts& parts);
void addWorksheetCommand(QMenu& menu, const WindowParts& parts);
void addPuzzleCommand(QMenu& menu, const WindowParts& parts, FileCommands& files);
void addNextPuzzleCommand(QMenu& menu, const WindowParts& parts, FileCommands& files);
/// Makes them in the background. One comes up to be played, unless `toList`; several go to the list.
void makePuzzles(const WindowParts& parts, FileCommands& files, std::vector<PuzzleOrder> orders,
                 bool toList = false);
/// Else it says why not.
bool listHasRoomFor(const WindowParts& parts, std::size_t more);
void fillEditMenu(QMenu& menu, const WindowParts& parts, FileCommands& files);
void addCopyCommands(QMenu& menu, const WindowParts& parts);
void addListCommands(QMenu& menu, const WindowParts& parts, FileCommands& files);
void addGoalCommands(QMenu& menu, const WindowParts& parts);
void addOwnWalkMenus(QMenu& menu, const WindowParts& parts, FileCommands& files);
void fillViewMenu(QMenu& menu, const WindowParts& parts, FileCommands& files);
void addLessonCommands(QMenu& menu, const WindowParts& parts);
/// Shows the hidden answer: on the board or, when presenting, as the lesson.
void reveal(const WindowParts& parts);
void addPlaybackCommands(QMenu& menu, const WindowParts& parts);
void fillExamplesMenu(QMenu& menu, FileCommands& files);
void fillHelpMenu(QMenu& menu, const WindowParts& parts);

}  // namespace gw
