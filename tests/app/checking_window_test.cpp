#include <QClipboard>
#include <QLabel>
#include <QTableView>

#include "support/cases.h"
#include "support/every_problem.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

class CheckingWindow : public WindowTest {
protected:
    void checkAnswer(const std::string& answer) const {
        press(Qt::Key_K, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText(QString::fromStdString(answer));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        click("check");
        settle();
    }
    void walkByKeys(std::string_view moves) const {
        for (const char move : moves) {
            press(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,
                             Qt::Key_Right}[std::string_view("UDLR").find(move)]);
        }
    }
};

TEST_F(CheckingWindow, AWrongAnswerIsReplayedToItsFaultAndOursIsAClickAway) {
    checkAnswer("URDLUU");
    EXPECT_THAT(verdict(), StartsWith("Wrong at move 4"));
    EXPECT_EQ(playback().moveCount(), 3);
    const QPoint towardsTheFault = ((pointOf({3, 3}) * 2) + (pointOf({3, 2}) * 3)) / 5;
    EXPECT_EQ(board().grab().toImage().pixel(towardsTheFault), Theme::light().bad)
        << "the faulty move's arrow";
    EXPECT_GT(pixelsOfColour(find("moves").grab().toImage(), Theme::light().bad), 100) << "and its letter";
    take("Show our answer");
    EXPECT_THAT(verdict(), StartsWith("All 24 cells"));
    press(Qt::Key_S);
    EXPECT_THAT(verdict(), StartsWith("Wrong at move 4"));
    clickCell({1, 1});
    EXPECT_THAT(verdict(), StartsWith("Wrong at move 4")) << "Check edits nothing";
    click("exploreButton");
    clickCell({1, 1});
    click("checkActivityButton");
    EXPECT_FALSE(find("verdict").isVisible());
}

TEST_F(CheckingWindow, SayingImpossibleWhereAWalkExistsShowsOne) {
    checkAnswer("IMPOSSIBLE");
    EXPECT_THAT(verdict(), StartsWith("A walk exists"));
    EXPECT_EQ(playback().moveCount(), 23);
}

TEST_F(CheckingWindow, APastedCaseIsStillALoop) {
    choose("finish", 2);
    paste("2 2 1 1");
    checkAnswer("RDL");
    EXPECT_THAT(verdict(), StartsWith("Not a loop"));
}

TEST_F(CheckingWindow, AListJumpsToTheFirstWrongAnswer) {
    paste("4\n2 2 1 1\n3 3 1 2\n3 3 2 2\n1 2 1 1\n");
    press(Qt::Key_K, Qt::ControlModifier);
    click("openAnswer");
    chooseFile(write("out.txt", "DRU\nIMPOSSIBLE\nLURRDD\nL\n"));
    EXPECT_THAT(verdict(), StartsWith("2 cells unvisited"));
    auto& list = find<QTableView>("cases");
    EXPECT_EQ(list.currentIndex().row(), 2);
    EXPECT_EQ(plain(list.model()->index(1, 1).data().toString()), "✓ right");
    press(Qt::Key_F8);
    EXPECT_THAT(verdict(), HasSubstr("left the 1 × 2 board"));
}

TEST_F(CheckingWindow, AVeryLongPasteIsCheckedWithoutBeingShown) {
    setCase("300", "300", "7", "9");
    pick("copyMoves");
    checkAnswer(QGuiApplication::clipboard()->text().toStdString());
    EXPECT_THAT(verdict(), StartsWith("Right answer"));
}

TEST_F(CheckingWindow, WalkingByKeysWarnsUndoesAndSucceeds) {
    setCase("3", "3", "1", "1");
    press(Qt::Key_W);
    walkByKeys("URDD");
    EXPECT_EQ(playback().moveCount(), 3);
    EXPECT_THAT(verdict(), StartsWith("Cells cut off"));
    walkByKeys("UU");
    EXPECT_EQ(playback().moveCount(), 1);
    walkByKeys("RDLLDRR");
    EXPECT_THAT(verdict(), StartsWith("You did it"));

    press(Qt::Key_W);
    EXPECT_THAT(verdict(), StartsWith("All 9 cells"));
}

TEST_F(CheckingWindow, DraggingWalksUpToAShelfAndAClickCutsTheWalkBack) {
    paste("S..\n.#.\n...\n");
    click("playActivityButton");
    dragThrough({{1, 1}, {1, 2}, {3, 2}});
    EXPECT_EQ(exhibit().walk->walk().end(), (Cell{1, 2}));
    dragThrough({{1, 2}, {1, 3}, {3, 3}, {3, 1}, {2, 1}});
    EXPECT_THAT(verdict(), StartsWith("You did it"));
    clickCell({2, 3});
    EXPECT_EQ(playback().moveCount(), 3);
}

TEST_F(CheckingWindow, AnOwnWalkOutlivesACancelledScatterAndACheck) {
    paste("2\n10 10 1 1\n1 2 1 1\n");
    press(Qt::Key_W);
    walkByKeys("RRD");
    const DocumentState before = document().state();
    pick("scatter");
    ASSERT_TRUE(eventually([this] { return &formatOf(current()) == &floorFormat(); }));
    press(Qt::Key_Escape);
    EXPECT_EQ(document().state(), before);
    checkAnswer("U\nR\n");
    EXPECT_EQ(document().state().everyWalk(), before.everyWalk());
    EXPECT_TRUE(document().hasUnsavedEdits());
}

TEST_F(CheckingWindow, AVeryLongListKeepsEveryGradeAndTheFirstFault) {
    constexpr int rightOnes = Judgements::mostKeptOfAKind + 5;
    std::string output;
    for (int index = 0; index < rightOnes; ++index) {
        output += "R\n";
    }
    document().open(stateOf(std::vector<Problem>(rightOnes + 1, robotFrom({1, 2}, {1, 1}))));
    checkAnswer(output + "L\n");
    EXPECT_EQ(document().state().caseIndex, rightOnes);
    EXPECT_THAT(verdict(), StartsWith("Wrong at move 1"));
    QTest::keyClick(&find("cases"), Qt::Key_Up);
    EXPECT_THAT(verdict(), StartsWith("All 2 cells"));
    EXPECT_EQ(plain(find<QTableView>("cases").model()->index(rightOnes - 1, 1).data().toString()), "✓ right");
}

TEST_F(CheckingWindow, OnlyAKingWalksDiagonally) {
    press(Qt::Key_W);
    press(Qt::Key_C);
    EXPECT_EQ(playback().moveCount(), 0);
    press(Qt::Key_W);
    choose("problem", 2);
    press(Qt::Key_W);
    press(Qt::Key_C);
    EXPECT_EQ(exhibit().walk->walk().end(), (Cell{2, 2}));
}

}  // namespace
}  // namespace gw::test
