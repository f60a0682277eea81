#include "window/studio.h"

#include <QGuiApplication>
#include <QStyleHints>

#include "document/wording.h"
#include "window/commands/file_commands.h"
#include "window/settings/appearance.h"

namespace gw {
namespace {

Setup switchedTo(const Setup& setup, ProblemKind problem) {
    if (problem == ProblemKind::Coaster || problem == ProblemKind::King) {
        return withWalker(setup, problem == ProblemKind::King ? Walker::King : Walker::Coaster);
    }
    const Setup robot = withWalker(setup, Walker::Robot);
    return problem == ProblemKind::Route ? withFinish(robot, Finish::Chosen) : robot;
}

}  // namespace

Studio::Studio()
    : lastCase_(document_, preferences_),
      appearance_(preferences_[preference::appearance]),
      language_(preferences_[preference::language]) {
    useLanguage(language_);
    useAppearance(appearance_);
    applyPreferences();
    // Queued, as the menu that changed a preference may be about to go with its window.
    connect(&preferences_, &Preferences::changed, this, &Studio::applyPreferences, Qt::QueuedConnection);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(
        QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
        [this] { useAppearance(appearance_); }, Qt::QueuedConnection);
#endif
}

void Studio::applyPreferences() {
    document_.setTimeLimit(SolveOptions::Seconds(preferences_[preference::timeLimit]));
    if (std::exchange(appearance_, preferences_[preference::appearance]) != appearance_) {
        useAppearance(appearance_);
    }
    if (std::exchange(language_, preferences_[preference::language]) != language_) {
        useLanguage(language_);
        makeWindow();
    }
}

void Studio::makeWindow() {
    window_.reset();
    window_ = std::make_unique<MainWindow>(document_, preferences_);
    window_->show();
}

void Studio::start(const std::optional<OpenRequest>& request, std::optional<ProblemKind> problem) {
    makeWindow();
    const auto begin = [this, request, problem] {
        if (request) {
            window_->files().open(*request);
        } else if (problem) {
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
    window_->bench().tasks.finishWithin(std::chrono::milliseconds(300));
    document_.undoStack().clear();
}

void Studio::resume(const std::function<void()>& then) {
    window_->bench().tasks.run(toText(Message::tr("Opening the last case…")), lastCase_.reader(),
                               [this, then](const Result<Opened>& last) {
                                   if (!last) {
                                       window_->bench().report(
                                           toText(Message::tr("Cannot open the last case")), last.error());
                                   } else if (!document_.undoStack().canUndo()) {
                                       lastCase_.restore(*last);
                                   }
                                   then();
                               });
}

void Studio::switchTo(ProblemKind problem) {
    document_.edit(toText(Message::tr("change the problem")), switchedTo(document_.setup(), problem));
    if (problem == ProblemKind::Floor) {
        window_->bench().input.setTool(ToolKind::Block);
    }
}

}  // namespace gw
