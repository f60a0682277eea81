#include "trial/toolchains.h"

#include <QDir>
#include <QStandardPaths>
#include <QVersionNumber>
#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace gw {
namespace {

using namespace Qt::StringLiterals;

struct Toolchain {
    const char* name;
    QStringList programs;  ///< the first is the one to look for
    const char* wingetPackage;
    const char* debianPackage;
    /// Each begins with the name of an environment variable, and may hold a wildcard.
    QStringList usualFolders;
};

const std::vector<Toolchain>& toolchains() {
    static const std::vector<Toolchain> all{
        {"GCC",
         {u"g++"_s, u"gcc"_s},
         "BrechtSanders.WinLibs.POSIX.UCRT",
         "g++",
         {u"LOCALAPPDATA/Microsoft/WinGet/Packages/BrechtSanders.WinLibs*/mingw64/bin"_s,
          u"SystemDrive/msys64/ucrt64/bin"_s, u"SystemDrive/msys64/mingw64/bin"_s,
          u"SystemDrive/mingw64/bin"_s, u"SystemDrive/w64devkit/bin"_s, u"ProgramData/mingw64/mingw64/bin"_s,
          u"ProgramFiles/CodeBlocks/MinGW/bin"_s, u"SystemDrive/TDM-GCC-64/bin"_s, u"SystemDrive/MinGW/bin"_s,
          u"ProgramFiles(x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin"_s,
          u"ProgramFiles(x86)/Dev-Cpp/MinGW64/bin"_s}},
        {"JDK",
         {u"javac"_s, u"java"_s},
         "EclipseAdoptium.Temurin.21.JDK",
         "default-jdk",
         {u"JAVA_HOME/bin"_s, u"ProgramFiles/Eclipse Adoptium/*/bin"_s, u"ProgramFiles/Java/*/bin"_s,
          u"ProgramFiles/Microsoft/jdk*/bin"_s, u"ProgramFiles/Amazon Corretto/*/bin"_s,
          u"ProgramFiles/Zulu/*/bin"_s, u"USERPROFILE/.jdks/*/bin"_s}},
        {"Python",
         {u"py"_s, u"python"_s, u"python3"_s},
         "Python.Python.3.13",
         "python3",
         {u"LOCALAPPDATA/Programs/Python/Launcher"_s, u"SystemRoot"_s}}};
    return all;
}

/// The first number in a name such as "jdk-17.0.2", by which "jdk1.8.0" is the older.
QVersionNumber versionIn(const QString& name) {
    return QVersionNumber::fromString(
        QStringView(std::ranges::find_if(name, [](QChar c) { return c.isDigit(); }), name.end()));
}

/// The newest first.
QStringList foldersLike(const QString& pattern, const QProcessEnvironment& environment) {
    QStringList parts = pattern.split(u'/');
    const QString start = environment.value(parts.takeFirst());
    QStringList folders = start.isEmpty() ? QStringList() : QStringList{start + u'/'};
    for (const QString& part : parts) {
        QStringList inner;
        for (const QString& folder : folders) {
            QStringList names = part.contains(u'*')
                                    ? QDir(folder).entryList({part}, QDir::Dirs | QDir::NoDotAndDotDot)
                                    : QStringList{part};
            std::ranges::sort(names, std::greater(), versionIn);
            for (const QString& name : names) {
                inner << QDir(folder).filePath(name);
            }
        }
        folders = inner;
    }
    return folders;
}

}  // namespace

QProcessEnvironment withToolchainsOnPath(QProcessEnvironment environment, const QString& program) {
    for (const Toolchain& toolchain : toolchains()) {
        const QString& key = toolchain.programs.front();
        if (!programOnPath(key, environment).isEmpty()) {
            continue;
        }
        QStringList folders;
        for (const QString& pattern : toolchain.usualFolders) {
            folders += foldersLike(pattern, environment);
        }
        const auto home = std::ranges::find_if(folders, [&](const QString& folder) {
            return !QStandardPaths::findExecutable(key, {folder}).isEmpty();
        });
        if (home != folders.end()) {
            QStringList path{environment.value(u"PATH"_s)};
            path.insert(toolchain.programs.contains(program) ? 0 : 1, QDir::toNativeSeparators(*home));
            environment.insert(u"PATH"_s, path.join(QDir::listSeparator()));
        }
    }
    return environment;
}

QString programOnPath(const QString& name, const QProcessEnvironment& environment) {
    return QStandardPaths::findExecutable(name, environment.value(u"PATH"_s).split(QDir::listSeparator()));
}

std::optional<Message> adviceOnMissing(const QString& program) {
    for (const Toolchain& toolchain : toolchains()) {
        if (toolchain.programs.contains(program)) {
#ifdef Q_OS_WIN
            const std::string command = std::string("winget install ") + toolchain.wingetPackage;
#else
            const std::string command = std::string("sudo apt install ") + toolchain.debianPackage;
#endif
            return Message::tr(
                       "“%1” was not found. Install %2, for example by typing “%3” in a terminal, and test "
                       "again.")
                .with(program.toStdString(), std::string(toolchain.name), command);
        }
    }
    return std::nullopt;
}

}  // namespace gw
