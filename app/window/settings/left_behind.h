#pragma once

#include <QDateTime>
#include <QLockFile>
#include <memory>
#include <vector>

#include "storage/opening.h"

namespace gw {

/// Where a window keeps the open case when it has no unsaved edits.
QString pathOfLastCase();
/// Where the source code that was last pasted for a test is kept.
QString pathOfPastedSource();
/// A new name for the unsaved edits of one window.
QString newRecoveryPath();
/// Held by the window that the file belongs to, for as long as it lives. Not yet locked.
std::shared_ptr<QLockFile> lockOf(const QString& path);

/// The unsaved edits of a window that is gone. While this exists, no other window is offered them. Nothing
/// here can tell whether a window on another computer is gone, so its edits are only ever copied.
struct LeftBehind {
    QString path;
    QDateTime time;
    Result<Opened> content;
    std::shared_ptr<QLockFile> lock;  ///< null where another computer holds it

    bool mayBeOpenElsewhere() const { return lock == nullptr; }
    /// Changes with each edit.
    QString version() const { return path + u'@' + QString::number(time.toMSecsSinceEpoch()); }
};

/// Makes the folder of these files, which only its owner may enter.
void makeDataFolder();

/// The latest first.
std::vector<LeftBehind> claimLeftBehind(Progress& progress);

}  // namespace gw
