#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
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
        typeInto("command", (std::string("\"" CONTESTANT "\" ") + arguments + "\n").c_str());
    }
    std::string trialHeadline() const {
        EXPECT_TRUE(eventually([this] { return find("trialHeadline").isVisible(); }));
        return textOf("trialHeadline");
    }
    std::string lineOf(const char* field) const { return plain(find<QLineEdit>(field).text()); }

private:
    QByteArray cacheBefore_ = qgetenv("XDG_CACHE_HOME");
};

TEST_F(TrialWindow, AProgramsSmallestFailingCaseOpensWithItsInputReadyToCopy) {
    tryProgram("robot forgets-strips");
    EXPECT_EQ(trialHeadline(), "Wrong answer");
    settle();
    EXPECT_TRUE(current().board().isStrip());
    EXPECT_TRUE(exhibit().is<shown::Checked>());
    EXPECT_TRUE(document().state().cases.judgements->output()) << "so that it is saved with the case";
    click("copyInput");
    EXPECT_THAT(plain(QGuiApplication::clipboard()->text()), StartsWith("1\n1 "));
}

TEST_F(TrialWindow, ACrashShowsStandardErrorAndAHangCanBeStopped) {
    tryProgram("robot crashes");
    EXPECT_THAT(trialHeadline(), HasSubstr("rash"));
    EXPECT_THAT(plain(find<QPlainTextEdit>("trialErrors").toPlainText()), HasSubstr("about to fall"));
    tryProgram("robot hangs");
    click("runTrial");
    EXPECT_THAT(trialHeadline(), HasSubstr("ancel"));
}

TEST_F(TrialWindow, TheLimitsFollowTheJudgeTheLanguageAndOwnSeconds) {
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_EQ(textOf("trialLimits"), "2,000 ms, 512 MB");
    typeInto("command", "python3 sol.py");
    EXPECT_EQ(textOf("trialLimits"), "8,000 ms, 1,056 MB");
    choose("trialProblem", 2);
    EXPECT_EQ(textOf("trialLimits"), "1,000 ms, 512 MB");
    typeInto("trialSeconds", "30\t");
    typeInto("command", "false\n");
    EXPECT_EQ(trialHeadline(), "Crashed");
    EXPECT_THAT(textOf("trialTaken"), testing::ContainsRegex("[0-9]+ of 30,000 ms, [0-9]+ of 512 MB"));
}

TEST_F(TrialWindow, WhatAnEarlierReleaseRememberedGivesWayToTheJudgesWays) {
    const QString shared = QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + u"/sol"_s;
    QSettings settings;
    settings.setValue("trialBuild", u"g++ -O2 -std=gnu++20 %1 -o %2"_s.arg(write("sol.cpp", ""), shared));
    settings.setValue("trialCommand", shared);
    settings.setValue("trialSeconds", 5);
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_EQ(lineOf("command"), "./sol");
    EXPECT_THAT(lineOf("buildCommand"), testing::AllOf(HasSubstr("-DONLINE_JUDGE"), HasSubstr("-o ./sol")));
    EXPECT_EQ(textOf("trialLimits"), "2,000 ms, 512 MB");
    choose("trialProblem", 2);
    EXPECT_THAT(lineOf("buildCommand"), Not(HasSubstr("-DONLINE_JUDGE"))) << "CSES does not define it";
}

}  // namespace
}  // namespace gw::test
