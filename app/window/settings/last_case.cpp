#include "window/settings/last_case.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "storage/saved_file.h"

namespace gw {
namespace {

QString pathOfCopy() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
           QStringLiteral("/last.gridwalk");
}

}  // namespace

LastCase::LastCase(Document& document, Preferences& preferences)
    : document_(document), preferences_(preferences) {
    delay_.setSingleShot(true);
    delay_.setInterval(400);
    connect(&delay_, &QTimer::timeout, this, &LastCase::write);
    connect(&document, &Document::savedChanged, this, [this] {
        owed_ = true;
        delay_.start();
    });
    // The step has a setting of its own, or each move would rewrite a table of many megabytes.
    connect(&document.playback(), &Playback::moved, this, [this] {
        if (!document_.playback().playing()) {
            delay_.start();
        }
    });
}

LastCase::~LastCase() {
    write();
    writer_.finishWithin(std::chrono::seconds(30));
}

bool LastCase::exists() {
    return QFileInfo::exists(pathOfCopy());
}

std::function<Result<Opened>(Progress&)> LastCase::reader() const {
    return [file = preferences_[preference::lastFile]](Progress& progress) {
        if (!file.isEmpty()) {
            if (Result<Opened> own = openInput({.input = Input::file(file)}, progress)) {
                return own;
            }
        }
        Result<Opened> copy = openInput({.input = Input::file(pathOfCopy())}, progress);
        if (copy) {
            copy->filePath.clear();
        }
        return copy;
    };
}

void LastCase::restore(const Opened& last) {
    // Where its file has gone, the copy is all that is left of the case.
    const bool unsaved =
        preferences_[preference::lastUnsaved] || preferences_[preference::lastFile] != last.filePath;
    document_.open(last.state, last.filePath, preferences_[preference::lastStep]);
    document_.undoStack().clear();
    if (unsaved) {
        document_.markSaved(std::nullopt, {});
    }
    owed_ = false;
}

void LastCase::write() {
    const Step step = document_.savedStep();
    if (!document_.exhibit()->pending) {
        preferences_.set(preference::lastStep, step);
    }
    if (!std::exchange(owed_, false)) {
        return;
    }
    const bool unsaved = document_.hasUnsavedEdits();
    preferences_.set(preference::lastFile, unsaved ? QString() : document_.filePath());
    preferences_.set(preference::lastUnsaved, unsaved);
    writer_.start(
        [saved = SavedState{document_.state(), step}](Progress& progress) {
            QDir().mkpath(QFileInfo(pathOfCopy()).path());
            return writeSavedFile(pathOfCopy(), saved, progress);
        },
        [](const std::optional<Error>& error) {
            if (error) {
                qWarning("%s", error->message().english().c_str());
            }
        });
}

}  // namespace gw
