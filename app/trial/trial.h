#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <chrono>
#include <optional>

#include "check/check.h"
#include "model/problem.h"
#include "words/message.h"

namespace gw {

/// A program to run without a shell. QProcess::splitCommand() turns a typed line into these.
struct Command {
    QString program;  ///< a path, or a name on PATH
    QStringList arguments;

    std::chrono::seconds timeLimit{5};  ///< for one input
};

struct TrialSetup {
    Command command;
    ProblemKind kind = ProblemKind::Robot;
    bool loop = false;  ///< robot and floor
};

enum class TrialVerdict : std::uint8_t {
    Passed,
    WrongAnswer,
    Crashed,
    Hung,
    EndlessOutput,
    DidNotStart,
    Cancelled
};

struct TrialResult {
    TrialVerdict verdict = TrialVerdict::Cancelled;
    Message headline;  ///< "Wrong answer"
    Message detail;    ///< a sentence or two
    int casesPassed = 0;

    // The rest describes the run that failed.

    /// The smallest failing case. Nothing where no one case is to blame.
    std::optional<Problem> problem;
    /// With WrongAnswer: the replay of `problem`'s answer and its fault, ready for the board.
    std::optional<Judgement> judgement;
    /// Each case passes alone, so `input` holds several, and `detail` says so.
    bool onlyInBatch = false;
    QByteArray input;        ///< exactly what the program was given
    QByteArray output;       ///< its first 2 MB; of endless output, the first 4 KB
    QByteArray errorOutput;  ///< its last 16 KB
};

}  // namespace gw
