#include "window/application.h"

#include <chrono>
#include <optional>

#include "scene/tokens.h"
#include "window/commands/file_commands.h"
#include "window/look/appearance.h"
#include "window/settings/system_dark.h"

namespace gw {

Application::Application()
    : recovery_(document_, preferences_),
      appearance_(preferences_[preference::appearance]),
      language_(preferences_[preference::language]) {
    useTypeface();
    useLanguage(language_);
    useAppearance(appearance_);
    applyPreferences();
    // Queued, as the menu that changed a preference may be about to go with its window.
    connect(&preferences_, &Preferences::changed, this, &Application::applyPreferences, Qt::QueuedConnection);
    followSystemDark(*this, [this] { useAppearance(appearance_); });
}

void Application::applyPreferences() {
    document_.setTimeLimit(SolveOptions::Seconds(preferences_[preference::timeLimit]));
    document_.survey().setTriesEachCell(preferences_[preference::workingCells]);
    document_.setAskFirst(preferences_[preference::askFirst]);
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
    window_ = std::make_unique<MainWindow>(document_, preferences_, recovery_);
    window_->show();
}

void Application::start(const std::optional<OpenRequest>& request, const CaseFormat* problem) {
    applyPreferences();
    makeWindow();
    document_.playback().play();
    recover(!request, request ? nullptr : problem);
    if (request) {
        window_->files().open(*request);
    }
    // Quick work is done before the first frame, which then never shows another case.
    window_->parts().tasks.finishWithin(std::chrono::milliseconds(300));
    document_.forgetHistory();
}

void Application::recover(bool resume, const CaseFormat* problem) {
    window_->parts().tasks.run(
        Message::tr("Opening the last case…"), recovery_.finder(resume),
        [=, this](const Result<Recovery::Found>& found) {
            if (!found || (found->lastCase && !*found->lastCase)) {
                window_->parts().report(Message::tr("Cannot open the last case"),
                                        found ? found->lastCase->error() : found.error());
            }
            if (found) {
                // Whoever has begun to edit keeps that case, and is offered the edits that were found.
                recovery_.receive(*found, resume && document_.history().toUndo() == nullptr);
            }
            if (problem != nullptr) {
                switchTo(*problem);
            }
        });
}

void Application::switchTo(const CaseFormat& format) {
    const Draft draft = document_.state().draftFor(format.kind());
    document_.edit(Message::tr("change the problem"),
                   format.givens.end == Given::Always ? withFinish(draft, Finish::Chosen) : draft);
    if (format.givens.table == Table::Tiles) {
        window_->parts().input.setTool(ToolKind::Block);
    }
}

}  // namespace gw
