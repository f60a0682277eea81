#include "window/commands/window_parts.h"

#include <QAction>
#include <QRegularExpression>
#include <QTimer>

#include "language/wording.h"
#include "window/widgets/controls.h"

namespace gw {

QAction* WindowParts::add(QMenu& menu, Command command, std::function<void()> run) const {
    const ActionRow row = rowOf(command);
    QAction* const action = addEntry(menu, row.name, row.text, std::move(run));
    action->setShortcuts(row.keys);
    if (!row.keys.isEmpty()) {
        static const QRegularExpression koreanMnemonic(QStringLiteral(R"(\([A-Z]\)$)"));
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->toolTip().remove(koreanMnemonic), row.keys.front().toString(QKeySequence::NativeText)));
    }
    action->setIcon(row.icon ? iconOf(*row.icon) : QIcon());
    action->setIconText(toText(row.shortText));
    return (*actions)[command] = action;
}

void WindowParts::afterTyping(bool awaitsAnswer, const std::function<void()>& run) const {
    const ExhibitPointer before = document.exhibit();
    if (auto* const box = qobject_cast<QDoubleSpinBox*>(window.focusWidget())) {
        box->interpretText();
    }
    const auto isReady = [&open = document, awaitsAnswer = awaitsAnswer && document.exhibit() != before] {
        return !open.robotInWaiting() && (!awaitsAnswer || open.exhibit()->isSettled());
    };
    if (isReady()) {
        run();
        return;
    }
    auto* const waiting = new QObject(&window);
    QObject::connect(&document, &Document::robotRefused, waiting, [waiting] { delete waiting; });
    const auto runIfReady = [=] {
        if (isReady()) {
            QTimer::singleShot(0, waiting->parent(), run);
            delete waiting;
        }
    };
    QObject::connect(&document, &Document::exhibitChanged, waiting, runIfReady);
}

void WindowParts::enableWhile(Command command, std::function<bool()> applies) const {
    followExhibit([one = action(command), applies = std::move(applies)] { one->setEnabled(applies()); });
}

QAction* WindowParts::add(QMenu& menu, Command command, const Preference<bool>& preference) const {
    QAction* const action = add(menu, command);
    Preferences* const stored = &preferences;
    const auto refresh = [=] { action->setChecked((*stored)[preference]); };
    action->setCheckable(true);
    QObject::connect(stored, &Preferences::changed, action, refresh);
    QObject::connect(action, &QAction::triggered, stored,
                     [=](bool checked) { stored->set(preference, checked); });
    refresh();
    return action;
}

void WindowParts::followExhibit(const std::function<void()>& refresh) const {
    QObject::connect(&document, &Document::exhibitChanged, &window, refresh);
    QObject::connect(&document.lesson(), &LessonPlayer::changed, &window, refresh);
    QObject::connect(&activities, &Activities::changed, &window, refresh);
    QObject::connect(&stage, &Stage::presentingChanged, &window, refresh);
    QObject::connect(&stage, &Stage::currentChanged, &window, refresh);
    refresh();
}

void WindowParts::showWhile(QWidget& widget, std::function<bool()> applies) const {
    followExhibit([&widget, applies = std::move(applies)] { widget.setVisible(applies()); });
}

void WindowParts::report(const Message& title, const Error& error) const {
    if (error.cause != Error::Cause::Cancelled) {
        showProblem(&window, title, error.message());
    }
}

}  // namespace gw
