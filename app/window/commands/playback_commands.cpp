#include "window/commands/menus.h"

namespace gw {

namespace {

void stepBy(Playback& playback, int steps) {
    playback.glideTo(playback.step() + steps);
}

/// Then the next step is to reveal the answer.
bool isAsking(const Document& document) {
    return document.state().shows<view::Question>();
}

}  // namespace

void addPlaybackCommands(QMenu& menu, const WindowParts& parts) {
    Document& document = parts.document;
    const auto add = [&](Command command, std::function<void()> run) {
        parts.add(menu, command, std::move(run));
        parts.enableWhile(command, [&parts, command] {
            return !parts.activities.showsCourse() &&
                   (parts.document.transport().moveCount() > 0 ||
                    (command == Command::Forward && isAsking(parts.document)));
        });
    };
    add(Command::Play,
        [&] { document.transport().playing() ? document.transport().pause() : document.transport().play(); });
    add(Command::Back, [&] { stepBy(document.transport(), -1); });
    add(Command::Forward, [&] { isAsking(document) ? reveal(parts) : stepBy(document.transport(), 1); });
    add(Command::First, [&] { document.transport().goTo(0); });
    add(Command::Last, [&] { document.transport().goTo(document.transport().moveCount()); });
    parts.add(menu, Command::GoToStep);
    menu.addSeparator();
    parts.add(menu, Command::Slower, [&] { document.playback().changeSpeed(-1); });
    parts.add(menu, Command::Faster, [&] { document.playback().changeSpeed(1); });

    QAction* const play = parts.action(Command::Play);
    const auto showPlaying = [&document, play] {
        play->setIcon(iconOf(document.transport().playing() ? Icon::Pause : Icon::Play));
    };
    for (const Playback* one : {&document.playback(), &document.lesson().playback()}) {
        QObject::connect(one, &Playback::stateChanged, play, showPlaying);
    }
    showPlaying();
}

}  // namespace gw
