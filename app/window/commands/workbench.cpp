#include "window/commands/workbench.h"

#include "document/wording.h"
#include "window/widgets/controls.h"

namespace gw {

void Workbench::bind(QAction* action, const Preference<bool>& preference) const {
    Preferences* const stored = &preferences;
    const auto refresh = [=] { action->setChecked((*stored)[preference]); };
    action->setCheckable(true);
    QObject::connect(stored, &Preferences::changed, action, refresh);
    QObject::connect(action, &QAction::triggered, stored,
                     [=](bool checked) { stored->set(preference, checked); });
    refresh();
}

void Workbench::followExhibit(const std::function<void()>& refresh) const {
    QObject::connect(&document, &Document::exhibitChanged, &window, refresh);
    refresh();
}

void Workbench::report(const QString& title, const Error& error) const {
    if (error.cause != Error::Cause::Cancelled) {
        showProblem(&window, title, toText(error.message()));
    }
}

}  // namespace gw
