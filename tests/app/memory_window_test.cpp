#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QTest>
#include <QThreadPool>
#include <fstream>
#include <string>

#include "document/background_job.h"
#include "model/size_limits.h"
#include "storage/saved_file.h"
#include "support/every_problem.h"
#include "support/window_test.h"
#include "window/commands/file_commands.h"
#include "window/settings/left_behind.h"

namespace gw::test {
namespace {

/// While it lives, the process may take only this much more memory than it has now.
class MemoryCap {
public:
    explicit MemoryCap(Count moreBytes) {
        getrlimit(RLIMIT_DATA, &before_);
        std::ifstream status("/proc/self/status");
        std::string word;
        while (status >> word && word != "VmData:") {
        }
        Count kilobytes = 0;
        status >> kilobytes;
        const rlimit capped{static_cast<rlim_t>((kilobytes * 1'024) + moreBytes), before_.rlim_max};
        setrlimit(RLIMIT_DATA, &capped);
    }
    ~MemoryCap() { setrlimit(RLIMIT_DATA, &before_); }
    Q_DISABLE_COPY_MOVE(MemoryCap)

private:
    rlimit before_{};
};

constexpr Count megabyte = 1 << 20;

/// While it lives, a new thread asks for more stack than any computer has.
class NoMoreThreads {
public:
    NoMoreThreads() {
        pthread_getattr_default_np(&before_);
        pthread_attr_t greedy{};
        pthread_attr_init(&greedy);
        pthread_attr_setstacksize(&greedy, std::size_t{1} << 60U);
        pthread_setattr_default_np(&greedy);
        pthread_attr_destroy(&greedy);
    }
    ~NoMoreThreads() {
        pthread_setattr_default_np(&before_);
        pthread_attr_destroy(&before_);
    }
    Q_DISABLE_COPY_MOVE(NoMoreThreads)

private:
    pthread_attr_t before_{};
};

/// Square waves along pairs of rows. It covers a board of even rows and odd columns from (1, 1).
template <typename Visitor>
void zigzag(Board board, const Visitor& move) {
    for (int pair = 0; pair < board.rows / 2; ++pair) {
        for (int column = 1; column <= board.columns; ++column) {
            move(column % 2 == 1 ? 'D' : 'U');
            if (column < board.columns || 2 * (pair + 1) < board.rows) {
                move(column < board.columns ? "RL"[pair % 2] : 'D');
            }
        }
    }
}

class MemoryWindow : public WindowTest {
protected:
    void SetUp() override {
        if (GRIDWALK_SANITIZED != 0) {
            GTEST_SKIP() << "AddressSanitizer needs memory of its own.";
        }
        // Qt paints on this pool, a thread a core, and waits for ever if a cap keeps one from starting.
        QThreadPool& painters = *QThreadPool::globalInstance();
        painters.waitForDone();
        painters.setMaxThreadCount(1);
        painters.setExpiryTimeout(-1);
        painters.start([] {});
    }

    OpenRequest zigzagAnswer(Board board) const {
        std::ofstream file(pathOf("answer").toStdString());
        zigzag(board, [&](char move) { file.put(move); });
        return {
            .input = Input::words({QString::number(board.rows), QString::number(board.columns), u"1 1"_s}),
            .answer = Input::file(pathOf("answer"))};
    }

    OpenRequest zigzagFileOfVersion1(Board board) const {
        std::ofstream file(pathOf("own.gridwalk").toStdString());
        file
            << R"({"format": "gridwalk", "version": 1, "step": 0, "problem": {"kind": "robot", "start": [1, 1], "rows": )"
            << board.rows << R"(, "columns": )" << board.columns
            << R"(}, "ownWalk": {"start": [1, 1], "shown": true, "runs": ")";
        zigzag(board, [&](char move) { file << move << "1 "; });
        file << "\"}}";
        return {.input = Input::file(pathOf("own.gridwalk"))};
    }

    void open(const OpenRequest& request) const {
        application().window().files().open(request);
        settle();
    }
};

TEST_F(MemoryWindow, AnAnswerThatTurnsAtEveryCellTakesUnder16BytesAMove) {
    constexpr Board size{3'162, 3'161};
    const OpenRequest request = zigzagAnswer(size);
    const MemoryCap cap(16 * size.cellCount());
    open(request);
    EXPECT_THAT(verdict(), StartsWith("Right answer"));
    EXPECT_EQ(playback().moveCount(), size.cellCount() - 1);
}

TEST_F(MemoryWindow, SoDoesASavedOwnWalkAndSavingItAgain) {
    constexpr Board size{3'162, 3'161};
    const OpenRequest request = zigzagFileOfVersion1(size);
    const MemoryCap cap(16 * size.cellCount());
    open(request);
    EXPECT_THAT(verdict(), StartsWith("You did it"));
    EXPECT_EQ(playback().moveCount(), size.cellCount() - 1);
    // The cap holds one write at a time, and the kept copy is written first.
    ASSERT_TRUE(eventually([] { return QFile::exists(pathOfLastCase()); }));
    press(Qt::Key_S, Qt::ControlModifier);
    settle();
    ASSERT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_THAT(read("own.gridwalk"), HasSubstr("packedRuns"));
}

TEST_F(MemoryWindow, PastTheLimitTheVerdictComesWithoutTheReplay) {
    const OpenRequest request = zigzagAnswer({10'000, 9'999});
    const MemoryCap cap(200 * megabyte);
    open(request);
    EXPECT_THAT(verdict(),
                testing::AllOf(StartsWith("Right answer"), HasSubstr("limit is 16,000,000 straight runs")));
    pick("copyMoves");
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("too long to replay"));
}

TEST_F(MemoryWindow, AnOwnWalkPastTheLimitIsJudgedAndKeptWhole) {
    constexpr Board size{4'100, 4'001};
    open(zigzagFileOfVersion1(size));
    EXPECT_THAT(verdict(), testing::AllOf(StartsWith("You did it"), HasSubstr("not replayed")));
    clickCell({9, 9});
    press(Qt::Key_Backspace);
    EXPECT_EQ(ownWalkOf(document().state()).visitCount(), size.cellCount());
}

TEST_F(MemoryWindow, TheUiThreadMakesNoCopyOfALongPaste) {
    // Huge pages would hide a copy from the count of faults.
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    const auto pagesTouched = [] {
        rusage usage{};
        getrusage(RUSAGE_THREAD, &usage);
        return usage.ru_minflt;
    };
    choose("problem", 1);
    for (const QString& separator : {u" "_s, u"\t"_s}) {
        const QString text = ((u"100000000"_s + separator).repeated(2'000) + u'\n').repeated(2'000);
        QGuiApplication::clipboard()->setText(text);
        board().setFocus();
        const auto before = pagesTouched();
        press(Qt::Key_V, Qt::ControlModifier);
        EXPECT_LT((pagesTouched() - before) * 4'096, text.size() / 4);
        settle();
        EXPECT_EQ(current().board(), (Board{2'000, 2'000}));
        press(Qt::Key_Z, Qt::ControlModifier);
    }
}

TEST_F(MemoryWindow, UndoKeepsToItsBytes) {
    document().open(stateOf({coasterOn(randomJoy({4'096, 4'096}, 1, 1, 9))}));
    settle();
    const MemoryCap cap(static_cast<Count>(History::mostBytes) + (400 * megabyte));
    for (int resize = 0; resize < 44; ++resize) {
        QTest::keyClick(&find("columns"), Qt::Key_Down);
        QTest::keyClick(&find("columns"), Qt::Key_Return);
    }
    EXPECT_EQ(current().board().columns, 4'096 - 44);
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current().board().columns, 4'096 - 42);
}

TEST_F(MemoryWindow, RunningOutOfMemoryIsAMessageAndTheCaseStays) {
    const OpenRequest request = zigzagAnswer({3'162, 3'161});
    {
        const MemoryCap cap(30 * megabyte);
        open(request);
    }
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("not enough memory"));
    EXPECT_EQ(current().board(), (Board{4, 6}));
}

TEST_F(MemoryWindow, WorkThatGetsNoThreadFailsAndTheNextTryRuns) {
    BackgroundJob job;
    std::vector<Result<int>> results;
    const auto start = [&] {
        job.start([](Progress&) { return Result<int>(7); },
                  [&](const Result<int>& result) { results.push_back(result); });
    };
    {
        const NoMoreThreads shortage;
        start();
        ASSERT_TRUE(job.finishWithin(std::chrono::seconds(10)));
        start();
    }
    ASSERT_TRUE(eventually([&] { return !job.running(); }));
    start();
    ASSERT_TRUE(eventually([&] { return results.size() == 3; }));
    for (const Result<int>& failed : std::span(results).first(2)) {
        ASSERT_FALSE(failed);
        EXPECT_THAT(failed.error().message().english(), HasSubstr("not enough memory"));
    }
    EXPECT_EQ(*results[2], 7);
}

TEST_F(MemoryWindow, WithNoThreadTheCardSaysWhyAndKeepTryingSolves) {
    {
        const NoMoreThreads shortage;
        document().open(stateOf({coasterOn(randomJoy({3, 5}, 1, 1, 9))}));
        EXPECT_THAT(verdict(), testing::AllOf(StartsWith("Not worked out"), HasSubstr("not enough memory")));
    }
    take("Keep trying");
    settle();
    EXPECT_EQ(playback().moveCount(), 14);
}

TEST(BackgroundJob, WhateverItsWorkThrowsBecomesAnError) {
    BackgroundJob job;
    std::string said;
    job.start([](Progress&) -> Result<int> { throw std::logic_error("a slip"); },
              [&](const Result<int>& result) { said = result.error().message().english(); });
    ASSERT_TRUE(eventually([&] { return !job.running(); }));
    EXPECT_EQ(said, "Something went wrong inside Gridwalk: a slip");
}

}  // namespace
}  // namespace gw::test
