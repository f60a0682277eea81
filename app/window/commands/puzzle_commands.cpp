#include <QMenu>
#include <QRandomGenerator>
#include <algorithm>
#include <utility>
#include <vector>

#include "window/commands/file_commands.h"
#include "window/commands/menus.h"
#include "window/dialogs/dialogs.h"

namespace gw {
namespace {

/// Going from puzzle to puzzle asks nothing where nothing of the user's goes: a hidden one is not theirs, and
/// one that they have begun stays among their earlier walks.
void play(const WindowParts& parts, FileCommands& files, const Problem& puzzle) {
    const DocumentState& state = parts.document.state();
    const intent::Visit visit{Message::tr("new puzzle"), puzzle, true};
    const bool isKept =
        (hidesAnswer(state.view) && !parts.document.asksFirst()) || !piecesIn(state.view).ways.empty();
    if (state.draft.problem.isPuzzle() && isKept &&
        (parts.document.filePath().isEmpty() || state.cases.isEdited)) {
        parts.document.apply(visit);
    } else {
        files.goTo(visit);
    }
    parts.board.setFocus();
}

}  // namespace

void makePuzzles(const WindowParts& parts, FileCommands& files, std::vector<PuzzleOrder> orders,
                 bool toList) {
    parts.tasks.run(
        Message::tr("Making puzzles…"),
        [orders = std::move(orders)](Progress& progress) -> Result<Problems> {
            Problems puzzles;
            for (const PuzzleOrder& order : orders) {
                const Result<Problem> puzzle = puzzleFor(order, &progress);
                if (!puzzle) {
                    return puzzle.error();
                }
                puzzles.push_back(*puzzle);
            }
            return puzzles;
        },
        [&parts, &files, toList](const Result<Problems>& puzzles) {
            if (!puzzles) {
                parts.report(Message::tr("New puzzle"), puzzles.error());
            } else if (puzzles->size() == 1 && !toList) {
                play(parts, files, puzzles->front());
            } else if (listHasRoomFor(parts, puzzles->size())) {
                files.goTo(intent::AddCases{*puzzles, true});
            }
        });
}

void addPuzzleCommand(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    parts.add(menu, Command::NewPuzzle, [&] {
        askForPuzzles(&parts.window, false,
                      [&](std::vector<PuzzleOrder> orders) { makePuzzles(parts, files, std::move(orders)); });
    });
}

void addNextPuzzleCommand(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    parts.add(menu, Command::NextPuzzle, [&] {
        const DocumentState& state = parts.document.state();
        const Problem& open = state.draft.problem;
        if (state.caseIndex && *state.caseIndex + 1 < state.cases.size()) {
            files.goTo(intent::GoToCase{*state.caseIndex + 1});
            return;
        }
        const auto fitted = [](int side) {
            return std::clamp(side, PuzzleOrder::shortestSide + 1, PuzzleOrder::longestSide);
        };
        makePuzzles(parts, files,
                    {{{fitted(open.board().rows), fitted(open.board().columns)},
                      open.ends.loop,
                      QRandomGenerator::global()->generate(),
                      open.clues ? std::optional(open.clues.numbering()) : std::nullopt,
                      parts.document.survey().levelOn(open)}});
    });
    parts.enableWhile(Command::NextPuzzle, [&] { return parts.document.problem().isPuzzle(); });
}

}  // namespace gw
