#pragma once

#include "model/progress.h"
#include "trial/private_folder.h"
#include "trial/trial.h"

namespace gw {

struct RunLimits {
    Resources resources;
    int stackMegabytes = 0;  ///< 0 leaves it as it is
    qsizetype outputBytes = 0;
};

struct ProgramRun {
    enum class Ending : std::uint8_t {
        Exited,
        Killed,
        TooSlow,
        Hung,
        TooMuchMemory,
        TooMuchOutput,
        NotOnPath,
        DidNotStart,
        Cancelled
    };

    Ending ending = Ending::Exited;
    int code = 0;           ///< the exit code, or the signal that killed it
    QString systemMessage;  ///< the signal's name, or why it did not start
    Resources taken;
    QByteArray output;       ///< up to the limit
    QByteArray errorOutput;  ///< its last 16 KB
    QByteArray firstErrors;  ///< its first 16 KB, which matter most from a compiler
};

/// Runs the command once in the folder, and waits. The program and all that it starts are one
/// ProcessFamily, which is killed as soon as it passes a limit, and however else the run ends.
ProgramRun runProgram(const Invocation& command, const PrivateFolder& folder, const QByteArray& input,
                      const RunLimits& limits, const Progress& progress);

}  // namespace gw
