#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QTableView>
#include <memory>
#include <string>

#include "support/every_problem.h"
#include "support/window_test.h"
#include "window/commands/window_parts.h"

namespace gw::test {
namespace {

class SavingWindow : public WindowTest {
protected:
    void paintAShelf() const {
        press(Qt::Key_B);
        dragThrough({{2, 4}, {3, 4}});
        settle();
    }
    void saveAs(const char* name) const {
        press(Qt::Key_S, Qt::ControlModifier);
        chooseFile(pathOf(name));
    }
};

TEST_F(SavingWindow, AFloorAnOwnWalkAndTheStepComeBackFromRecentFiles) {
    paintAShelf();
    press(Qt::Key_W);
    dragThrough({{3, 2}, {1, 2}, {1, 5}});
    playback().goTo(2);
    const DocumentState saved = document().state();
    EXPECT_TRUE(application().window().isWindowModified());
    saveAs("a&b");
    EXPECT_FALSE(application().window().isWindowModified());
    paste("2 2 1 1");

    auto& recent = find<QMenu>("recent");
    recent.popup({});
    EXPECT_EQ(plain(recent.actions().front()->text()), "a&&b.gridwalk");
    pick(*recent.actions().front());
    EXPECT_EQ(exhibit().problem, saved.draft.problem);
    EXPECT_EQ(exhibit().walk->walk(), ownWalkOf(saved));
    EXPECT_EQ(playback().step(), 2);
}

TEST_F(SavingWindow, AsksBeforeEditsAreLostAndOnlyThen) {
    clickCell({1, 1});
    paste("4 6 3 2");
    ASSERT_EQ(QApplication::activeModalWidget(), nullptr);
    paintAShelf();
    paste("2 2 1 1");
    answerBox(QMessageBox::Cancel);
    EXPECT_TRUE(&formatOf(current()) == &floorFormat());
    press(Qt::Key_Q, Qt::ControlModifier);
    answerBox(QMessageBox::Cancel);
    EXPECT_TRUE(application().window().isVisible());
    paste("2 2 1 1");
    answerBox(QMessageBox::Save);
    chooseFile(pathOf("kept.gridwalk"));
    EXPECT_THAT(read("kept.gridwalk"), HasSubstr("...#.."));
    EXPECT_EQ(current().board(), (Board{2, 2}));
}

TEST_F(SavingWindow, UndoingAnOpenForgetsTheFileSoThatSaveCannotOverwriteIt) {
    saveAs("first.gridwalk");
    paste("2 2 1 1");
    press(Qt::Key_O, Qt::ControlModifier);
    chooseFile(pathOf("first.gridwalk"));
    EXPECT_EQ(document().filePath(), pathOf("first.gridwalk"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().filePath(), QString());
}

TEST_F(SavingWindow, TheLastCaseAndTheLayoutComeBackStillUnsaved) {
    application().window().resize(780, 610);
    paintAShelf();
    playback().goTo(5);
    const Problem left = exhibit().problem;
    const QSize size = application().window().size();
    restart();
    EXPECT_EQ(exhibit().problem, left);
    EXPECT_EQ(playback().step(), 5);
    EXPECT_EQ(application().window().height(), size.height());
    EXPECT_TRUE(application().window().isWindowModified());
}

TEST_F(SavingWindow, WorkSetAsideIsInNoSavedFileButComesBackAndIsAskedAbout) {
    paintAShelf();
    const Problem floor = exhibit().problem;
    choose("problem", 1);
    paste("5\t6\n7\t8\n");
    const Problem coaster = exhibit().problem;
    choose("problem", 2);
    saveAs("king.gridwalk");
    EXPECT_THAT(read("king.gridwalk"),
                testing::AllOf(Not(HasSubstr("floor")), Not(HasSubstr("joy")), Not(HasSubstr("readFrom"))));
    EXPECT_FALSE(application().window().isWindowModified());

    // Another run replaces the last case meanwhile.
    restart(OpenRequest{.input = Input::file(pathOf("king.gridwalk"))});
    click("postponeRecovered");
    restart();
    EXPECT_EQ(document().filePath(), pathOf("king.gridwalk"));
    paste("3 3 2 2");
    EXPECT_THAT(answerBox(QMessageBox::Cancel), HasSubstr("set aside is in no file"));

    choose("problem", 1);
    EXPECT_EQ(exhibit().problem, coaster);
    choose("problem", 0);
    EXPECT_EQ(exhibit().problem, floor);
}

TEST_F(SavingWindow, ACheckedAnswerIsSavedWithItsCaseOrItsList) {
    for (const auto& [input, output] :
         {std::pair{"2 2 1 1", "RDU"}, {"2\n2 2 1 1\n1 3 1 1\n", "RDL\nRL"}, {"S.E\n", "RL"}}) {
        restart(
            OpenRequest{.input = Input::text(input), .tryOtherFormats = true, .answer = Input::text(output)});
        const std::string checked = verdict();
        ASSERT_THAT(checked, StartsWith("Wrong at move"));
        QFile::remove(pathOf("a.gridwalk"));
        saveAs("a.gridwalk");
        restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
        EXPECT_EQ(verdict(), checked);
    }
}

TEST_F(SavingWindow, ASearchedCoverIsSavedUnlessItsAnswerIsHidden) {
    paste("S...#..\n.#...#.\n...#...\n#.....#\n..#.#..\n");
    pick("goalCover");
    const Walk found = exhibit().walk->walk();
    const std::string said = verdict();
    saveAs("a.gridwalk");
    application().preferences().set(preference::timeLimit, 0);
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_EQ(exhibit().walk->walk(), found);
    EXPECT_EQ(verdict(), said);

    pick("askFirst");
    press(Qt::Key_S, Qt::ControlModifier);
    settle();
    EXPECT_THAT(read("a.gridwalk"), testing::AllOf(HasSubstr("answerHidden"), Not(HasSubstr("runs"))));
}

TEST_F(SavingWindow, AnExportNeverReplacesTheFileOfItsCaseEvenAfterARestart) {
    restart(OpenRequest{.input = Input::file(write("mine.txt", "S..\n.#.\n...\n")), .tryOtherFormats = true});
    restart();
    press(Qt::Key_E, Qt::ControlModifier);
    choose("format", find<QComboBox>("format").count() - 4);
    click("accept");
    dialog<QFileDialog>().setOption(QFileDialog::DontConfirmOverwrite);
    chooseFile(pathOf("mine.txt"));
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("is not replaced"));
    EXPECT_EQ(read("mine.txt"), "S..\n.#.\n...\n");
}

TEST_F(SavingWindow, ScatteringAndTakingAnOfferLeaveTheOtherDraftsAndTheFinishAlone) {
    choose("problem", 1);
    paste("5\t6\n7\t8\n");
    const Problem coaster = current();
    choose("problem", 0);
    setCase("9", "9", "1", "2");
    click("secondButton");
    for (const int finish : {1, 2}) {
        choose("finish", finish);
        const FloorPlan before = current().terrain.tiles();
        pick("scatter");
        press(Qt::Key_Return);
        ASSERT_TRUE(eventually([&] {
            return current().terrain.tiles() != before && QApplication::activeModalWidget() == nullptr;
        }));
        EXPECT_THAT(verdict(), StartsWith("All "));
        EXPECT_EQ(document().draft().finish(), static_cast<Finish>(finish));
    }
    saveAs("both.gridwalk");

    restart();
    EXPECT_TRUE(current().ends.loop);
    choose("problem", 1);
    EXPECT_EQ(current(), coaster);
}

TEST_F(SavingWindow, AnEditChangesOnlyTheOpenDraft) {
    setCase("100", "90", "70", "80");
    const Problem robot = current();
    choose("problem", 2);
    typeInto("rows", "3");
    const Problem king = current();
    choose("problem", 0);
    EXPECT_EQ(current(), robot);
    choose("problem", 2);
    EXPECT_EQ(current(), king);
}

TEST_F(SavingWindow, TheLastCaseNeverStandsInForAFileThatMayHaveChanged) {
    saveAs("a.gridwalk");
    quit();
    write("a.gridwalk", R"({"format": "gridwalk", "version": 1, "step": 0,
                            "problem": {"kind": "robot", "rows": 9, "columns": 9, "start": [1, 1]}})");
    restart();
    EXPECT_EQ(current().board(), (Board{9, 9}));
    EXPECT_EQ(document().filePath(), pathOf("a.gridwalk"));
    paintAShelf();
    restart();
    EXPECT_TRUE(&formatOf(current()) == &floorFormat());
    EXPECT_EQ(document().filePath(), QString());
}

TEST_F(SavingWindow, AFileThatChangedOnDiskIsReplacedOnlyWhenTheUserSaysSo) {
    saveAs("a.gridwalk");
    std::string theirs = read("a.gridwalk");
    theirs.replace(theirs.find("\"rows\": 4"), 9, "\"rows\": 5");
    write("a.gridwalk", theirs);
    paintAShelf();

    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(answerBox(QMessageBox::Cancel), StartsWith("a.gridwalk has changed on disk"));
    press(Qt::Key_Q, Qt::ControlModifier);
    answerBox(QMessageBox::Save);
    answerBox(QMessageBox::Cancel);
    EXPECT_TRUE(application().window().isVisible());
    EXPECT_EQ(read("a.gridwalk"), theirs);

    press(Qt::Key_S, Qt::ControlModifier);
    answerBox(QMessageBox::Yes);
    EXPECT_THAT(read("a.gridwalk"), HasSubstr("...#.."));

    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    write("a.gridwalk", theirs);
    press(Qt::Key_S, Qt::ControlModifier);
    answerBox(QMessageBox::Save);
    chooseFile(pathOf("b.gridwalk"));
    EXPECT_EQ(read("a.gridwalk"), theirs);
    EXPECT_THAT(read("b.gridwalk"), HasSubstr("...#.."));
}

TEST_F(SavingWindow, SavesLandInTheOrderTheyWereAskedFor) {
    saveAs("a.gridwalk");
    auto slowWrite = std::make_unique<WriteTurn>(pathOf("./a.gridwalk"));
    for (const char* rows : {"7", "8", "9"}) {
        typeInto("rows", rows);
        press(Qt::Key_S, Qt::ControlModifier);
    }
    EXPECT_TRUE(application().window().parts().tasks.busy());
    slowWrite.reset();
    settle();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr) << "its own saves are no change on disk";
    EXPECT_THAT(read("a.gridwalk"), HasSubstr("\"rows\": 9"));
    EXPECT_FALSE(document().hasUnsavedEdits());
}

