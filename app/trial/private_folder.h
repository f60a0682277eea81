#pragma once

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QTemporaryDir>
#include <optional>

#include "trial/trial.h"

namespace gw {

/// Where one test compiles and runs: fresh, its owner's alone, and removed with this or with Gridwalk.
class PrivateFolder {
public:
    /// `typedIn` is the folder that commands' relative paths start from.
    PrivateFolder(const QString& parentFolder, const QString& typedIn);
    ~PrivateFolder();
    Q_DISABLE_COPY_MOVE(PrivateFolder)

    /// Why there is no folder. Nothing else may be called then.
    std::optional<QString> failure() const;

    QString workingFolder() const { return ownFile(QStringLiteral("work")); }
    /// Beside the working folder, so that no file of the program's has its name.
    QString ownFile(const QString& name) const { return rootPath_ + u'/' + name; }
    const QProcessEnvironment& environment() const { return environment_; }

    /// The command such that it reads the files that it was typed for, and writes here.
    Invocation toBuild(Invocation command) const;
    /// The same, once any build is done, whose products come before files of the same name.
    Invocation toRun(Invocation command) const;

private:
    QString located(const QString& word, bool mayBeFolder) const;
    QString locatedProgram(const QString& program) const;
    QString locatedArgument(const QString& word, const QString& wordBefore) const;
    QString underItsClassName(const QString& javaFile) const;

    QTemporaryDir root_;
    QLockFile lock_;
    QString rootPath_;
    QDir typedIn_;
    QProcessEnvironment environment_;
    QProcess sweeper_;
};

}  // namespace gw
