#pragma once

#include <QString>
#include <optional>

#include "trial/trial.h"

namespace gw {

/// Two lines, as QProcess::splitCommand() reads them.
struct SourceCommands {
    QString build;  ///< may be empty
    QString run;

    friend bool operator==(const SourceCommands&, const SourceCommands&) = default;
};

/// For a .cpp, .cc, .c, .py or .java file that exists, with the judge's flags. What is built has a relative
/// path, and so goes into the test's private folder.
std::optional<SourceCommands> commandsForSource(const QString& path, const Judge& judge);

/// Commands that Gridwalk filled in, made again for this judge. A person's own stay as they are, unless they
/// name `sharedFolder`, where release 1.1 built every program.
SourceCommands renewed(const SourceCommands& commands, const Judge& judge, const QString& sharedFolder);

/// Empty if the file has none.
QString publicClassOf(const QString& javaFile);

QString quotedWord(QString word);
/// Nothing for an empty line.
std::optional<Invocation> commandOf(const QString& line);

}  // namespace gw
