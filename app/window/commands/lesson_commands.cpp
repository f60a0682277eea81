#include <QAction>
#include <QShortcut>

#include "window/commands/menus.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

void togglePresenting(const WindowParts& parts) {
    const DocumentState& state = parts.document.state();
    parts.stage.setPresenting(!parts.stage.isPresenting());
    if (parts.stage.isPresenting() && (state.shows<view::Solution>() || state.shows<view::Repairs>())) {
        parts.document.apply(intent::ShowSlide());
    }
}

}  // namespace

void reveal(const WindowParts& parts) {
    if (parts.stage.isPresenting() && parts.document.state().shows<view::Question>()) {
        // The first slide would only ask again.
        parts.document.apply(intent::ShowSlide{1});
    } else {
        parts.document.apply(intent::Reveal());
    }
}

void addLessonCommands(QMenu& menu, const WindowParts& parts) {
    Document& document = parts.document;
    QAction* lesson = parts.add(menu, Command::ToggleLesson, [&document] {
        document.apply(document.state().shows<view::Lesson>() ? Intent(intent::CloseLesson())
                                                              : intent::ShowSlide());
    });
    QAction* present = parts.add(menu, Command::Present, [&parts] { togglePresenting(parts); });
    parts.add(menu, Command::AskFirst, preference::askFirst);
    parts.add(menu, Command::Reveal, [&parts] { reveal(parts); });
    parts.enableWhile(Command::Reveal, [&document] { return hidesAnswer(document.state().view); });

    auto* leave = new QShortcut(Qt::Key_Escape, &parts.window, &parts.window, [&parts] {
        parts.stage.isPresenting() ? parts.stage.setPresenting(false)
                                   : parts.document.apply(intent::CloseLesson());
    });
    lesson->setCheckable(true);
    present->setCheckable(true);
    const auto refresh = [=, &parts] {
        lesson->setChecked(parts.document.state().shows<view::Lesson>());
        present->setChecked(parts.stage.isPresenting());
        leave->setEnabled(lesson->isChecked() || parts.stage.isPresenting());
    };
    parts.followExhibit(refresh);

    QObject::connect(&document.lesson(), &LessonPlayer::failed, leave,
                     [&parts](const Error& error) { parts.report(Message::tr("No lesson"), error); });
}

}  // namespace gw