TEST_F(SavingWindow, AnOwnWalkOutlivesAnEditOfItsCaseOutsideTheSavedFile) {
    press(Qt::Key_W);
    dragThrough({{3, 2}, {1, 2}, {1, 5}});
    const Walk walk = exhibit().walk->walk();
    press(Qt::Key_V);
    clickCell({4, 4});
    saveAs("a.gridwalk");
    EXPECT_THAT(read("a.gridwalk"), Not(HasSubstr("runs")));
    restart();
    auto& earlier = find<QMenu>("earlierWalks");
    earlier.popup({});
    EXPECT_EQ(plain(earlier.actions().front()->text()), "Cleaning robot on 4 × 6, from (3, 2) · 5 moves");
    pick(*earlier.actions().front());
    EXPECT_EQ(exhibit().walk->walk(), walk);

    press(Qt::Key_W);
    choose("problem", 2);
    choose("problem", 0);
    press(Qt::Key_W);
    EXPECT_EQ(exhibit().walk->walk(), walk);
}

TEST_F(SavingWindow, PaintedCellsMakeWayForAnotherCaseOnlyWhenAskedAndStayInTheirFile) {
    paste("2\n4 6 3 2\n5 5 1 1\n");
    press(Qt::Key_W);
    dragThrough({{3, 2}, {1, 2}});
    paintAShelf();
    auto& earlier = find<QMenu>("earlierWalks");
    earlier.popup({});
    pick(*earlier.actions().front());
    answerBox(QMessageBox::Save);
    chooseFile(pathOf("floor.gridwalk"));
    EXPECT_EQ(document().state().caseIndex, 0);
    EXPECT_EQ(playback().moveCount(), 2);
    EXPECT_EQ(document().filePath(), QString());

    restart(OpenRequest{.input = Input::file(pathOf("floor.gridwalk"))});
    ASSERT_TRUE(document().draft().isBlocked({2, 4}));
    auto& list = find<QTableView>("cases");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(1, 0)).center());
    EXPECT_EQ(current().board(), (Board{5, 5}));
    EXPECT_EQ(document().filePath(), QString());
}

