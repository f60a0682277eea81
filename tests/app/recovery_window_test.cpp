#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <optional>

#include "storage/saved_file.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/window_test.h"
#include "window/commands/file_commands.h"

namespace gw::test {
namespace {

class RecoveryWindow : public WindowTest {
protected:
    void paint(Cell cell) const {
        document().edit({}, painted(document().draft(), {&cell, 1}, Tile::Blocked));
        settle();
    }
    static qsizetype copiesOnDisk() {
        return QFileInfo(pathOfLastCase()).dir().entryList({u"unsaved-*.gridwalk"_s}).size();
    }
    /// As a window does that is killed.
    void leaveBehind(const Problem& problem, const QString& path = newRecoveryPath()) {
        QDir().mkpath(QFileInfo(path).path());
        Progress progress;
        ASSERT_FALSE(writeSavedFile({path}, {stateOf({problem})}, progress));
    }

    const Problem shelf =
        Problem{Terrain(FloorPlan({3, 7}, Tile::Free).with({2, 2}, Tile::Blocked)), {Cell{1, 1}}};
};

TEST_F(RecoveryWindow, AnotherWindowNeitherTakesNorReplacesALiveWindowsEdits) {
    paint({2, 4});
    const Problem painted = current();
    ASSERT_TRUE(eventually([] { return copiesOnDisk() == 1; }));
    {
        Application other;
        other.start(std::nullopt);
        ASSERT_TRUE(eventually([&] { return !other.window().parts().tasks.busy(); }));
        EXPECT_EQ(&formatOf(other.document().problem()), &robotFormat());
        EXPECT_FALSE(other.window().findChild<QWidget*>(u"recoveryOffer"_s)->isVisible());
        other.document().edit({}, withStart(other.document().draft(), {1, 1}));
    }
    EXPECT_EQ(copiesOnDisk(), 1);
    restart();
    EXPECT_EQ(current(), painted);
    EXPECT_TRUE(document().hasUnsavedEdits());
}

TEST_F(RecoveryWindow, EveryDeadWindowsEditsAreOfferedUntilTheyAreAnsweredFor) {
    quit();
    for (int copy = 0; copy < 3; ++copy) {
        leaveBehind(shelf);
    }
    restart(OpenRequest{.input = Input::text("5 5 1 1")});
    EXPECT_EQ(current().board(), (Board{5, 5}));
    EXPECT_THAT(textOf("recoveryOffer"), testing::AllOf(HasSubstr("on 3 × 7"), HasSubstr("2 more")));
    click("postponeRecovered");
    click("discardRecovered");
    answerBox(QMessageBox::Yes);
    click("openRecovered");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current(), shelf);
    EXPECT_FALSE(find("recoveryOffer").isVisible());

    press(Qt::Key_Q, Qt::ControlModifier);
    answerBox(QMessageBox::Discard);
    quit();
    EXPECT_EQ(copiesOnDisk(), 1) << "only the one that was put off";
}

TEST_F(RecoveryWindow, EditsLockedByAnotherComputerAreOfferedAndNeverTaken) {
    for (const char* answer : {"discardRecovered", "openRecovered"}) {
        quit();
        const QString path = newRecoveryPath();
        leaveBehind(shelf, path);
        ASSERT_TRUE(QFile::copy(write("lock", "4242\ngridwalk\nelsewhere\n0123\n4567\n"), path + u".lock"_s));
        restart();
        EXPECT_THAT(textOf("recoveryOffer"), HasSubstr("another computer"));
        EXPECT_NE(current(), shelf);
        click(answer);
        EXPECT_EQ(current() == shelf, answer == std::string("openRecovered"));
        restart();
        EXPECT_FALSE(find("recoveryOffer").isVisible());
        EXPECT_TRUE(QFile::remove(path) && QFile::remove(path + u".lock"_s)) << "both are still there";
    }
}

#ifndef _WIN32  // where the user's profile keeps others out
TEST_F(RecoveryWindow, OnlyTheirOwnerCanReadTheCopies) {
    restart();
    paint({2, 4});
    quit();
    const QDir folder = QFileInfo(pathOfLastCase()).dir();
    const QFileInfoList copies = folder.entryInfoList({u"*.gridwalk"_s}) << QFileInfo(folder.path());
    ASSERT_GE(copies.size(), 2);
    for (const QFileInfo& copy : copies) {
        EXPECT_FALSE(copy.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther))
            << plain(copy.fileName());
    }
}
#endif

TEST_F(RecoveryWindow, AnEditMadeWhileTheyLoadLeavesRecoveredEditsOnOffer) {
    quit();
    leaveBehind(shelf);
    Application slow;
    slow.document().edit({}, withStart(slow.document().draft(), {1, 1}));
    slow.start(std::nullopt);
    ASSERT_TRUE(
        eventually([&] { return slow.window().findChild<QWidget*>(u"openRecovered"_s)->isVisible(); }));
    EXPECT_EQ(slow.document().problem(), robotFrom({4, 6}, {1, 1}));
    EXPECT_EQ(copiesOnDisk(), 1);
}

TEST_F(RecoveryWindow, TheLastCaseOfRelease1ComesBackAsItWasLeft) {
    for (const bool unsaved : {false, true}) {
        quit();
        QFile::remove(pathOfLastCase());
        QDir().mkpath(QFileInfo(pathOfLastCase()).path());
        ASSERT_TRUE(QFile::copy(QStringLiteral(SAMPLES "/v1-floor.gridwalk"), pathOfLastCase()));
        QSettings().setValue(u"last/unsaved"_s, unsaved);
        restart();
        EXPECT_EQ(exhibit().walk->walk().end(), (Cell{1, 5}));
        EXPECT_EQ(document().hasUnsavedEdits(), unsaved);
    }
}

TEST_F(RecoveryWindow, ADamagedCopyIsNamedAndKept) {
    quit();
    QDir().mkpath(QFileInfo(pathOfLastCase()).path());
    ASSERT_TRUE(QFile::copy(write("cut", "{\"format\""), newRecoveryPath()));
    restart();
    EXPECT_THAT(textOf("recoveryOffer"), HasSubstr("is damaged"));
    EXPECT_FALSE(find("openRecovered").isEnabled());
    EXPECT_EQ(copiesOnDisk(), 1);
}

#ifndef _WIN32
TEST_F(RecoveryWindow, AFullDiskIsSaidInTheWindowUntilAnotherTrySucceeds) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{5, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    paint({2, 4});
    const bool said = eventually([this] { return find("recoveryFailure").isVisible(); });
    setrlimit(RLIMIT_FSIZE, &before);
    ASSERT_TRUE(said);
    EXPECT_THAT(textOf("recoveryFailure"), HasSubstr("too large"));
    EXPECT_TRUE(eventually([this] { return !find("recoveryFailure").isVisible(); }));
    EXPECT_EQ(copiesOnDisk(), 1);
}
#endif

}  // namespace
}  // namespace gw::test
