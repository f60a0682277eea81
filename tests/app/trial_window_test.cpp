#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

#include "support/every_problem.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

class TrialWindow : public WindowTest {
protected:
    TrialWindow() { qputenv("XDG_CACHE_HOME", QFile::encodeName(pathOf("cache"))); }
    ~TrialWindow() override { qputenv("XDG_CACHE_HOME", cacheBefore_); }

    void tryProgram(const char* arguments) const {
        press(Qt::Key_T, Qt::ControlModifier);
        choose("language", 4);
        typeInto("command", (std::string("\"" CONTESTANT "\" ") + arguments + "\n").c_str());
    }

    void trySource(const char* source) const {
        press(Qt::Key_T, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText(QString::fromUtf8(source));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_Return, Qt::ControlModifier);
    }

    /// The card's words, once the test has ended.
    std::string ending() const {
        EXPECT_TRUE(eventually([this] { return plain(find<QPushButton>("runTrial").text()) == "Test it"; }));
        settle();
        return plain(find("trialCard").accessibleDescription());
    }

    std::string evidence() const {
        return find("evidence").isVisible() ? plain(find<QPlainTextEdit>("evidence").toPlainText())
                                            : "the board";
    }

    std::string lineOf(const char* field) const { return plain(find<QLineEdit>(field).text()); }

private:
    QByteArray cacheBefore_ = qgetenv("XDG_CACHE_HOME");
};

TEST_F(TrialWindow, AProgramsSmallestFailingCaseOpensWithItsInputReadyToCopy) {
    tryProgram("robot forgets-strips");
    EXPECT_THAT(ending(), StartsWith("Wrong answer\nIt fails on “1 "));
    EXPECT_EQ(evidence(), "the board");
    EXPECT_TRUE(current().board().isStrip());
    EXPECT_TRUE(exhibit().is<shown::Checked>());
    EXPECT_TRUE(document().state().cases.judgements->output()) << "so that it is saved with the case";
    take("Copy input");
    EXPECT_THAT(plain(QGuiApplication::clipboard()->text()), StartsWith("1\n1 "));
    click("inputPageButton");
    EXPECT_THAT(evidence(), StartsWith("1\n1 "));

    restart();
    tryProgram("robot right");
    EXPECT_THAT(ending(), StartsWith("Passed"));
    EXPECT_EQ(document().state().judgement(), nullptr) << "the red verdict is gone";
}

TEST_F(TrialWindow, ATestKeepsTheCheckedAnswerOfASavedFile) {
    restart(OpenRequest{.input = Input::text("2 2 1 1"), .answer = Input::text("RDU")});
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    tryProgram("robot hangs");
    click("runTrial");
    EXPECT_THAT(ending(), StartsWith("Cancelled"));
    EXPECT_FALSE(exhibit().is<shown::Checked>());
    EXPECT_NE(document().state().judgement(), nullptr);
}

TEST_F(TrialWindow, ACrashShowsStandardErrorAndAHangCanBeStopped) {
    tryProgram("robot crashes");
    EXPECT_THAT(ending(), StartsWith("Crashed"));
    EXPECT_THAT(evidence(), HasSubstr("about to fall"));
    tryProgram("robot hangs");
    click("runTrial");
    EXPECT_THAT(ending(), StartsWith("Cancelled"));
}

TEST_F(TrialWindow, PastedSourceIsCompiledAndItsCounterexampleNeverAsksToBeSaved) {
    choose("problem", 1);
    trySource("int main() { oops }");
    EXPECT_THAT(ending(), StartsWith("Did not compile"));
    EXPECT_THAT(evidence(), HasSubstr("oops"));
    // Its exit code says that a hundred megabytes of stack were there.
    trySource("int main() { volatile char deep[100 << 20]; deep[0] = 7; return deep[0]; }");
    EXPECT_THAT(ending(), testing::AllOf(StartsWith("Crashed"), HasSubstr("exit code 7")));
    ASSERT_TRUE(document().draft().hasOwnTable());
    trySource("print('R')");
    EXPECT_THAT(ending(), StartsWith("Wrong answer"));
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);

    choose("trialProblem", 0);
    restart();
    paste("2 2 1 1");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(plain(find<QPlainTextEdit>("source").toPlainText()), "print('R')");
}

TEST_F(TrialWindow, AnOpenedFileIsReadAgainForEachTest) {
    press(Qt::Key_T, Qt::ControlModifier);
    typeInto("source", "mine");
    click("chooseProgram");
    chooseFile(write("my sol.py", "exit(3)"));
    write("my sol.py", "exit(4)");
    click("runTrial");
    EXPECT_THAT(ending(), HasSubstr("exit code 4"));
    auto& source = find<QPlainTextEdit>("source");
    EXPECT_EQ(plain(source.toPlainText()), "exit(4)");
    for (int edit = 0; edit < 2; ++edit) {
        QTest::keyClick(&source, Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(plain(source.toPlainText()), "mine");
    EXPECT_THAT(ending(), HasSubstr("The program has changed since."));
}

TEST_F(TrialWindow, TheTaskAndTheLimitsFollowTheJudgeTheLanguageAndOwnSeconds) {
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_THAT(ending(), testing::AllOf(HasSubstr("sides up to 100"), HasSubstr("2 s and 512 MB")));
    typeInto("source", "import sys");
    EXPECT_THAT(ending(), HasSubstr("8 s and 1,056 MB"));
    choose("trialProblem", 2);
    EXPECT_THAT(ending(), testing::AllOf(HasSubstr("YES"), HasSubstr("1 s and 512 MB")));
    click("taskPageButton");
    EXPECT_THAT(evidence(), HasSubstr("Example input\n1\n3 4 "));
    choose("language", 4);
    typeInto("trialSeconds", "30\t");
    typeInto("command", "false\n");
    EXPECT_THAT(ending(), testing::ContainsRegex("Crashed.*[0-9]+ ms of 30 s · [0-9]+ MB of 512 MB"));
}

TEST_F(TrialWindow, WhatAnEarlierReleaseRememberedGivesWayToTheJudgesWays) {
    const QString shared = QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + u"/sol"_s;
    QSettings settings;
    settings.setValue("trialBuild", u"g++ -O2 -std=gnu++20 %1 -o %2"_s.arg(write("sol.cpp", ""), shared));
    settings.setValue("trialCommand", shared);
    settings.setValue("trialSeconds", 5);
    restart();
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_EQ(lineOf("command"), "./sol");
    EXPECT_THAT(lineOf("buildCommand"), testing::AllOf(HasSubstr("-DONLINE_JUDGE"), HasSubstr("-o ./sol")));
    EXPECT_THAT(ending(), HasSubstr("2 s and 512 MB"));
    choose("trialProblem", 2);
    EXPECT_THAT(lineOf("buildCommand"), Not(HasSubstr("-DONLINE_JUDGE"))) << "CSES does not define it";
}

}  // namespace
}  // namespace gw::test
