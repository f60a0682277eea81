#pragma once

#include <QTimer>

#include "document/document.h"
#include "window/settings/preferences.h"

namespace gw {

/// Keeps a copy of the open case on disk, a moment behind each edit, for the next start.
class LastCase : public QObject {
public:
    LastCase(Document& document, Preferences& preferences);
    /// Writes what is still owed.
    ~LastCase() override;

    static QString path();
    /// Gives the document back its file name, step and unsaved state, along with the work read from path().
    void restore(Work work);

private:
    void write();

    Document& document_;
    Preferences& preferences_;
    bool owed_ = false;
    QTimer delay_;
    BackgroundJob writer_;
};

}  // namespace gw