TEST_F(SavingWindow, WalksThatWereLetGoAreNotAskedAboutAgain) {
    press(Qt::Key_W);
    dragThrough({{3, 2}, {1, 2}});
    press(Qt::Key_V);
    clickCell({4, 4});
    paste("5 5 1 1");
    EXPECT_THAT(answerBox(QMessageBox::Discard), HasSubstr("your walk on Cleaning robot on 4 × 6"));
    restart();
    clickCell({1, 1});
    EXPECT_FALSE(document().hasUnsavedEdits());
    EXPECT_TRUE(document().state().earlierWalks.empty());
}

TEST_F(SavingWindow, TheListIsSavedAndItsCasesStayInItsFile) {
    choose("finish", 2);
    paste("3\n2 2 1 1\n3 3 1 2\n4 4 2 2\n");
    const Problems cases = *document().state().cases.problems;
    saveAs("list.gridwalk");
    QTest::keyClick(&find("cases"), Qt::Key_Down);
    EXPECT_FALSE(document().hasUnsavedEdits());
    press(Qt::Key_S, Qt::ControlModifier);
    settle();

    restart(OpenRequest{.input = Input::file(pathOf("list.gridwalk"))});
    EXPECT_EQ(*document().state().cases.problems, cases);
    EXPECT_EQ(document().state().caseIndex, 1);
    EXPECT_TRUE(current().ends.loop && find("cases").isVisible());

    clickCell({2, 2});
    press(Qt::Key_K, Qt::ControlModifier);
    click("check");
    EXPECT_THAT(verdict(), StartsWith("No answer"));
    EXPECT_EQ(*document().state().cases.problems, cases) << "checking an edited case keeps the list";
}

TEST_F(SavingWindow, ADamagedFileIsRefusedByNameAndLeftUntouched) {
    press(Qt::Key_O, Qt::ControlModifier);
    chooseFile(write("cut.gridwalk", "{\"format\": \"gridwalk\",\n\"vers"));
    EXPECT_THAT(acknowledgeProblem(), StartsWith("cut.gridwalk: This Gridwalk file is damaged. Line 2"));
    EXPECT_EQ(read("cut.gridwalk"), "{\"format\": \"gridwalk\",\n\"vers");
    EXPECT_EQ(current().board(), (Board{4, 6}));
}

}  // namespace
}  // namespace gw::test
