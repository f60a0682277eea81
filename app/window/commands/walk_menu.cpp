#include <QInputDialog>
#include <ranges>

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

void addEarlierWalks(QMenu& parent, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    QMenu* menu = parent.addMenu(toText(Message::tr("My &earlier walks")));
    menu->setObjectName(QStringLiteral("earlierWalks"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &document, &files] {
        menu->clear();
        for (const EarlierWalk& earlier : std::views::reverse(document.state().earlierWalks)) {
            addCommand(
                *menu, "earlierWalk",
                Message::tr("%1 · %2 {move|moves}").with(titleOf(earlier.problem), earlier.walk.moveCount()),
                {}, [&document, &files, earlier] {
                    files.goTo(Message::tr("go back to a walk"), withEarlierWalk(document.state(), earlier));
                });
        }
        menu->addSeparator();
        addCommand(*menu, "forgetWalks", Message::tr("&Forget them"), {},
                   [&document] { document.forgetEarlierWalks(); });
    });
    parts.followExhibit([menu, &document] { menu->setEnabled(!document.state().earlierWalks.empty()); });
}

}  // namespace

void fillWalkMenu(QMenu& menu, const WindowParts& parts, FileCommands& files, TransportBar& transport) {
    Playback& playback = parts.document.playback();
    const auto add = [&](const char* name, const Message& text, const QList<QKeySequence>& keys, Icon icon,
                         std::function<void()> run) {
        QAction* action = addCommand(menu, name, text, keys, std::move(run));
        action->setIcon(iconOf(icon));
        transport.addButton(action);
        parts.followExhibit([&playback, action] { action->setEnabled(playback.moveCount() > 0); });
        return action;
    };
    // Page Up and Page Down are what a presenter's remote sends.
    add("first", Message::tr("F&irst step"), {Qt::Key_Home, Qt::Key_Less}, Icon::First,
        [&] { playback.goTo(0); });
    add("back", Message::tr("Step &back"), {Qt::Key_Comma, Qt::Key_PageUp}, Icon::Back,
        [&] { playback.glideTo(playback.step() - 1); });
    QAction* play = add("play", Message::tr("&Play or pause"), {Qt::Key_Space}, Icon::Play,
                        [&] { playback.playing() ? playback.pause() : playback.play(); });
    add("forward", Message::tr("Step &forward"), {Qt::Key_Period, Qt::Key_PageDown}, Icon::Forward,
        [&] { playback.glideTo(playback.step() + 1); });
    add("last", Message::tr("&Last step"), {Qt::Key_End, Qt::Key_Greater}, Icon::Last,
        [&] { playback.goTo(playback.moveCount()); });
    const auto showPlaying = [&playback, play] {
        play->setIcon(iconOf(playback.playing() ? Icon::Pause : Icon::Play));
    };
    QObject::connect(&playback, &Playback::stateChanged, play, showPlaying);
    showPlaying();

    addCommand(menu, "goToStep", Message::tr("&Go to step…"), {Qt::CTRL | Qt::Key_G},
               [&] { transport.askForStep(); });
    menu.addSeparator();
    addCommand(menu, "slower", Message::tr("&Slower"), {Qt::Key_BracketLeft},
               [&] { playback.changeSpeed(-1); });
    addCommand(menu, "faster", Message::tr("F&aster"), {Qt::Key_BracketRight},
               [&] { playback.changeSpeed(1); });
    menu.addSeparator();
    addEarlierWalks(menu, parts, files);
    addCommand(menu, "timeLimit", Message::tr("&Time limit for floors…"), {},
               [&] { askForTimeLimit(parts); });
}

}  // namespace gw
