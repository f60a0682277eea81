#include <QInputDialog>

#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/panels/transport_bar.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

namespace gw {
namespace {

void askForTimeLimit(const WindowParts& parts) {
    auto* dialog = new QInputDialog(&parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toText(Message::tr("Time limit")));
    dialog->setLabelText(toText(Message::tr("Seconds to search a floor before it is called undecided:")));
    dialog->setIntRange(1, 3600);
    dialog->setIntValue(parts.preferences[preference::timeLimit]);
    QObject::connect(dialog, &QInputDialog::intValueSelected, dialog,
                     [&parts](int seconds) { parts.preferences.set(preference::timeLimit, seconds); });
    dialog->open();
}

/// The latest first. That of the open case is a key away, and is not listed.
std::vector<EarlierWalk> walksOnOtherCases(const DocumentState& state) {
    std::vector<EarlierWalk> walks(state.earlierWalks.rbegin(), state.earlierWalks.rend());
    std::erase_if(walks, [&](const EarlierWalk& earlier) {
        return earlier.problem == state.draft.problem && ownWalkIn(state.view) == nullptr;
    });
    return walks;
}

void addEarlierWalks(QMenu& parent, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    QMenu* menu = parent.addMenu(toText(Message::tr("My &earlier walks")));
    menu->setObjectName(QStringLiteral("earlierWalks"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &document, &files] {
        menu->clear();
        for (const EarlierWalk& earlier : walksOnOtherCases(document.state())) {
            addEntry(
                *menu, "earlierWalk",
                Message::tr("%1 · %2 {move|moves}").with(titleOf(earlier.problem), earlier.walk.moveCount()),
                [&files, earlier] { files.goTo(intent::Resume{earlier}); });
        }
        menu->addSeparator();
        addEntry(*menu, "forgetWalks", Message::tr("&Forget them"),
                 [&document] { document.apply(intent::ForgetWalks()); });
    });
    parts.followExhibit(
        [menu, &document] { menu->setEnabled(!walksOnOtherCases(document.state()).empty()); });
}

void stepBy(Playback& playback, int steps) {
    playback.glideTo(playback.step() + steps);
}

/// Then the next step is to reveal the answer.
bool isAsking(const Document& document) {
    return document.state().shows<view::Question>();
}

}  // namespace

void fillWalkMenu(QMenu& menu, const WindowParts& parts, FileCommands& files, TransportBar& transport) {
    Document& document = parts.document;
    Playback& playback = document.playback();
    const auto add = [&](Command command, std::function<void()> run) {
        transport.addButton(parts.add(menu, command, std::move(run)));
        parts.enableWhile(command, [&document, command] {
            return document.transport().moveCount() > 0 ||
                   (command == Command::Forward && isAsking(document));
        });
    };
    add(Command::First, [&] { document.transport().goTo(0); });
    add(Command::Back, [&] { stepBy(document.transport(), -1); });
    add(Command::Play,
        [&] { document.transport().playing() ? document.transport().pause() : document.transport().play(); });
    add(Command::Forward, [&] { isAsking(document) ? reveal(parts) : stepBy(document.transport(), 1); });
    add(Command::Last, [&] { document.transport().goTo(document.transport().moveCount()); });

    QAction* const play = parts.action(Command::Play);
    const auto showPlaying = [&document, play] {
        play->setIcon(iconOf(document.transport().playing() ? Icon::Pause : Icon::Play));
    };
    for (const Playback* one : {&playback, &document.lesson().playback()}) {
        QObject::connect(one, &Playback::stateChanged, play, showPlaying);
    }
    showPlaying();

    parts.add(menu, Command::GoToStep, [&] { transport.askForStep(); });
    menu.addSeparator();
    parts.add(menu, Command::Slower, [&] { playback.changeSpeed(-1); });
    parts.add(menu, Command::Faster, [&] { playback.changeSpeed(1); });
    menu.addSeparator();
    addGoalCommands(menu, parts);
    menu.addSeparator();
    addEarlierWalks(menu, parts, files);
    parts.add(menu, Command::TimeLimit, [&] { askForTimeLimit(parts); });
}

}  // namespace gw
