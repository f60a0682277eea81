#pragma once

#include <QCryptographicHash>
#include <QIODevice>

#include "document/history.h"

namespace gw {

// The .gridwalk format; resources/manual/saved-files.md describes it.

inline constexpr int savedFileVersion = 5;

/// A larger file could not be opened, so it is not written either. The largest table takes under 90 MB.
inline constexpr qsizetype mostSavedBytes = qsizetype{128} << 20;

inline Error tooLargeAFile() {
    return {Message::tr("A Gridwalk file is never larger than %1 MB.").with(mostSavedBytes >> 20)};
}

/// It only tells one content from another, and guards against no attack.
inline constexpr auto fingerprintHash = QCryptographicHash::Md5;

struct SavedState {
    DocumentState state;
    Step step = 0;
    std::shared_ptr<const KnownAnswers> known;
};

/// A file for others holds only the document on screen. The user's own copy also holds what is set aside.
enum class Audience : std::uint8_t { Anyone, Owner };

Result<SavedState> decodeSavedFile(QByteArray json, Progress& progress);
Result<SavedState> readSavedFile(QIODevice& file, QByteArray& fingerprint, Progress& progress);

/// Atomic. Slow for large tables, so it belongs off the UI thread. Where the link has a fingerprint and the
/// file now has another, it writes nothing and gives Cause::ChangedOnDisk.
std::optional<Error> writeSavedFile(const FileLink& file, const SavedState& saved, Progress& progress,
                                    Audience audience = Audience::Anyone);

}  // namespace gw
