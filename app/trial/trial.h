#pragma once

#include <QByteArray>
#include <QDir>
#include <QString>
#include <QStringList>
#include <algorithm>
#include <chrono>
#include <optional>

#include "problems/problems.h"

namespace gw {

/// A program to run without a shell. QProcess::splitCommand() turns a typed line into these.
struct Invocation {
    QString program;  ///< a path, or a name on PATH
    QStringList arguments;
};

/// What one run takes, or may take.
struct Resources {
    std::chrono::milliseconds time{0};  ///< of the processor
    int megabytes = 0;                  ///< resident at the peak, rounded up

    void raiseTo(const Resources& other) {
        time = std::max(time, other.time);
        megabytes = std::max(megabytes, other.megabytes);
    }

    friend bool operator==(const Resources&, const Resources&) = default;
};

struct TrialSetup {
    Invocation command;
    const CaseFormat* format = nullptr;
    bool loop = false;
    std::optional<Invocation> build;          ///< is run once, first
    std::optional<Resources> limits;          ///< for one input, in place of the judge's
    QString typedIn = QDir::currentPath();    ///< the folder that the commands' relative paths start from
    QString parentFolder = QDir::tempPath();  ///< where the private folder is made
};

/// The judge's limits, with its allowance for the language that the command runs.
Resources limitsOf(const Judge& judge, const Invocation& command);

enum class TrialVerdict : std::uint8_t {
    Passed,
    WrongAnswer,
    Crashed,
    TooSlow,
    Hung,
    TooMuchMemory,
    EndlessOutput,
    DidNotStart,
    DidNotCompile,
    Cancelled
};

struct TrialResult {
    TrialVerdict verdict = TrialVerdict::Cancelled;
    Message headline;  ///< "Wrong answer"
    Message detail;    ///< a sentence or two
    int casesPassed = 0;
    Resources limits;
    std::optional<Resources> mostTaken;  ///< by any one run; nothing if the program never ran

    // The rest describes the run that failed.

    /// The smallest failing case. Nothing where no one case is to blame.
    std::optional<Problem> problem;
    /// With WrongAnswer: all the cases of `input`, which `output` answers whole.
    Problems answered;
    QByteArray input;        ///< exactly what the program was given: several cases, where each passes alone
    QByteArray output;       ///< whole if it is wrong, else its first 2 MB; of endless output, the first 4 KB
    QByteArray errorOutput;  ///< its last 16 KB
};

/// Tries a user's program on a TrialPlan until a case fails. It blocks. Cancelling kills the program and all
/// that it started, within a few milliseconds.
TrialResult runTrial(const TrialSetup& setup, Progress& progress);

}  // namespace gw
