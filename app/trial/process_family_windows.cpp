#include "trial/process_family.h"

#ifdef Q_OS_WIN

// clang-format off
#include <windows.h>
#include <psapi.h>
#include <winternl.h>
// clang-format on

#include <QDeadlineTimer>
#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace gw {
namespace {

Resources resourcesOf(LONGLONG ticks, SIZE_T bytes) {
    constexpr LONGLONG ticksInAMillisecond = 10'000;
    return {std::chrono::milliseconds(ticks / ticksInAMillisecond),
            static_cast<int>((bytes + 0xf'ffff) >> 20U)};
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accountOf(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account, nullptr);
    return account;
}

std::vector<ULONG_PTR> membersOf(HANDLE job) {
    // A JOBOBJECT_BASIC_PROCESS_ID_LIST with room for its list.
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, 1'024> ids;
    } members{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
    return {members.ids.begin(), members.ids.begin() + members.listed};
}

/// A SYSTEM_PROCESS_INFORMATION for each process of the computer, each followed by its threads.
QByteArray everyProcess() {
    constexpr auto tooShort = static_cast<NTSTATUS>(0xc000'0004);
    QByteArray list;
    NTSTATUS status = tooShort;
    for (ULONG size = 1U << 20U; status == tooShort; size *= 2) {
        list.resize(size);
        status = NtQuerySystemInformation(SystemProcessInformation, list.data(), size, nullptr);
    }
    return NT_SUCCESS(status) ? list : QByteArray();
}

/// Neither one that is too young to have a name, nor the host of a console, which the system adds to the job.
bool isAtWork(const SYSTEM_PROCESS_INFORMATION& process) {
    const QStringView name(process.ImageName.Buffer, process.ImageName.Length / 2);
    return !name.isEmpty() && name.compare(u"conhost.exe", Qt::CaseInsensitive) != 0;
}

/// Adds up the live members of a job. The job's own peak is of committed memory, which counts arrays that are
/// never touched and the whole of Java's first heap. A judge counts what is resident.
ProcessFamily::State sampleOf(HANDLE job) {
    const std::vector<ULONG_PTR> members = membersOf(job);
    const QByteArray list = everyProcess();
    LONGLONG ticks = 0;
    SIZE_T bytes = 0;
    bool asleep = !members.empty() && !list.isEmpty();
    for (qsizetype at = 0; at < list.size();) {
        const auto* process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(list.constData() + at);
        if (isAtWork(*process) &&
            std::ranges::count(members, reinterpret_cast<ULONG_PTR>(process->UniqueProcessId)) > 0) {
            ticks += process->UserTime.QuadPart + process->KernelTime.QuadPart;
            bytes += process->VirtualMemoryCounters.PeakWorkingSetSize;
            const std::span threads(reinterpret_cast<const SYSTEM_THREADS*>(process + 1),
                                    process->NumberOfThreads);
            asleep = asleep && std::ranges::all_of(threads, [](const SYSTEM_THREADS& thread) {
                         return thread.State == StateWait;
                     });
        }
        at = process->NextEntryOffset == 0 ? list.size() : at + process->NextEntryOffset;
    }
    return {resourcesOf(ticks, bytes), asleep};
}

}  // namespace

std::optional<QString> ProcessFamily::start(const Launch& launch) {
    // Neither a crash nor a missing DLL may put up a dialog and wait. The program inherits the mode.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    job_ = CreateJobObjectW(nullptr, nullptr);
    if (SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0) {
        return qt_error_string();
    }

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
    // Qt closes its own handle at the exit, and the last peak is read after that.
    leader_ = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, started->dwProcessId);
    if (AssignProcessToJobObject(job_, started->hProcess) == 0) {
        return qt_error_string();
    }
    ResumeThread(started->hThread);
    return std::nullopt;
}

const ProcessFamily::State& ProcessFamily::look() {
    if (process_.waitForFinished(static_cast<int>(moment.count())) ||
        process_.state() == QProcess::NotRunning) {
        state_.exit = Exit{process_.exitStatus() == QProcess::CrashExit, process_.exitCode()};
    }
    const State now = sampleOf(job_);
    state_.taken.raiseTo(now.taken);
    state_.asleep = now.asleep;
    // These hold what has ended too.
    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = accountOf(job_);
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(leader_, &memory, sizeof memory);
    state_.taken.raiseTo(resourcesOf(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart,
                                     memory.PeakWorkingSetSize));
    return state_;
}

void ProcessFamily::end() {
    if (job_ == nullptr) {
        return;
    }
    TerminateJobObject(job_, 1);
    process_.kill();
    process_.waitForFinished();
    // Until the last one has gone, its files cannot be removed.
    for (const QDeadlineTimer deadline(5'000);
         accountOf(job_).ActiveProcesses > 0 && !deadline.hasExpired();) {
        Sleep(1);
    }
    CloseHandle(std::exchange(job_, nullptr));
    if (leader_ != nullptr) {
        CloseHandle(std::exchange(leader_, nullptr));
    }
}

}  // namespace gw

#endif
