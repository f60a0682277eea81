#include "trial/process_family.h"

#ifndef Q_OS_WIN

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QDir>
#include <QFile>
#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

// Not QProcess, which collects a child's exit itself and drops the account of what the child took.

namespace gw {
namespace {

using namespace Qt::StringLiterals;

std::atomic<pid_t> runningGroup = 0;

void killGroup(pid_t leader) {
    if (leader > 1) {  // 0 and 1 would name our own group and every process
        ::kill(-leader, SIGKILL);
    }
}

void endWithGridwalk(int number) {
    killGroup(runningGroup);
    std::signal(number, SIG_DFL);
    ::kill(::getpid(), number);
}

int megabytesOf(qint64 kilobytes) {
    return static_cast<int>((kilobytes + 1'023) / 1'024);
}

Resources resourcesOf(const rusage& usage) {
    using namespace std::chrono;
    const auto time = seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
#ifdef Q_OS_DARWIN
    return {ceil<milliseconds>(time), megabytesOf(usage.ru_maxrss / 1'024)};
#else
    return {ceil<milliseconds>(time), megabytesOf(usage.ru_maxrss)};
#endif
}

/// Strings as exec takes them. They are made before the fork, after which nothing may be allocated.
class NativeStrings {
public:
    explicit NativeStrings(const QStringList& strings) {
        for (const QString& string : strings) {
            pointers_.push_back(bytes_.emplace_back(QFile::encodeName(string)).data());
        }
        pointers_.push_back(nullptr);
    }
    char* const* list() const { return pointers_.data(); }

private:
    QByteArrayList bytes_;
    std::vector<char*> pointers_;
};

bool redirect(int stream, const char* path, int flags) {
    const int file = ::open(path, flags, 0600);
    return file == stream || (file >= 0 && ::dup2(file, stream) >= 0 && ::close(file) == 0);
}

template <typename Resource>
void limitTo(Resource resource, int megabytes) {
    if (rlimit limit{}; ::getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = std::min(static_cast<rlim_t>(megabytes) << 20U, limit.rlim_max);
        ::setrlimit(resource, &limit);
    }
}

/// In the child of a fork.
void confine(const Launch& launch) {
    ::setsid();
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_DFL);
#ifdef Q_OS_LINUX
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);  // should Gridwalk itself be killed
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that orphans stay in sight
    // Should the machine have less memory to spare than the limit, the system ends this program first.
    if (const int score = ::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC); score >= 0) {
        [[maybe_unused]] const ssize_t written = ::write(score, "1000", 4);
    }
#endif
    if (launch.stackMegabytes > 0) {
        limitTo(RLIMIT_STACK, launch.stackMegabytes);
    }
    limitTo(RLIMIT_FSIZE, launch.megabytes);  // its standard error is a file too
    limitTo(RLIMIT_CORE, 0);
}

/// What the child tells before it turns into the program, and again if it could not.
struct ChildsWord {
    int megabytes = 0;
    int error = 0;
};

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The fields of a `stat` file from the state on. The name before them may hold anything.
QByteArrayList statOf(const QString& folder) {
    const QByteArray line = contentOf(folder + u"/stat"_s);
    return line.mid(line.lastIndexOf(')') + 2).split(' ');
}

/// Adds up a live process and its descendants. Without Linux's /proc it finds nothing.
ProcessFamily::State sampleOf(pid_t leader) {
    constexpr int firstTimeField = 11;  // user and system ticks, of itself and of the children it waited for
    qint64 ticks = 0;
    qint64 kilobytes = 0;
    int threads = 0;
    int sleepers = 0;
    for (QByteArrayList ids{QByteArray::number(leader)}; !ids.isEmpty();) {
        const QString process = u"/proc/"_s + QString::fromLatin1(ids.takeLast());
        for (const QByteArray& field : statOf(process).mid(firstTimeField, 4)) {
            ticks += field.toLongLong();
        }
        const QByteArray status = contentOf(process + u"/status"_s);
        if (const qsizetype peak = status.indexOf("\nVmHWM:"); peak >= 0) {
            kilobytes += status.mid(peak).simplified().split(' ').value(1).toLongLong();
        }
        const QDir tasks(process + u"/task"_s);
        for (const QString& thread : tasks.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)) {
            const QByteArray state = statOf(tasks.filePath(thread)).value(0);
            ++threads;
            sleepers += state == "R" || state == "D" ? 0 : 1;
            ids += contentOf(tasks.filePath(thread + u"/children"_s)).split(' ');
            ids.removeAll(QByteArray());
        }
    }
    return {{std::chrono::milliseconds(ticks * 1'000 / ::sysconf(_SC_CLK_TCK)), megabytesOf(kilobytes)},
            threads > 0 && sleepers == threads};
}

QString textOfError(int number) {
    return QString::fromLocal8Bit(std::generic_category().message(number).c_str());
}

}  // namespace

std::optional<QString> ProcessFamily::start(const Launch& launch) {
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        if (std::signal(number, endWithGridwalk) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
    const NativeStrings words(QStringList{launch.command.program} + launch.command.arguments);
    const NativeStrings environment(launch.environment.toStringList());
    const NativeStrings paths({launch.inputFile, launch.outputFile, launch.errorFile, launch.folder});
    std::array<int, 2> channel{};
    if (::pipe(channel.data()) != 0) {
        return textOfError(errno);
    }
    for (const int end : channel) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }

    const pid_t child = ::fork();
    ChildsWord word{.error = child < 0 ? errno : 0};
    if (child == 0) {
        confine(launch);
        constexpr int anew = O_WRONLY | O_CREAT | O_TRUNC;
        if (rusage usage{}; redirect(STDIN_FILENO, paths.list()[0], O_RDONLY) &&
                            redirect(STDOUT_FILENO, paths.list()[1], anew) &&
                            redirect(STDERR_FILENO, paths.list()[2], anew) && ::chdir(paths.list()[3]) == 0 &&
                            ::getrusage(RUSAGE_SELF, &usage) == 0) {
            word.megabytes = resourcesOf(usage).megabytes;
            if (::write(channel[1], &word, sizeof word) > 0) {
                ::execve(words.list()[0], words.list(), environment.list());
            }
        }
        word.error = errno;
        ::_exit(::write(channel[1], &word, sizeof word) > 0 ? 127 : 126);
    }
    runningGroup = leader_ = std::max(child, 0);
    ::close(channel[1]);
    for (ssize_t size = 1; size > 0 || (size < 0 && errno == EINTR);) {
        size = ::read(channel[0], &word, sizeof word);
    }
    ::close(channel[0]);
    if (word.error != 0) {
        return textOfError(word.error);
    }
    inheritedMegabytes_ = word.megabytes;
    state_.taken = sampleOf(leader_).taken;
    return std::nullopt;
}

const ProcessFamily::State& ProcessFamily::look() {
    std::this_thread::sleep_for(moment);
    int status = 0;
    rusage usage{};
    if (::wait4(leader_, &status, WNOHANG, &usage) == 0) {
        const State now = sampleOf(leader_);
        state_.taken.raiseTo(now.taken);
        state_.asleep = now.asleep;
        return state_;
    }
    // The system's peak is the greater of the program's and that of the copy of Gridwalk before it. Unless
    // it is clearly above the copy's, the last sample of the program's own stands.
    constexpr int doubtfulMegabytes = 4;
    const Resources account = resourcesOf(usage);
    state_.taken.raiseTo(
        {account.time, account.megabytes > inheritedMegabytes_ + doubtfulMegabytes ? account.megabytes : 0});
    state_.exit = Exit{.code = WEXITSTATUS(status)};
    if (WIFSIGNALED(status)) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): one trial at a time
        state_.exit = Exit{true, WTERMSIG(status), QString::fromLocal8Bit(::strsignal(WTERMSIG(status)))};
    }
    return state_;
}

void ProcessFamily::end() {
    const pid_t leader = std::exchange(leader_, 0);
    killGroup(leader);
    runningGroup = 0;
    while (leader > 0 && !state_.exit && ::waitpid(leader, nullptr, 0) < 0 && errno == EINTR) {
    }
}

}  // namespace gw

#endif
