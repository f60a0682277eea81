#include <gmock/gmock.h>

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QTableView>
#include <QThread>

#include "formats/inputs.h"
#include "support/every_problem.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

class AllWalksWindow : public WindowTest {
protected:
    bool censusSays(const std::string& text) const {
        return eventually([&] { return textOf("notes") == text; });
    }
    void accept() const {
        QTest::keyClick(&dialog<QDialog>(), Qt::Key_Return);
        settle();
    }
    std::vector<Board> listed() const {
        std::vector<Board> boards;
        std::ranges::transform(document().state().listedOrOpen(), std::back_inserter(boards),
                               &Problem::board);
        return boards;
    }
};

TEST_F(AllWalksWindow, TheCardCountsThemAndShowsWhereASecondDiffers) {
    paste("S..\n...\n..E\n");
    ASSERT_TRUE(censusSays("One of 2 walks."));
    EXPECT_EQ(pixelsOfColour(board().grab().toImage(), Theme::light().warning), 0);
    press(Qt::Key_D);
    EXPECT_GT(pixelsOfColour(board().grab().toImage(), Theme::light().warning), 500);
    paste("S..\n##.\nE..\n");
    ASSERT_TRUE(censusSays("The only walk."));
    EXPECT_FALSE(offers("Another walk"));
}

TEST_F(AllWalksWindow, TheCountWaitsForTheVerdictsFrame) {
    setCase("4", "4", "1", "2");
    settle();
    QTest::keyClick(&find("startColumn"), Qt::Key_Down);
    // A count that had begun would end meanwhile, and be delivered with the frame.
    QThread::msleep(200);
    QCoreApplication::sendPostedEvents();
    EXPECT_EQ(textOf("notes"), "");
    EXPECT_TRUE(censusSays("One of 52 walks."));
}

TEST_F(AllWalksWindow, EachStartShowsItsCount) {
    setCase("4", "4", "2", "2");
    pick("showWorking");
    ASSERT_TRUE(eventually([this] {
        return board().scene().tried && board().scene().tried->walks.size() == 16 &&
               board().scene().tried->walks[15] > 0;
    }));
    EXPECT_EQ(board().scene().tried->walks[0], 52);
    EXPECT_GT(pixelsOfColour(board().grab().toImage(), Theme::light().good), 16 * 200);
}

TEST_F(AllWalksWindow, AnotherWalkKeepsItsSeedAndFewestTurnsIsUndone) {
    setCase("8", "8", "1", "1");
    take("Another walk");
    settle();
    const Walk drawn = exhibit().walk->walk();
    pick("copyCommand");
    EXPECT_EQ(plain(QGuiApplication::clipboard()->text()),
              "gridwalk 8 8 1 1 --walk random --seed " + std::to_string(Wish::of(current().task).seed));
    take("Fewest turns");
    EXPECT_THAT(verdict(), HasSubstr("14 turns, the fewest possible."));
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    settle();
    EXPECT_EQ(exhibit().walk->walk(), drawn);
}

TEST_F(AllWalksWindow, ANewPuzzleOpensHiddenAndHasOneAnswer) {
    press(Qt::Key_N, Qt::ControlModifier);
    accept();
    EXPECT_THAT(verdict(), StartsWith("0 of 35 links"));
    click("exploreButton");
    EXPECT_FALSE(find("notes").isVisible());
    take("Reveal the answer");
    EXPECT_TRUE(censusSays("The only walk."));
}

TEST_F(AllWalksWindow, AListIsEditedSavedAndMadeIntoAWorksheet) {
    press(Qt::Key_D, Qt::ControlModifier);
    choose("problem", 1);
    press(Qt::Key_D, Qt::ControlModifier);
    pick("addPuzzles");
    typeInto("puzzleRows", "5");
    typeInto("puzzleColumns", "5");
    typeInto("puzzleCount", "3");
    accept();
    QTest::keyClick(&find("cases"), Qt::Key_Down);
    pick("removeCase");
    pick("caseUp");
    pick("caseUp");
    EXPECT_EQ(listed(), (std::vector<Board>{{4, 6}, {5, 5}, {4, 6}, {5, 5}}));
    ASSERT_TRUE(document().hasUnsavedEdits());

    const Problems before = document().state().listedOrOpen();
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_EQ(document().state().listedOrOpen(), before);
    EXPECT_EQ(document().state().caseIndex, 1);

    press(Qt::Key_P, Qt::ControlModifier);
    typeInto("perPage", "3");
    EXPECT_EQ(textOf("worksheetNote"), "4 boards on 2 pages, with no answers.");
    click("accept");
    chooseFile(pathOf("a.pdf"));
    EXPECT_EQ(QByteArray::fromStdString(read("a.pdf")).count("/MediaBox"), 2);
}

TEST_F(AllWalksWindow, AnEditedFloorGoesBackIntoItsListAndTheFileStays) {
    paste("S..\n.#.\n...");
    press(Qt::Key_D, Qt::ControlModifier);
    press(Qt::Key_D, Qt::ControlModifier);
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    const auto blockAndLeave = [&](Cell cell, QMessageBox::StandardButton choice) {
        clickCell(cell);
        auto& list = find<QTableView>("cases");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, 0)).center());
        EXPECT_THAT(answerBox(choice), testing::HasSubstr("not in the list"));
    };
    const auto drawings = [&] {
        std::string text;
        for (const Problem& problem : document().state().listedOrOpen()) {
            text += inputText(problem) + "/";
        }
        std::erase(text, '\n');
        return text;
    };
    press(Qt::Key_B);
    blockAndLeave({3, 3}, QMessageBox::Save);
    blockAndLeave({1, 3}, QMessageBox::Yes);
    blockAndLeave({3, 1}, QMessageBox::Discard);
    EXPECT_EQ(drawings(), "S...#..../S...#...#/S.#.#..../");
    EXPECT_EQ(document().state().caseIndex, 0);
    EXPECT_EQ(document().filePath(), pathOf("a.gridwalk"));

    clickCell({2, 1});
    press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(drawings(), "S..##..../S...#...#/S.#.#..../");
    pick("example");
    settle();
    EXPECT_EQ(current().board(), (Board{2, 2}));
    EXPECT_EQ(listed().size(), 3U);
    pick("clearList");
    EXPECT_FALSE(find("cases").isVisible());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(listed().size(), 3U);
}

TEST_F(AllWalksWindow, RevealingOnePuzzleOfASavedListRevealsNoOther) {
    pick("addPuzzles");
    typeInto("puzzleCount", "2");
    accept();
    pick("reveal");
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_FALSE(exhibit().isVeiled());
    QTest::keyClick(&find("cases"), Qt::Key_Down);
    EXPECT_EQ(document().state().caseIndex, 1);
    EXPECT_TRUE(exhibit().isVeiled());
}

}  // namespace
}  // namespace gw::test
