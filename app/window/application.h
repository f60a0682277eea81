#pragma once

#include <memory>
#include <optional>

#include "storage/opening.h"
#include "window/main_window.h"
#include "window/settings/recovery.h"

namespace gw {

/// The running program: a document, the user's preferences, and a window onto them. A change of
/// language makes a new window, so no widget needs to know how to translate itself twice.
class Application : public QObject {
public:
    Application();

    /// Shows the window on `request`, else on the latest unsaved edits or the last case, else on the first
    /// example. `problem` switches to that problem where nothing was requested.
    void start(const std::optional<OpenRequest>& request, const CaseFormat* problem = nullptr);

    Document& document() { return document_; }
    Preferences& preferences() { return preferences_; }
    MainWindow& window() { return *window_; }

private:
    void applyPreferences();
    void makeWindow();
    void recover(bool resume, const CaseFormat* problem);
    void switchTo(const CaseFormat& format);

    Preferences preferences_;
    Document document_;
    Recovery recovery_;
    Appearance appearance_;
    Language language_;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace gw
