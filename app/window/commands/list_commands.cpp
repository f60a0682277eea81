#include <QMenu>

#include "window/commands/file_commands.h"
#include "window/commands/menus.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

void makePuzzles(const WindowParts& parts, bool several, const std::function<void(const Problems&)>& made) {
    askForPuzzles(&parts.window, several, [&parts, made](const std::vector<PuzzleOrder>& orders) {
        parts.tasks.run(
            Message::tr("Making puzzles…"),
            [orders](Progress& progress) -> Result<Problems> {
                Problems puzzles;
                for (const PuzzleOrder& order : orders) {
                    const std::optional<Problem> puzzle = puzzleFor(order, &progress);
                    if (!puzzle) {
                        return Error::cancelled();
                    }
                    puzzles.push_back(*puzzle);
                }
                return puzzles;
            },
            [&parts, made](const Result<Problems>& puzzles) {
                puzzles ? made(*puzzles) : parts.report(Message::tr("New puzzle"), puzzles.error());
            });
    });
}

bool hasRoomFor(const WindowParts& parts, std::size_t more) {
    const bool hasRoom = parts.document.state().cases.size() + more <= CaseList::mostToEdit;
    if (!hasRoom) {
        parts.report(
            Message::tr("Cannot edit the list"),
            {Message::tr("A list that is edited holds at most %1 cases.").with(CaseList::mostToEdit)});
    }
    return hasRoom;
}

}  // namespace

void addPuzzleCommand(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    parts.add(menu, Command::NewPuzzle, [&] {
        makePuzzles(parts, false, [&files](const Problems& puzzles) {
            files.goTo(intent::Visit{Message::tr("new puzzle"), puzzles.front(), true});
        });
    });
}

void addListCommands(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    const auto edit = [&parts](const Intent& intent, std::size_t more = 0) {
        if (hasRoomFor(parts, more)) {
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
        makePuzzles(parts, true, [&parts, &files](const Problems& puzzles) {
            if (hasRoomFor(parts, puzzles.size())) {
                files.goTo(intent::AddCases{puzzles, true});
            }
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
