#include <algorithm>

#include "lesson/puzzle_play.h"
#include "window/commands/menus.h"
#include "window/widgets/controls.h"

namespace gw {

namespace {

void askForHint(const WindowParts& parts) {
    const ExhibitPointer asked = parts.document.exhibit();
    if (asked->advice() != nullptr) {
        parts.document.draw(following(*asked->advice(), asked->pieces()));
        return;
    }
    parts.tasks.run(
        Message::tr("Looking for a hint…"),
        [asked, options = parts.document.solveOptions()](Progress& progress) {
            return asked->problem.isPuzzle()
                       ? hintFor(asked->problem, asked->pieces(), options.watchedBy(progress))
                       : hintFor(asked->problem, asked->walk->walk(), options.watchedBy(progress));
        },
        [&parts, asked](const Result<Hint>& hint) {
            if (!hint) {
                parts.report(Message::tr("No hint"), hint.error());
            } else if (parts.document.exhibit() == asked) {
                parts.document.apply(intent::TakeHint{*hint});
                parts.board.setFocus();
            }
        });
}

/// The latest first. That of the open case is a key away, and is not listed.
std::vector<EarlierWalk> walksOnOtherCases(const DocumentState& state) {
    std::vector<EarlierWalk> walks(state.earlierWalks.rbegin(), state.earlierWalks.rend());
    std::erase_if(walks, [&](const EarlierWalk& earlier) {
        return earlier.problem == state.draft.problem && ownWalkIn(state.view) == nullptr;
    });
    return walks;
}

void fillWithEarlierWalks(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    menu.setObjectName(QStringLiteral("earlierWalks"));
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, &document, &files] {
        menu.clear();
        for (const EarlierWalk& earlier : walksOnOtherCases(document.state())) {
            addEntry(menu, "earlierWalk",
                     Message::tr("%1 · %2 {move|moves}")
                         .with(titleOf(earlier.problem),
                               std::max<Count>(earlier.walk.moveCount(), earlier.pieces.linkCount())),
                     [&files, earlier] { files.goTo(intent::Resume{earlier}); });
        }
        menu.addSeparator();
        addEntry(menu, "forgetWalks", Message::tr("&Forget them"),
                 [&document] { document.apply(intent::ForgetWalks()); });
    });
    parts.followExhibit(
        [&menu, &document] { menu.setEnabled(!walksOnOtherCases(document.state()).empty()); });
}

}  // namespace

void addOwnWalkMenus(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    QMenu& own = *menu.addMenu(toText(Message::tr("My &walk")));
    parts.add(own, Command::WalkTool, [&parts] {
        parts.activities.choose(parts.isIn(Activity::Play) ? Activity::Explore : Activity::Play);
        parts.board.setFocus();
    });
    parts.add(own, Command::TryAgain, [&parts] {
        parts.document.apply(intent::Move{emptyWalkFor(parts.document.draft())});
        parts.board.setFocus();
    });
    parts.enableWhile(Command::TryAgain, [&parts] { return parts.document.state().shows<view::OwnWalk>(); });
    parts.add(own, Command::Hint, [&parts] { askForHint(parts); });
    parts.enableWhile(Command::Hint, [&parts] {
        const Exhibit& exhibit = *parts.document.exhibit();
        return parts.document.state().shows<view::OwnWalk>() && exhibit.walk &&
               exhibit.explanation.tone != Tone::Good;
    });
    addNextPuzzleCommand(own, parts, files);
    fillWithEarlierWalks(*menu.addMenu(toText(Message::tr("M&y earlier walks"))), parts, files);
}

}  // namespace gw
