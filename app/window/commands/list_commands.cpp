#include <QMenu>

#include "window/commands/file_commands.h"
#include "window/commands/menus.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
bool listHasRoomFor(const WindowParts& parts, std::size_t more) {
    const bool hasRoom = parts.document.state().cases.size() + more <= CaseList::mostToEdit;
    if (!hasRoom) {
        parts.report(
            Message::tr("Cannot edit the list"),
            {Message::tr("A list that is edited holds at most %1 cases.").with(CaseList::mostToEdit)});
    }
    return hasRoom;
}

void addListCommands(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    const auto edit = [&parts](const Intent& intent, std::size_t more = 0) {
        if (listHasRoomFor(parts, more)) {
            parts.document.apply(intent);
        }
    };
    const auto mayMove = [&document](int places) {
        const DocumentState& state = document.state();
        return state.cases.isShown() && state.caseIndex && *state.caseIndex + places >= 0 &&
               *state.caseIndex + places < state.cases.size();
    };
    parts.add(menu, Command::AddCase, [edit, &document] { edit(intent::AddCases{{document.problem()}}, 1); });
    parts.add(menu, Command::ReplaceCase, [edit, &document] {
        if (const std::optional<int> index = document.editedCase()) {
            edit(intent::PutCase{*index, document.problem()});
        }
    });
    parts.enableWhile(Command::ReplaceCase, [&] { return document.editedCase().has_value(); });
    parts.add(menu, Command::AddPuzzles, [&] {
        askForPuzzles(&parts.window, true, [&](std::vector<PuzzleOrder> orders) {
            makePuzzles(parts, files, std::move(orders), true);
        });
    });
    parts.add(menu, Command::RemoveCase, [edit] { edit(intent::RemoveCase()); });
    parts.enableWhile(Command::RemoveCase, [mayMove] { return mayMove(0); });
    for (const auto& [command, places] : {std::pair{Command::CaseUp, -1}, {Command::CaseDown, 1}}) {
        parts.add(menu, command, [edit, move = intent::MoveCase{places}] { edit(move); });
        parts.enableWhile(command, [mayMove, by = places] { return mayMove(by); });
    }
    parts.add(menu, Command::ClearList, [&] { document.apply(intent::ClearList()); });
    parts.enableWhile(Command::ClearList, [&] { return document.state().cases.isShown(); });
}

}  // namespace gw
