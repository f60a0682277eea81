#include "trial/private_folder.h"

#include <QFile>
#include <QFileInfo>
#include <utility>

#include "trial/source_commands.h"

#ifndef Q_OS_WIN
#include <unistd.h>
#endif

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QString templateIn(const QDir& parent) {
    parent.mkpath(parent.absolutePath());
    return parent.absoluteFilePath(u"test-XXXXXX"_s);
}

/// A relative path that cannot lead out of the folder that it starts from.
QString keptInside(const QString& path) {
    QString inside = QDir::cleanPath(path);
    while (inside.startsWith(u"../")) {
        inside.remove(0, 3);
    }
    return inside == u".." ? u"."_s : inside;
}

}  // namespace

PrivateFolder::PrivateFolder(const QString& parentFolder, const QString& typedIn)
    : root_(templateIn(QDir(parentFolder))), typedIn_(typedIn) {
    if (!root_.isValid()) {
        return;
    }
    QDir().mkdir(workingFolder());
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
    sweeper_.closeWriteChannel();
    sweeper_.waitForFinished();
}

std::optional<QString> PrivateFolder::failure() const {
    return root_.isValid() ? std::nullopt : std::optional(root_.errorString());
}

QProcessEnvironment PrivateFolder::environment() const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : {u"PWD"_s, u"TMPDIR"_s, u"TMP"_s}) {
        environment.insert(name, workingFolder());
    }
    // `java Main` names no file: it looks in the working folder.
    environment.insert(u"CLASSPATH"_s,
                       QStringList{u"."_s, environment.value(u"CLASSPATH"_s), typedIn_.absolutePath()}.join(
                           QDir::listSeparator()));
    return environment;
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
        return built;
    }
    const QString typed = typedIn_.absoluteFilePath(word);
    return isThere(typed) ? typed : word;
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
    return located(word, wordBefore.startsWith(u'-') || word.contains(u'/') || word.startsWith(u'.'));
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
