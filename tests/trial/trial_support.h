#pragma once

#include <gtest/gtest.h>

#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <chrono>
#include <string>

#include "support/every_problem.h"
#include "trial/source_commands.h"
#include "trial/trial.h"

namespace gw {

/// Out of reach of a right program, even with sanitizers on a slow machine.
inline constexpr Resources farLimits{std::chrono::seconds(50), 2'048};

inline TrialResult tried(const TrialSetup& setup) {
    Progress progress;
    return runTrial(setup, progress);
}

/// The roller coaster with sides up to 40, whose whole test is quick.
inline const CaseFormat& smallCoaster() {
    static const CaseFormat& real = coasterFormat();
    static const Judge judge = [] {
        Judge smaller = real.judge;
        smaller.maxSide = 40;
        return smaller;
    }();
    static const CaseFormat kind{real.key,  real.look,  real.kind,       real.givens,     judge,
                                 real.read, real.write, real.randomCase, real.casesAbout, real.cornerCases};
    return kind;
}

/// A test with a folder that stands for the one that Gridwalk was started in.
class SourceTest : public testing::Test {
protected:
    QString folder() const { return folder_.path(); }
    QStringList files() const { return QDir(folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot); }
    bool hasNoPrivateFolder() const { return QDir(parent_.path()).isEmpty(); }

    QString write(const QString& name, const std::string& content) const {
        QFile file(folder_.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(content));
        return file.fileName();
    }

    std::string read(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "(no such file)";
    }

    TrialSetup setupFor(const SourceCommands& commands, const CaseFormat& kind) const {
        return {*commandOf(commands.run),
                &kind,
                false,
                commandOf(commands.build),
                farLimits,
                folder(),
                parent_.path()};
    }

    TrialSetup setupFor(const QString& source, const CaseFormat& kind) const {
        return setupFor(*commandsForSource(source, kind.judge), kind);
    }

private:
    QTemporaryDir folder_;
    QTemporaryDir parent_;
};

}  // namespace gw
