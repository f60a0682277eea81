#pragma once

#include <QTimer>
#include <functional>
#include <optional>

#include "document/document.h"
#include "window/settings/left_behind.h"
#include "window/settings/preferences.h"

namespace gw {

/// Keeps a copy of the open case on disk, a moment behind each edit, and brings copies back at the next
/// start.
///
/// Unsaved edits go to a file of this window's own. They never come back under a file's name: the file may
/// have changed since, and Save would then replace it. A case with none is the "last case" of all windows,
/// and is read from its own file where it has one. Work that is set aside is in no such file, so it keeps the
/// window's own file alive too.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, Preferences& preferences);
    /// Writes what is still owed.
    ~Recovery() override;

    struct Found {
        std::vector<LeftBehind> leftBehind;
        std::optional<Result<Opened>> lastCase;
    };
    /// Work for another thread, whose result is for receive(). With `resume` it looks for a case to show.
    std::function<Result<Found>(Progress&)> finder(bool resume) const;
    /// With `resume`, shows the latest unsaved edits or else the last case. The other edits become offers.
    void receive(Found found, bool resume);

    /// Unsaved edits of windows that are gone, which the user has yet to answer for.
    const std::vector<LeftBehind>& offers() const { return offers_; }
    // Each answers the first offer.
    void openOffer();
    void discardOffer();
    void postponeOffer();

    /// Why the copy could not be written, until a later try succeeds.
    const std::optional<Error>& failure() const { return failure_; }

signals:
    /// The offers or the failure.
    void changed();

private:
    void resumeWith(const std::optional<Result<Opened>>& lastCase);
    void settle(const LeftBehind& offer);
    void write();

    Document& document_;
    Preferences& preferences_;
    const QString path_ = newRecoveryPath();
    const std::shared_ptr<QLockFile> lock_ = lockOf(path_);
    std::vector<LeftBehind> offers_;
    std::vector<LeftBehind> opened_;  // their files stay until this window has a copy of its own
    std::optional<Error> failure_;
    bool owed_ = false;
    Step writtenStep_ = 0;
    QTimer delay_;
    BackgroundJob writer_;
};

}  // namespace gw
