#include "trial/run_program.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>
#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "trial/process_family.h"
#include "trial/toolchains.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;
using Ending = ProgramRun::Ending;

constexpr qsizetype keptErrorBytes = 16 * 1'024;

/// Stops a program that takes no processor time. Waiting for a busy processor is not sleep.
class HangWatch {
public:
    explicit HangWatch(std::chrono::milliseconds limit) : limit_(limit) {}

    bool isOverdue(bool asleep) {
        // A long gap between two looks means that Gridwalk was held up, and says nothing of the program.
        const Clock::time_point now = Clock::now();
        const auto gap =
            std::min<Clock::duration>(now - std::exchange(lastLook_, now), std::chrono::milliseconds(50));
        watched_ += gap;
        slept_ += asleep ? gap : Clock::duration::zero();
        return slept_ > limit_ || watched_ > (10 * limit_) + std::chrono::seconds(10);
    }

private:
    using Clock = std::chrono::steady_clock;

    std::chrono::milliseconds limit_;
    Clock::time_point lastLook_ = Clock::now();
    Clock::duration watched_{0};
    Clock::duration slept_{0};
};

ProgramRun watched(const Launch& launch, const RunLimits& limits, const Progress& progress) {
    ProcessFamily family;
    if (const std::optional<QString> cause = family.start(launch)) {
        return {.ending = Ending::DidNotStart, .systemMessage = *cause};
    }
    for (HangWatch hang(limits.resources.time);;) {
        const ProcessFamily::State& state = family.look();
        ProgramRun run{.taken = state.taken};
        if (progress.cancelled()) {
            run.ending = Ending::Cancelled;
        } else if (QFileInfo(launch.outputFile).size() > limits.outputBytes) {
            run.ending = Ending::TooMuchOutput;
        } else if (state.taken.megabytes > limits.resources.megabytes) {
            run.ending = Ending::TooMuchMemory;
        } else if (state.taken.time > limits.resources.time) {
            run.ending = Ending::TooSlow;
        } else if (state.exit) {
            run.ending = state.exit->killed ? Ending::Killed : Ending::Exited;
            run.code = state.exit->code;
            run.systemMessage = state.exit->signalName;
        } else if (hang.isOverdue(state.asleep)) {
            run.ending = Ending::Hung;
        } else {
            continue;
        }
        return run;
    }
}

/// On Windows, many programs write in the system's code page. The first part tells, as the last may begin
/// inside a letter.
void convertErrorsToUtf8(ProgramRun& run) {
    QStringDecoder decoder(QStringDecoder::Utf8);
    if (const QString decoded = decoder(run.firstErrors); decoder.hasError()) {
        run.firstErrors = QString::fromLocal8Bit(run.firstErrors).toUtf8();
        run.errorOutput = QString::fromLocal8Bit(run.errorOutput).toUtf8();
    }
}

}  // namespace

ProgramRun runProgram(const Invocation& command, const PrivateFolder& folder, const QByteArray& input,
                      const RunLimits& limits, const Progress& progress) {
    const QProcessEnvironment environment = withToolchainsOnPath(folder.environment(), command.program);
    const QString program = QDir::fromNativeSeparators(command.program).contains(u'/')
                                ? command.program
                                : programOnPath(command.program, environment);
    if (program.isEmpty()) {
        return {.ending = Ending::NotOnPath};
    }
    // Files, as on a judge: fast readers ask for the input's size, or map it.
    const Launch launch{
        {program, command.arguments}, folder.workingFolder(),      environment,
        folder.ownFile(u"stdin"_s),   folder.ownFile(u"stdout"_s), folder.ownFile(u"stderr"_s),
        limits.resources.megabytes,   limits.stackMegabytes};
    if (QFile file(launch.inputFile);
        !file.open(QIODevice::WriteOnly) || file.write(input) != input.size() || !file.flush()) {
        return {.ending = Ending::DidNotStart, .systemMessage = file.errorString()};
    }
    ProgramRun run = watched(launch, limits, progress);
    if (QFile file(launch.outputFile); file.open(QIODevice::ReadOnly)) {
        run.output = file.read(std::min<qint64>(file.size(), limits.outputBytes));
    }
    if (QFile file(launch.errorFile); file.open(QIODevice::ReadOnly)) {
        run.firstErrors = file.read(keptErrorBytes);
        file.seek(std::max<qint64>(0, file.size() - keptErrorBytes));
        run.errorOutput = file.read(keptErrorBytes);
        convertErrorsToUtf8(run);
    }
#ifdef Q_OS_WIN
    // Where there is no Python, Windows has a `python` of its own, which ends with this code.
    if (constexpr int notFound = 9'009; run.code == notFound && adviceOnMissing(command.program)) {
        run.ending = Ending::NotOnPath;
    }
#endif
    // Some file systems write a file to the disk when it is emptied and filled again.
    for (const QString& path : {launch.inputFile, launch.outputFile, launch.errorFile}) {
        QFile::remove(path);
    }
    return run;
}

}  // namespace gw
