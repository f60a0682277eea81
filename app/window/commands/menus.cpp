#include "window/commands/menus.h"

#include <QMenuBar>

#include "language/wording.h"

namespace gw {

void addMenus(const WindowParts& parts, FileCommands& files) {
    using enum Command;
    QMenuBar& bar = *parts.window.menuBar();
    QMenu& file = *bar.addMenu(toText(Message::tr("&File")));
    addPuzzleCommand(file, parts, files);
    files.addTo(file);
    addExportCommand(file, parts);
    addWorksheetCommand(file, parts);
    file.addSeparator();
    parts.add(file, TestProgram);
    parts.add(file, CheckAnswer);
    file.addSeparator();
    parts.add(file, Quit, [&parts] { parts.window.close(); });
    fillEditMenu(*bar.addMenu(toText(Message::tr("&Edit"))), parts, files);
    fillViewMenu(*bar.addMenu(toText(Message::tr("&View"))), parts, files);
    fillExamplesMenu(*bar.addMenu(toText(Message::tr("E&xamples"))), files);
    fillHelpMenu(*bar.addMenu(toText(Message::tr("&Help"))), parts);

    // A hidden menu bar takes its keys with it. These are the ones that work while presenting.
    for (const Command command : {First, Back, Play, Forward, Last, ToggleLesson, Present, Reveal, TryAgain,
                                  Hint, WalkTool, Undo, Redo, ShowNumbers, Quit}) {
        parts.window.addAction(parts.action(command));
    }
}

}  // namespace gw
