#include "trial/trial.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QTemporaryDir>
#include <csignal>
#include <fstream>
#include <thread>

#include "document/background_job.h"
#include "problems/judge_cases.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "trial/source_commands.h"
#include "trial_support.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace gw {
namespace {

using namespace Qt::StringLiterals;
using testing::EndsWith;
using testing::HasSubstr;

TrialSetup contestant(const char* habit, const CaseFormat* kind = &robotFormat()) {
    const QString problem = QString::fromStdString(std::string(kind->key));
    return {.command = {QStringLiteral(CONTESTANT), {problem, QString::fromUtf8(habit)}},
            .format = kind,
            .limits = farLimits};
}

void expectFailsOnTwoByThree(const TrialResult& result, TrialVerdict verdict, const char* detail) {
    EXPECT_EQ(result.verdict, verdict);
    EXPECT_THAT(result.detail.english(), HasSubstr(detail));
    EXPECT_EQ(result.input.toStdString(), "1\n2 3 1 1\n");
    EXPECT_TRUE(result.problem == test::robotFrom({2, 3}, {1, 1}));
}

TEST(Trial, PassesARightProgramOnEveryProblem) {
    for (const CaseFormat* real : allFormats()) {
        const CaseFormat* kind = real == &coasterFormat() ? &smallCoaster() : real;
        const auto cases = static_cast<int>(TrialPlan(*kind, false).size());
        Progress progress;
        const TrialResult result = runTrial(contestant("right", kind), progress);
        ASSERT_EQ(result.verdict, TrialVerdict::Passed)
            << result.detail.english() << result.input.toStdString();
        EXPECT_EQ(result.casesPassed, cases);
        EXPECT_EQ(progress.fraction(), 1);
    }
}

TEST(Trial, AsksForLoopsWhenTold) {
    TrialSetup setup = contestant("loops");
    EXPECT_EQ(tried(setup).verdict, TrialVerdict::WrongAnswer);
    setup.loop = true;
    EXPECT_EQ(tried(setup).verdict, TrialVerdict::Passed);
}

TEST(Trial, TakesWindowsLineEnds) {
    EXPECT_EQ(tried(contestant("writes-crlf", &routeFormat())).verdict, TrialVerdict::Passed);
}

TEST(Trial, FindsTheSmallestStripThatWasForgotten) {
    const TrialResult result = tried(contestant("forgets-strips"));
    EXPECT_EQ(result.verdict, TrialVerdict::WrongAnswer);
    EXPECT_TRUE(result.problem == test::robotFrom({1, 4}, {1, 2}));
    EXPECT_EQ(result.input.toStdString(), "1\n1 4 1 2\n");
    EXPECT_EQ(result.output.toStdString(), "RR\n");
    ASSERT_TRUE(result.answered == Problems{*result.problem});
    const std::string output = result.output.toStdString();
    MemorySource source(output);
    const auto judgements =
        judgeAll(result.answered, source, {[](const Problem& problem) { return solve(problem).verdict(); }});
    EXPECT_EQ(judgements->at(0).replay.value().end(), (Cell{1, 4}));
    EXPECT_EQ(result.casesPassed, 11);
}

TEST(Trial, BlamesTheFirstCaseForALineAfterTheLast) {
    EXPECT_EQ(tried(contestant("chatters")).input.toStdString(), "1\n1 2 1 1\n");
}

TEST(Trial, GivesTheBatchWhenNoCaseFailsAlone) {
    const TrialResult result = tried(contestant("keeps-state"));
    EXPECT_EQ(result.verdict, TrialVerdict::WrongAnswer);
    EXPECT_THAT(result.input.toStdString(),
                testing::AllOf(testing::StartsWith("39\n"), EndsWith("\n2 3 1 1\n")));
    EXPECT_THAT(result.detail.english(), HasSubstr("case 39 fails"));
}

TEST(Trial, ReportsACrashWithTheEndOfItsStandardError) {
    const TrialResult result = tried(contestant("crashes"));
#ifdef Q_OS_WIN
    expectFailsOnTwoByThree(result, TrialVerdict::Crashed, "memory that is not its own");
#else
    expectFailsOnTwoByThree(result, TrialVerdict::Crashed, "signal 11");
#endif
    EXPECT_THAT(result.errorOutput.toStdString(), EndsWith("about to fall\n"));
    EXPECT_EQ(result.errorOutput.size(), 16 * 1'024);
    expectFailsOnTwoByThree(tried(contestant("gives-up")), TrialVerdict::Crashed, "exit code 3");
}

TEST(Trial, StopsEndlessOutput) {
    const TrialResult result = tried(contestant("floods"));
    expectFailsOnTwoByThree(result, TrialVerdict::EndlessOutput, "1,000,096 bytes");
    EXPECT_EQ(result.output, QByteArray(4'096, 'R'));
}

#ifdef Q_OS_WIN
// Elsewhere these are among the planted bugs.

TEST(Trial, StopsAProgramThatIsTooSlow) {
    TrialSetup setup = contestant("spins");
    setup.limits->time = std::chrono::seconds(1);
    expectFailsOnTwoByThree(tried(setup), TrialVerdict::TooSlow, "1,000 ms");
}

TEST(Trial, MeasuresTheProgramAndNotGridwalk) {
    const QByteArray ballast(150 << 20, 'R');
    const TrialResult result = tried(contestant("forgets-strips"));
    EXPECT_EQ(result.verdict, TrialVerdict::WrongAnswer);
    EXPECT_LT(result.mostTaken.value().megabytes, 100);
}

TEST(Trial, StopsAProgramThatTakesTooMuchMemory) {
    TrialSetup setup = contestant("hoards");
    setup.limits->megabytes = 256;
    expectFailsOnTwoByThree(tried(setup), TrialVerdict::TooMuchMemory, "256 MB");
}
#endif

TEST(Trial, NamesAProgramThatDoesNotStartAndUsesNoShell) {
    const QTemporaryDir folder;
    const QString trace = folder.filePath(u"trace"_s);
    for (const QString& program :
         {folder.filePath(u"missing"_s), folder.path(), QString(), u"echo > "_s + trace}) {
        const TrialResult result = tried({{program}, &robotFormat()});
        EXPECT_EQ(result.verdict, TrialVerdict::DidNotStart);
        EXPECT_THAT(result.detail.english(),
                    HasSubstr("“" + program.toStdString() + "” could not be started"));
        EXPECT_FALSE(result.problem);
    }
    EXPECT_FALSE(QFile::exists(trace));
}

TEST(JudgeLimits, AreEachJudgesWithItsAllowanceForTheLanguage) {
    for (const auto& [kind, line, seconds, megabytes] :
         {std::tuple{&robotFormat(), u"./sol"_s, 2, 512},
          {&robotFormat(), u"java Main"_s, 5, 1'040},
          {&robotFormat(), u"/usr/bin/python3.12 sol.py"_s, 8, 1'056},
          {&coasterFormat(), u"./pyramid"_s, 1, 256},
          {&coasterFormat(), u"./sol.py"_s, 5, 544},
          {&coasterFormat(), u"pypy3 sol.py"_s, 5, 640},
          {&routeFormat(), u"python3 sol.py"_s, 1, 512},
          {&kingFormat(), u"java Main"_s, 2, 1'024},
          {&floorFormat(), u"./sol"_s, 2, 512}}) {
        const Resources limits = limitsOf(kind->judge, *commandOf(line));
        EXPECT_EQ(limits.time.count(), seconds * 1'000) << kind->key << ' ' << line.toStdString();
        EXPECT_EQ(limits.megabytes, megabytes) << kind->key << ' ' << line.toStdString();
    }
}

using SourceCommandsTest = SourceTest;

TEST_F(SourceCommandsTest, JavaRunsTheClassThatHasMain) {
    const auto commandsFor = [&](const QString& name, const char* source) {
        const SourceCommands commands = *commandsForSource(write(name, source), routeFormat().judge);
        return QString(commands.build + u" & "_s + commands.run).remove(folder()).toStdString();
    };
    EXPECT_EQ(
        commandsFor(
            u"sol.java"_s,
            "class Cell {}\nclass Solution {\n  class Inner {}\n  static void main() {}\n}\nclass Z {}"),
        "javac -encoding UTF-8 -d . /sol.java & java -Xss512m -cp . Solution");
    EXPECT_THAT(
        commandsFor(u"Main.java"_s, "package 백준.gold;\r\npublic class Main { static void main() {} }"),
        EndsWith(" . 백준.gold.Main"));
}

#ifndef Q_OS_WIN  // Wine comes with no Python and no compiler
TEST_F(SourceCommandsTest, APythonFileIsRunAsItIs) {
    const TrialSetup setup =
        setupFor(write(u"my sol.py"_s, "for _ in range(int(input())): print('IMPOSSIBLE')"), robotFormat());
    EXPECT_FALSE(setup.build);
    const TrialResult result = tried(setup);
    EXPECT_EQ(result.verdict, TrialVerdict::WrongAnswer);
    EXPECT_EQ(result.output.toStdString(), "IMPOSSIBLE\n");
}

TEST_F(SourceCommandsTest, OnlyAJudgeThatDefinesOnlineJudgeDoesSo) {
    const QString source =
        write(u"sol.cpp"_s, "int main() {\n#ifdef ONLINE_JUDGE\nreturn 7;\n#endif\nreturn 8; }");
    for (const CaseFormat* kind : allFormats()) {
        EXPECT_THAT(tried(setupFor(source, *kind)).detail.english(),
                    HasSubstr(kind == &routeFormat() ? "code 8" : "code 7"));
    }
}

#endif

TEST_F(SourceCommandsTest, FilledInCommandsFollowTheJudgeAndNoneKeepsTheSharedFolder) {
    const QString source = write(u"sol.cpp"_s, "");
    const QString java = write(u"17145.java"_s, "public class Main {}");
    const Judge& judge = routeFormat().judge;
    const auto renew = [&](const QString& build, const QString& run) {
        return renewed({build, run}, judge, u"/cache"_s);
    };
    const SourceCommands forRobot = *commandsForSource(source, robotFormat().judge);
    EXPECT_TRUE(renew(forRobot.build, forRobot.run) == commandsForSource(source, judge));
    EXPECT_TRUE(renew(u"g++ -O2 -std=gnu++20 %1 -o /cache/sol"_s.arg(source), u"/cache/sol"_s) ==
                commandsForSource(source, judge));
    EXPECT_TRUE(renew(u"javac -d /cache "_s + java, u"java -cp /cache Main"_s) ==
                commandsForSource(java, judge));
    EXPECT_TRUE(renew({}, u"java -Xss512m "_s + java) == commandsForSource(java, judge));
    EXPECT_TRUE(renew(u"g++ /gone.cpp -o /cache/gone"_s, u"/cache/gone"_s) == SourceCommands());
    const SourceCommands own{u"clang++ "_s + source, u"./a.out"_s};
    EXPECT_TRUE(renew(own.build, own.run) == own);
}

/// For programs that leave a child and a grandchild behind on every run.
class TrialWithChildren : public testing::Test {
protected:
    TrialSetup parent(const char* habit) const {
        TrialSetup setup = contestant(habit);
        setup.command.arguments << folder_.filePath(u"ids"_s);
        setup.parentFolder = folder_.filePath(u"tests"_s);
        return setup;
    }

    bool hasNoPrivateFolder() const { return QDir(folder_.filePath(u"tests"_s)).isEmpty(); }

    std::vector<pid_t> processIds() const {
        std::ifstream file(folder_.filePath(u"ids"_s).toStdString());
        return {std::istream_iterator<pid_t>(file), {}};
    }

    template <typename Condition>
    static bool soon(const Condition& holds) {
        for (const QDeadlineTimer deadline(std::chrono::seconds(20)); !holds() && !deadline.hasExpired();) {
            QThread::msleep(5);
        }
        return holds();
    }

    bool hasStarted() const {
        return soon([&] { return processIds().size() >= 3; });
    }

    /// An orphan stays a zombie until the system collects it, which some containers never do.
    static bool isRunning(pid_t id) {
#ifdef Q_OS_WIN
        const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id));
        const bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
        CloseHandle(process);
        return running;
#else
        std::string status;
        std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), status);
        return ::kill(id, 0) == 0 && status.find(") Z") == std::string::npos;
#endif
    }

    bool noneIsLeft() const {
        return hasStarted() && soon([&] { return std::ranges::none_of(processIds(), isRunning); }) &&
               hasNoPrivateFolder();
    }

private:
    QTemporaryDir folder_;
};

TEST_F(TrialWithChildren, NoneIsLeftAfterAnAnswer) {
    EXPECT_EQ(tried(parent("forgets-strips")).verdict, TrialVerdict::WrongAnswer);
    EXPECT_TRUE(noneIsLeft());
}

TEST_F(TrialWithChildren, NoneIsLeftAfterAHang) {
    TrialSetup setup = parent("hangs");
    setup.limits->time = std::chrono::seconds(2);
    expectFailsOnTwoByThree(tried(setup), TrialVerdict::Hung, "more than its 2,000 ms");
    EXPECT_TRUE(noneIsLeft());
}

TEST_F(TrialWithChildren, NoneIsLeftAfterCancelling) {
    TrialResult result{.verdict = TrialVerdict::Passed};
    BackgroundJob trial;
    trial.start([setup = parent("hangs")](Progress& progress) { return Result(runTrial(setup, progress)); },
                [&](const Result<TrialResult>& given) { result = *given; });
    ASSERT_TRUE(hasStarted());
    EXPECT_TRUE(std::ranges::all_of(processIds(), isRunning));
    trial.interrupt();
    ASSERT_TRUE(trial.finishWithin(std::chrono::minutes(1)));
    EXPECT_EQ(result.verdict, TrialVerdict::Cancelled);
    EXPECT_FALSE(result.problem);
    EXPECT_TRUE(noneIsLeft());
}

#ifndef Q_OS_WIN
TEST_F(TrialWithChildren, NoneIsLeftAfterGridwalkIsTerminated) {
    const auto terminateMidway = [this] {
        const std::jthread terminator([this] { ::kill(::getpid(), hasStarted() ? SIGTERM : SIGKILL); });
        tried(parent("hangs"));
    };
    EXPECT_EXIT(terminateMidway(), testing::KilledBySignal(SIGTERM), "");
    EXPECT_TRUE(soon([this] { return hasNoPrivateFolder(); }));
    EXPECT_TRUE(noneIsLeft());
}

#endif

TEST_F(TrialWithChildren, NoneIsLeftAndNoSignalComesAfterDestruction) {
    bool signalled = false;
    {
        BackgroundJob trial;
        trial.start(
            [setup = parent("hangs")](Progress& progress) { return Result(runTrial(setup, progress)); },
            [&](const Result<TrialResult>&) { signalled = true; });
        ASSERT_TRUE(hasStarted());
    }
    QCoreApplication::processEvents();
    EXPECT_FALSE(signalled);
    EXPECT_TRUE(noneIsLeft());
}

}  // namespace
}  // namespace gw

int main(int count, char** arguments) {
    testing::InitGoogleTest(&count, arguments);
    const QCoreApplication application(count, arguments);
    return RUN_ALL_TESTS();
}
