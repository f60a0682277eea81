#pragma once

#include <QDateTime>
#include <QLockFile>
#include <memory>
#include <vector>

#include "storage/opening.h"

namespace gw {

/// Where a window keeps the open case when it has no unsaved edits.
QString pathOfLastCase();
/// A new name for the unsaved edits of one window.
QString newRecoveryPath();
/// Held by the window that the file belongs to, for as long as it lives. Not yet locked.
std::shared_ptr<QLockFile> lockOf(const QString& path);

/// The unsaved edits of a window that is gone. While this exists, no other window is offered them.
struct LeftBehind {
    QString path;
    QDateTime time;
    Result<Opened> content;
    std::shared_ptr<QLockFile> lock;
};

/// The latest first.
std::vector<LeftBehind> claimLeftBehind(Progress& progress);

}  // namespace gw
