#pragma once

#include <QByteArray>

#include "document/work.h"
#include "model/progress.h"
#include "words/result.h"

namespace gw {

// The .gridwalk format; resources/manual/saved-files.md describes it.

inline constexpr int savedFileVersion = 1;

struct SavedWork {
    Work work;
    Step step = 0;
};

Result<SavedWork> decodeSavedFile(const QByteArray& json, Progress& progress);

/// Atomic. Slow for large tables, so it belongs off the UI thread.
std::optional<Error> writeSavedFile(const QString& path, const SavedWork& saved, Progress& progress);

}  // namespace gw
