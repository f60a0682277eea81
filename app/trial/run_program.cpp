#include "trial/run_program.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#include <cstring>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gw {
namespace {

using Ending = ProgramRun::Ending;

constexpr qsizetype keptErrorBytes = 16 * 1'024;
constexpr std::chrono::milliseconds watchInterval{5};

#ifdef Q_OS_UNIX
void giveOwnGroup(QProcess& process) {
    process.setChildProcessModifier([] {
        ::setsid();
#ifdef Q_OS_LINUX
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);  // should Gridwalk itself be killed
#endif
    });
}

void killGroup(qint64 leader) {
    if (leader > 1) {  // 0 and 1 would name our own group and every process
        ::kill(-static_cast<pid_t>(leader), SIGKILL);
    }
}

QString nameOfSignal(int number) {
    return QString::fromLocal8Bit(::strsignal(number));  // NOLINT(concurrency-mt-unsafe): one trial at a time
}
#else
void giveOwnGroup(QProcess&) {}
void killGroup(qint64) {}
QString nameOfSignal(int) {
    return {};
}
#endif

}  // namespace

ProgramRun runProgram(const Command& command, const QByteArray& input, qsizetype outputLimit,
                      const Progress& progress) {
    ProgramRun run;
    QProcess process;
    giveOwnGroup(process);

    process.start(command.program, command.arguments);
    if (!process.waitForStarted()) {
        // Qt puts the name of the system call before the cause.
        return {.ending = Ending::DidNotStart,
                .systemMessage = process.errorString().section(QStringLiteral(": "), -1)};
    }
    const qint64 leader = process.processId();
    const QDeadlineTimer deadline(command.timeLimit);
    QEventLoop loop;
    const auto watch = [&] {
        run.output += process.readAllStandardOutput();
        run.errorOutput = (run.errorOutput + process.readAllStandardError()).right(keptErrorBytes);
        if (progress.cancelled()) {
            run.ending = Ending::Cancelled;
        } else if (run.output.size() > outputLimit) {
            run.ending = Ending::TooMuchOutput;
        } else if (process.state() == QProcess::NotRunning) {
            run.ending = process.exitStatus() == QProcess::CrashExit ? Ending::Killed : Ending::Exited;
        } else if (deadline.hasExpired()) {
            run.ending = Ending::OutOfTime;
        } else {
            return;
        }
        process.disconnect(&loop);
        loop.quit();
    };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, watch);
    QObject::connect(&process, &QProcess::readyReadStandardOutput, &loop, watch);
    QObject::connect(&process, &QProcess::readyReadStandardError, &loop, watch);
    QObject::connect(&process, &QProcess::finished, &loop, watch);
    timer.start(watchInterval);
    process.write(input);
    process.closeWriteChannel();
    loop.exec();

    killGroup(leader);
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
    }
    run.output.truncate(outputLimit);
    run.code = process.exitCode();
    if (run.ending == Ending::Killed) {
        run.systemMessage = nameOfSignal(run.code);
    }
    return run;
}

}  // namespace gw
