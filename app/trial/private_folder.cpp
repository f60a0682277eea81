#include "trial/private_folder.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <utility>

#include "trial/source_commands.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QString templateIn(const QDir& parent) {
    parent.mkpath(parent.absolutePath());
    return parent.absoluteFilePath(u"test-XXXXXX"_s);
}

/// Those of a Gridwalk that was killed where no sweeper outlives it, as on Windows or in a power cut.
void removeAbandonedIn(const QDir& parent) {
    for (const QFileInfo& folder : parent.entryInfoList({u"test-*"_s}, QDir::Dirs | QDir::NoSymLinks)) {
        const QString path = folder.filePath() + u"/lock"_s;
        QLockFile lock(path);
        lock.setStaleLockTime(0);
        if (QFile::exists(path) && lock.tryLock()) {
            lock.unlock();
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

/// A relative path that cannot lead out of the folder that it starts from.
QString keptInside(const QString& path) {
    QString inside = QDir::cleanPath(path);
    while (inside.startsWith(u"../")) {
        inside.remove(0, 3);
    }
    return inside == u".." ? u"."_s : inside;
}

/// MinGW and Java lose the letters of a path that the system's code page lacks, but take its short name.
QString legible(const QString& path) {
#ifdef Q_OS_WIN
    if (std::ranges::any_of(path, [](QChar letter) { return letter.unicode() > 0x7f; })) {
        std::wstring name(MAX_PATH, 0);
        const DWORD length =
            GetShortPathNameW(QDir::toNativeSeparators(path).toStdWString().c_str(), name.data(), MAX_PATH);
        const QFileInfo whole(path);
        const QFileInfo shortened(QString::fromWCharArray(name.c_str()));
        if (length > 0 && length < MAX_PATH) {
            // A short name has a suffix of three capitals at most, and compilers go by the suffix.
            return shortened.dir().filePath(whole.suffix().size() > 3 ? whole.fileName()
                                                                      : shortened.fileName().toLower());
        }
    }
#endif
    return path;
}

}  // namespace

PrivateFolder::PrivateFolder(const QString& parentFolder, const QString& typedIn)
    : root_(templateIn(QDir(parentFolder))),
      lock_(root_.path() + u"/lock"_s),
      rootPath_(legible(root_.path())),
      typedIn_(typedIn),
      environment_(QProcessEnvironment::systemEnvironment()) {
    if (!root_.isValid()) {
        return;
    }
    removeAbandonedIn(QDir(parentFolder));
    lock_.tryLock();
    QDir().mkdir(workingFolder());
    for (const QString& name : {u"PWD"_s, u"TMPDIR"_s, u"TMP"_s, u"TEMP"_s}) {
        environment_.insert(name, QDir::toNativeSeparators(workingFolder()));
    }
    // `java Main` names no file: it looks in the working folder.
    environment_.insert(u"CLASSPATH"_s,
                        QStringList{u"."_s, environment_.value(u"CLASSPATH"_s), typedIn_.absolutePath()}.join(
                            QDir::listSeparator()));
#ifndef Q_OS_WIN
    // It waits for the end of its input, which comes even if Gridwalk is killed.
    sweeper_.setChildProcessModifier([] { ::setsid(); });
    sweeper_.setStandardErrorFile(QProcess::nullDevice());
    sweeper_.start(u"/bin/sh"_s,
                   {u"-c"_s, uR"(read -r line; chmod -R u+rwx "$0"; rm -rf "$0")"_s, root_.path()});
    sweeper_.waitForStarted();
#endif
}

PrivateFolder::~PrivateFolder() {
    lock_.unlock();
    sweeper_.closeWriteChannel();
    sweeper_.waitForFinished();
}

std::optional<QString> PrivateFolder::failure() const {
    return root_.isValid() ? std::nullopt : std::optional(root_.errorString());
}

Invocation PrivateFolder::toBuild(Invocation command) const {
    const bool isJava = QFileInfo(command.program).baseName() == u"javac";
    QStringList outputFolders;
    QString before;
    for (QString& word : command.arguments) {
        const QString option = std::exchange(before, word);
        if (option != u"-o" && option != u"-d") {
            word = locatedArgument(word, option);
            word = isJava && word.endsWith(u".java") ? underItsClassName(word) : word;
        } else if (QDir::isRelativePath(word)) {
            word = keptInside(word);
            outputFolders << (isJava ? word : QFileInfo(word).path());
        }
    }
    // Only now, as what is here hides the folder that the command was typed in.
    for (const QString& folder : outputFolders) {
        QDir(workingFolder()).mkpath(folder);
    }
    if (isJava && !command.arguments.contains(u"-d")) {
        command.arguments << u"-d"_s << u"."_s;  // else it writes beside the source
    }
    command.program = locatedProgram(command.program);
    return command;
}

Invocation PrivateFolder::toRun(Invocation command) const {
    QString before;
    for (QString& word : command.arguments) {
        const QString option = std::exchange(before, word);
        word = locatedArgument(word, option);
    }
    command.program = locatedProgram(command.program);
    return command;
}

/// The whole path of what the word names, here or else where it was typed. Any other word stays as it is.
QString PrivateFolder::located(const QString& word, bool mayBeFolder) const {
    const QDir here(workingFolder());
    const auto isThere = [&](const QString& path) {
        return !word.isEmpty() && (mayBeFolder ? QFileInfo::exists(path) : QFileInfo(path).isFile());
    };
    if (const QString built = here.filePath(keptInside(word)); !here.isEmpty() && isThere(built)) {
        return legible(built);
    }
    const QString typed = typedIn_.absoluteFilePath(word);
    return isThere(typed) ? legible(typed) : word;
}

QString PrivateFolder::locatedProgram(const QString& program) const {
#ifdef Q_OS_WIN
    const QString withSuffix = located(program + u".exe"_s, false);
    return QFileInfo(withSuffix).isAbsolute() && QFile::exists(withSuffix) ? withSuffix
                                                                           : located(program, false);
#else
    return program.contains(u'/') ? located(program, false) : program;
#endif
}

QString PrivateFolder::locatedArgument(const QString& word, const QString& wordBefore) const {
    if (word.startsWith(u"-I") || word.startsWith(u"-L")) {
        return word.left(2) + located(word.mid(2), true);
    }
    if (wordBefore == u"-cp" || wordBefore == u"-classpath") {
        QStringList places = word.split(QDir::listSeparator());
        for (QString& place : places) {
            place = located(place, true);
        }
        return places.join(QDir::listSeparator());
    }
    // A plain word such as `run` is not taken for a folder that happens to have that name.
    return located(word, wordBefore.startsWith(u'-') || QDir::fromNativeSeparators(word).contains(u'/') ||
                             word.startsWith(u'.'));
}

/// javac refuses a public class in a file of another name, such as Main in 17145.java.
QString PrivateFolder::underItsClassName(const QString& javaFile) const {
    const QString name = publicClassOf(javaFile);
    const QString copy = ownFile(name + u".java"_s);
    return !name.isEmpty() && name != QFileInfo(javaFile).completeBaseName() && QFile::copy(javaFile, copy)
               ? copy
               : javaFile;
}

}  // namespace gw
