#include "trial/process_family.h"

#ifdef Q_OS_WIN

#include <windows.h>

#include <utility>

namespace gw {

std::optional<QString> ProcessFamily::start(const Launch& launch) {
    job_ = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    process_.setWorkingDirectory(launch.folder);
    process_.setProcessEnvironment(launch.environment);
    process_.setStandardInputFile(launch.inputFile);
    process_.setStandardOutputFile(launch.outputFile);
    process_.setStandardErrorFile(launch.errorFile);
    // It waits until it is in the job, so that all that it takes and starts is counted.
    PROCESS_INFORMATION* started = nullptr;
    process_.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process_.start(launch.command.program, launch.command.arguments);
    process_.setCreateProcessArgumentsModifier({});
    if (!process_.waitForStarted()) {
        // Qt puts its own words before the cause.
        return process_.errorString().section(QStringLiteral(": "), -1);
    }
    AssignProcessToJobObject(job_, started->hProcess);
    ResumeThread(started->hThread);
    return std::nullopt;
}

const ProcessFamily::State& ProcessFamily::look() {
    if (process_.waitForFinished(static_cast<int>(moment.count())) ||
        process_.state() == QProcess::NotRunning) {
        state_.exit = Exit{process_.exitStatus() == QProcess::CrashExit, process_.exitCode()};
    }
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times{};
    QueryInformationJobObject(job_, JobObjectBasicAccountingInformation, &times, sizeof times, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION memory{};
    QueryInformationJobObject(job_, JobObjectExtendedLimitInformation, &memory, sizeof memory, nullptr);
    constexpr LONGLONG ticksInAMillisecond = 10'000;
    state_.taken = {
        std::chrono::milliseconds((times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart) /
                                  ticksInAMillisecond),
        static_cast<int>((memory.PeakJobMemoryUsed + 0xf'ffff) >> 20U)};
    return state_;
}

void ProcessFamily::end() {
    if (job_ != nullptr) {
        CloseHandle(std::exchange(job_, nullptr));
        process_.kill();
        process_.waitForFinished();
    }
}

}  // namespace gw

#endif
