#include "window/settings/left_behind.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>
#include <QSysInfo>
#include <QUuid>
#include <memory>
#include <vector>

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

bool isLockedByAnotherComputer(const QString& path) {
    // QLockFile gives the host's name but not its id, and two computers may share a name.
    QFile lock(path + u".lock"_s);
    const QByteArrayList lines =
        lock.open(QIODevice::ReadOnly) ? lock.read(4'096).split('\n') : QByteArrayList();
    const auto differs = [&](int line, const QByteArray& ours) {
        return !lines.value(line).isEmpty() && lines.value(line) != ours;
    };
#ifdef Q_OS_WIN
    const QString host =
        qEnvironmentVariable("COMPUTERNAME");  // as the lock has it, in capitals and cut short
#else
    const QString host = QSysInfo::machineHostName();
#endif
    return differs(2, host.toUtf8()) || differs(3, QSysInfo::machineUniqueId());
}

}  // namespace

void makeDataFolder() {
    QDir().mkpath(dataFolder());
    QFile::setPermissions(dataFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QString pathOfLastCase() {
    return dataFolder() + u"/last.gridwalk"_s;
}

QString pathOfPastedSource() {
    return dataFolder() + u"/source.txt"_s;
}

QString newRecoveryPath() {
    return dataFolder() + u"/unsaved-%1.gridwalk"_s.arg(QUuid::createUuid().toString(QUuid::Id128));
}

std::shared_ptr<QLockFile> lockOf(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path + u".lock"_s);
    lock->setStaleLockTime(0);  // only its owner's death frees it, not its age
    return lock;
}

std::vector<LeftBehind> claimLeftBehind(Progress& progress) {
    std::vector<LeftBehind> found;
    for (const QFileInfo& file :
         QDir(dataFolder()).entryInfoList({u"unsaved-*.gridwalk"_s}, QDir::Files, QDir::Time)) {
        const QString path = file.filePath();
        const std::shared_ptr<QLockFile> lock = isLockedByAnotherComputer(path) ? nullptr : lockOf(path);
        // A full disk has no room for a lock, but then nobody else holds one.
        if ((!lock || lock->tryLock() || lock->error() != QLockFile::LockFailedError) &&
            QFileInfo::exists(path)) {
            found.push_back(
                {path, file.lastModified(),
                 withoutExceptions([&] { return openInput({.input = Input::file(path)}, progress); }), lock});
        }
    }
    return found;
}

}  // namespace gw
