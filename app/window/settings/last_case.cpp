#include "window/settings/last_case.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "storage/saved_file.h"

namespace gw {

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

QString LastCase::path() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
           QStringLiteral("/last.gridwalk");
}

void LastCase::restore(Work work) {
    const QString file = preferences_[preference::lastFile];
    document_.open(std::move(work), file, preferences_[preference::lastStep]);
    document_.undoStack().clear();
    if (preferences_[preference::lastUnsaved]) {
        document_.markSaved(std::nullopt, file);
    }
    owed_ = false;
}

void LastCase::write() {
    const Step step = document_.playback().step();
    if (!document_.exhibit()->pending) {
        preferences_.set(preference::lastStep, step);
    }
    if (!std::exchange(owed_, false)) {
        return;
    }
    // Until the new copy is whole, the old one must not be taken for the new file's content.
    if (preferences_[preference::lastFile] != document_.filePath()) {
        preferences_.set(preference::lastFile, QString());
    }
    writer_.start(
        [saved = SavedWork{document_.work(), step}](Progress& progress) {
            QDir().mkpath(QFileInfo(path()).path());
            return writeSavedFile(path(), saved, progress);
        },
        [this, file = document_.filePath(),
         unsaved = document_.hasUnsavedEdits()](const std::optional<Error>& error) {
            if (error) {
                qWarning("%s", error->message().english().c_str());
                return;
            }
            preferences_.set(preference::lastFile, file);
            preferences_.set(preference::lastUnsaved, unsaved);
        });
}

}  // namespace gw
