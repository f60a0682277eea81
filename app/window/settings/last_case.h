#pragma once

#include <QTimer>

#include "document/document.h"
#include "storage/opening.h"
#include "window/settings/preferences.h"

namespace gw {

/// Keeps a copy of the open case on disk, a moment behind each edit, for the next start.
///
/// The copy never comes back under a file's name: the file may have changed since, or another Gridwalk
/// may have written the copy, and Save would then replace the file with something else. A case with no
/// edits is read from its own file instead.
class LastCase : public QObject {
public:
    LastCase(Document& document, Preferences& preferences);
    /// Writes what is still owed.
    ~LastCase() override;

    static bool exists();
    bool hasUnsavedEdits() const { return exists() && preferences_[preference::lastUnsaved]; }
    /// Work for another thread, whose result is for restore().
    std::function<Result<Opened>(Progress&)> reader() const;
    void restore(const Opened& last);

private:
    void write();

    Document& document_;
    Preferences& preferences_;
    bool owed_ = false;
    QTimer delay_;
    BackgroundJob writer_;
};

}  // namespace gw
