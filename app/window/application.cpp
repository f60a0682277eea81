#include "window/application.h"

#include <QGuiApplication>
#include <QStyleHints>
#include <chrono>
#include <functional>
#include <optional>

#include "window/commands/file_commands.h"
#include "window/settings/appearance.h"

namespace gw {

Application::Application()
    : lastCase_(document_, preferences_),
      appearance_(preferences_[preference::appearance]),
      language_(preferences_[preference::language]) {
    useLanguage(language_);
    useAppearance(appearance_);
    applyPreferences();
    // Queued, as the menu that changed a preference may be about to go with its window.
    connect(&preferences_, &Preferences::changed, this, &Application::applyPreferences, Qt::QueuedConnection);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(
        QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
        [this] { useAppearance(appearance_); }, Qt::QueuedConnection);
#endif
}

void Application::applyPreferences() {
    document_.setTimeLimit(SolveOptions::Seconds(preferences_[preference::timeLimit]));
    if (std::exchange(appearance_, preferences_[preference::appearance]) != appearance_) {
        useAppearance(appearance_);
    }
    if (std::exchange(language_, preferences_[preference::language]) != language_) {
        useLanguage(language_);
        makeWindow();
    }
}

void Application::makeWindow() {
    window_.reset();
    window_ = std::make_unique<MainWindow>(document_, preferences_);
    window_->show();
}

void Application::start(const std::optional<OpenRequest>& request, const ProblemKind* problem) {
    makeWindow();
    const auto begin = [this, request, problem] {
        if (request) {
            window_->files().open(*request);
        } else if (problem != nullptr) {
            switchTo(*problem);
        }
    };
    // Unsaved edits come back even when another case is asked for, so that the user is asked about them.
    if (request ? lastCase_.hasUnsavedEdits() : LastCase::exists()) {
        resume(begin);
    } else {
        document_.playback().play();
        begin();
    }
    // Quick work is done before the first frame, which then never shows another case.
    window_->parts().tasks.finishWithin(std::chrono::milliseconds(300));
    document_.undoStack().clear();
}

void Application::resume(const std::function<void()>& then) {
    window_->parts().tasks.run(
        Message::tr("Opening the last case…"), lastCase_.reader(), [this, then](const Result<Opened>& last) {
            if (!last) {
                window_->parts().report(Message::tr("Cannot open the last case"), last.error());
            } else if (!document_.undoStack().canUndo()) {
                lastCase_.restore(*last);
            }
            then();
        });
}

void Application::switchTo(const ProblemKind& kind) {
    const Draft draft = draftFor(document_.state(), kind.family());
    document_.edit(Message::tr("change the problem"),
                   kind.givens.end == Given::Always ? withFinish(draft, Finish::Chosen) : draft);
    if (kind.givens.table == Table::Tiles) {
        window_->parts().input.setTool(ToolKind::Block);
    }
}

}  // namespace gw
