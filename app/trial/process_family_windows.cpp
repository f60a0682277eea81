#include "trial/process_family.h"

#ifdef Q_OS_WIN

// clang-format off
#include <windows.h>
#include <psapi.h>
#include <winternl.h>
// clang-format on

#include <QDeadlineTimer>
#include <QDir>
#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

// Not QProcess, which hears of an exit on a thread of the system's, and may have been destroyed by then.

namespace gw {
namespace {

std::wstring nativePath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdWString();
}

/// A file for the program to inherit.
struct Stream {
    Stream(const QString& path, DWORD access, DWORD disposition) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        handle = CreateFileW(nativePath(path).c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited, disposition,
                             0, nullptr);
    }
    ~Stream() { CloseHandle(handle); }
    Q_DISABLE_COPY_MOVE(Stream)

    HANDLE handle;
};

/// As the C library takes it apart again: backslashes are doubled only before a quote.
QString commandLineOf(const Invocation& command) {
    QString line = u'"' + QDir::toNativeSeparators(command.program) + u'"';
    for (const QString& word : command.arguments) {
        const bool isQuoted = word.isEmpty() || word.contains(u' ') || word.contains(u'\t');
        line += QLatin1StringView(isQuoted ? " \"" : " ");
        qsizetype backslashes = 0;
        for (const QChar letter : word) {
            line += QString(letter == u'"' ? backslashes + 1 : 0, u'\\') + letter;
            backslashes = letter == u'\\' ? backslashes + 1 : 0;
        }
        line += isQuoted ? QString(backslashes, u'\\') + u'"' : QString();
    }
    return line;
}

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

    const Stream input(launch.inputFile, GENERIC_READ, OPEN_EXISTING);
    const Stream output(launch.outputFile, GENERIC_WRITE, CREATE_ALWAYS);
    const Stream errors(launch.errorFile, GENERIC_WRITE, CREATE_ALWAYS);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = input.handle,
                         .hStdOutput = output.handle,
                         .hStdError = errors.handle};
    std::wstring line = commandLineOf(launch.command).toStdWString();
    std::wstring environment =
        (launch.environment.toStringList().join(QChar::Null) + QChar(QChar::Null)).toStdWString();
    // It waits until it is in the job, so that all that it takes and starts is counted.
    PROCESS_INFORMATION started{};
    if (std::ranges::count(std::array{input.handle, output.handle, errors.handle}, INVALID_HANDLE_VALUE) >
            0 ||
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT, environment.data(),
                       nativePath(launch.folder).c_str(), &startup, &started) == 0) {
        return qt_error_string();
    }
    leader_ = started.hProcess;
    std::optional<QString> failure;
    if (AssignProcessToJobObject(job_, leader_) == 0) {
        failure = qt_error_string();
        TerminateProcess(leader_, 1);
    }
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return failure;
}

const ProcessFamily::State& ProcessFamily::look() {
    if (DWORD code = 0; WaitForSingleObject(leader_, static_cast<DWORD>(moment.count())) == WAIT_OBJECT_0 &&
                        GetExitCodeProcess(leader_, &code) != 0) {
        const bool isException = code >= 0x8000'0000 && code < 0xd000'0000;
        state_.exit = Exit{isException, static_cast<int>(code)};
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
