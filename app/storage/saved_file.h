#pragma once

#include <QByteArray>

#include "document/document_state.h"
#include "model/progress.h"
#include "model/result.h"

namespace gw {

// The .gridwalk format; resources/manual/saved-files.md describes it.

inline constexpr int savedFileVersion = 1;

struct SavedState {
    DocumentState state;
    Step step = 0;
};

Result<SavedState> decodeSavedFile(const QByteArray& json, Progress& progress);

/// Atomic. Slow for large tables, so it belongs off the UI thread.
std::optional<Error> writeSavedFile(const QString& path, const SavedState& saved, Progress& progress);

}  // namespace gw
