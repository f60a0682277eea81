#include "saved_file_fuzzer.h"

#include <QBuffer>
#include <QFile>
#include <QTemporaryDir>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "storage/saved_file.h"
#include "text/characters.h"

namespace gw::test {
namespace {

Result<SavedState> readSaved(QByteArray bytes) {
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    QByteArray fingerprint;
    Progress progress;
    return readSavedFile(file, fingerprint, progress);
}

Result<QByteArray> written(const SavedState& saved, Audience audience) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("copy.gridwalk")));
    Progress progress;
    if (const std::optional<Error> error = writeSavedFile({file.fileName()}, saved, progress, audience)) {
        return *error;
    }
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Two states are the same where they save as the same bytes.
std::optional<std::string> brokenBySaving(const SavedState& saved, Audience audience) {
    const Result<QByteArray> first = written(saved, audience);
    if (!first) {
        return "what was read cannot be saved: " + first.error().message().english();
    }
    const Result<SavedState> again = readSaved(*first);
    if (!again) {
        return "what was saved is refused: " + again.error().message().english() + "\n" +
               first->toStdString();
    }
    const Result<QByteArray> second = written(*again, audience);
    if (!second || *second != *first || again->step != saved.step) {
        return "what was saved reads back as something else:\n" + first->toStdString() +
               (second ? second->toStdString() : second.error().message().english());
    }
    return std::nullopt;
}

}  // namespace

SavedFileTrial tryAsSavedFile(std::string_view bytes) {
    const Result<SavedState> saved = readSaved(QByteArrayView(bytes).toByteArray());
    if (!saved) {
        const std::string why = saved.error().message().english();
        const bool isFit = !why.empty() && why.size() < 3'000 && why == printable(why);
        return {false, isFit ? std::nullopt : std::optional("a refusal is unfit to show: " + why)};
    }
    const std::optional<std::string> broken = brokenBySaving(*saved, Audience::Owner);
    return {true, broken ? broken : brokenBySaving(*saved, Audience::Anyone)};
}

}  // namespace gw::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto broken =
            gw::test::tryAsSavedFile({reinterpret_cast<const char*>(data), size}).brokenPromise) {
        std::fprintf(stderr, "%s\n", broken->c_str());
        std::abort();
    }
    return 0;
}
