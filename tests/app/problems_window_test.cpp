#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

#include "problems/robot/floor/random_floor.h"
#include "support/every_problem.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

class ProblemsWindow : public WindowTest {
protected:
    void openCoaster() const {
        choose("problem", 1);
        paste("4 4\n9 9 9 9\n9 1 9 9\n9 9 9 3\n9 9 9 9\n");
    }
    Joy joyAt(Cell cell) const { return current().joy[cell]; }
};

TEST_F(ProblemsWindow, AChosenEndIsTypedDraggedMarkedAndOffered) {
    setCase("4", "4", "1", "1");
    choose("finish", 1);
    EXPECT_EQ(verdictOf(exhibit()), Verdict::Solved);
    typeInto("endRow", "4");
    typeInto("endColumn", "4");
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
    pick("showWorking");
    EXPECT_EQ(textOf("notes"), "Ends that work: 8 of 16");
    dragThrough({{4, 4}, {3, 3}, {3, 2}});
    EXPECT_EQ(exhibit().walk->walk().end(), (Cell{3, 2}));
    clickCell({2, 2}, Qt::RightButton);
    click("secondButton");
    EXPECT_EQ(verdictOf(exhibit()), Verdict::Solved);
    EXPECT_EQ(std::abs(current().ends.end->row - 2) + std::abs(current().ends.end->column - 2), 1);
    pick("copyMoves");
    EXPECT_THAT(plain(QGuiApplication::clipboard()->text()), StartsWith("YES\n"));
}

TEST_F(ProblemsWindow, ALoopComesHomeOrSaysWhyNot) {
    choose("finish", 2);
    EXPECT_EQ(playback().moveCount(), 24);
    EXPECT_TRUE(exhibit().walk->walk().isLoop());
    pick("copyCommand");
    EXPECT_EQ(plain(QGuiApplication::clipboard()->text()), "gridwalk 4 6 3 2 --loop");
    setCase("5", "5", "1", "1");
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
}

TEST_F(ProblemsWindow, AClickSetsTheKingsEnd) {
    choose("problem", 2);
    clickCell({2, 2});
    EXPECT_EQ(exhibit().walk->walk().end(), (Cell{2, 2}));
    EXPECT_THAT(verdict(), HasSubstr("diagonal"));
    pick("copyCommand");
    EXPECT_EQ(plain(QGuiApplication::clipboard()->text()), "gridwalk --problem king 4 6 2 2");
}

TEST_F(ProblemsWindow, TheRideFollowsAValueEditedInPlace) {
    openCoaster();
    EXPECT_THAT(verdict(), testing::AllOf(StartsWith("Best joy: 127"), HasSubstr("(2, 2)")));
    EXPECT_FALSE(exhibit().walk->stepAt({3, 4}));
    clickCell({1, 2});
    for (const Qt::Key key : {Qt::Key_2, Qt::Key_Return}) {
        press(key);
    }
    settle();
    EXPECT_EQ(joyAt({1, 2}), 2);
    EXPECT_FALSE(exhibit().walk->stepAt({1, 2}));
    press(Qt::Key_Home);
    EXPECT_EQ(textOf("tally"), "Joy: 9 of the best 121");
    for (const Qt::Key key : {Qt::Key_7, Qt::Key_Escape}) {
        press(key);
    }
    EXPECT_EQ(joyAt({1, 2}), 2);
}

TEST_F(ProblemsWindow, UndoWhileAValueIsBeingTypedDropsIt) {
    paste("2 3\n1 2 3\n4 5 6\n");
    clickCell({2, 3});
    press(Qt::Key_7);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current(), DocumentState().draft.problem);
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(joyAt({2, 3}), 6);
}

TEST_F(ProblemsWindow, BothSweepsCollectTheSameJoy) {
    openCoaster();
    const ExhibitPointer byRows = document().exhibit();
    choose("sweep", 1);
    settle();
    EXPECT_NE(exhibit().walk->walk(), byRows->walk->walk());
    EXPECT_EQ(exhibit().measures.joy.bestTotal, byRows->measures.joy.bestTotal);
}

TEST_F(ProblemsWindow, ResizingKeepsTheValuesThatRemain) {
    openCoaster();
    typeInto("rows", "12");
    EXPECT_EQ(current().joy.board(), (Board{12, 4}));
    EXPECT_EQ(joyAt({3, 4}), 3);
    typeInto("columns", "2");
    EXPECT_EQ(joyAt({2, 2}), 1);
}

TEST_F(ProblemsWindow, SpreadsheetCellsArePastedAtTheSelectedCell) {
    openCoaster();
    clickCell({4, 3});
    // Excel offers a picture of the cells too.
    auto* cells = new QMimeData;
    cells->setText(u"11\t12\r\n13\t14\r\n"_s);
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::white);
    cells->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(cells);
    board().setFocus();
    press(Qt::Key_V, Qt::ControlModifier);
    settle();
    EXPECT_EQ(current().board(), (Board{5, 4}));
    EXPECT_EQ(joyAt({5, 4}), 14);
    EXPECT_EQ(joyAt({2, 2}), 1);
}

TEST_F(ProblemsWindow, ASeedFillsTheSameValuesAndCancelPutsTheOldOnesBack) {
    openCoaster();
    const auto fill = [this](Qt::Key leaving) {
        const JoyTable before = current().joy;
        click("randomJoyButton");
        typeInto("lowest", "50");
        typeInto("seed", "77");
        EXPECT_TRUE(eventually([&] { return current().joy != before; }));
        press(leaving);
        EXPECT_TRUE(eventually([] { return QApplication::activeModalWidget() == nullptr; }));
        return current().joy;
    };
    const JoyTable original = current().joy;
    EXPECT_EQ(fill(Qt::Key_Escape), original);
    const JoyTable filled = fill(Qt::Key_Return);
    EXPECT_GE(std::ranges::min(filled.row(2)), 50);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current().joy, original);
    EXPECT_EQ(fill(Qt::Key_Return), filled);
}

TEST_F(ProblemsWindow, TheBrushPaintsErasesClearsAndUndoesAStrokeAtATime) {
    click("blockToolButton");
    dragThrough({{1, 4}, {4, 4}});
    EXPECT_EQ(current().terrain.freeColours().total(), 20);
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
    dragThrough({{1, 4}, {2, 4}}, Qt::RightButton);
    EXPECT_THAT(verdict(), StartsWith("All 22"));
    clickCell({3, 2});
    EXPECT_FALSE(document().draft().isBlocked({3, 2}));
    pick("clearFloor");
    EXPECT_EQ(&formatOf(exhibit().problem), &robotFormat());
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current().terrain.freeColours().total(), 20);
}

TEST_F(ProblemsWindow, TheKeysAlonePaint) {
    press(Qt::Key_B);
    press(Qt::Key_Up);
    press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_TRUE(document().draft().isBlocked({2, 2}) && document().draft().isBlocked({2, 3}));
    press(Qt::Key_X);
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Return}) {
        press(key);
    }
    EXPECT_FALSE(document().draft().isBlocked({2, 2}));
}

TEST_F(ProblemsWindow, TheSolverMayChooseAFloorsStart) {
    paste("...\nS#.\n..#\n");
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
    take("Try every start");
    settle();
    EXPECT_EQ(verdictOf(exhibit()), Verdict::Solved);
    EXPECT_FALSE(find("startRow").isVisible());
    click("freeStart");
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
}

TEST_F(ProblemsWindow, ScatteringCanLeaveAWalk) {
    setCase("30", "30", "1", "1");
    pick("scatter");
    press(Qt::Key_Return);
    EXPECT_TRUE(eventually(
        [this] { return &formatOf(current()) == &floorFormat() && !exhibit().is<shown::Pending>(); }));
    EXPECT_LT(exhibit().problem.terrain.freeColours().total(), 850);
    EXPECT_EQ(verdictOf(exhibit()), Verdict::Solved);
}

TEST_F(ProblemsWindow, FastPaintingNeverShowsAStaleAnswer) {
    setCase("300", "300", "1", "1");
    int shown = 0;
    const QObject watcher;
    QObject::connect(&document(), &Document::exhibitChanged, &watcher, [&] {
        EXPECT_EQ(exhibit().problem, current());
        ++shown;
    });
    click("blockToolButton");
    std::vector<Cell> stroke;
    for (int column = 10; column < 290; column += 4) {
        stroke.push_back({100 + (column % 40), column});
    }
    dragThrough(stroke);
    settle();
    EXPECT_GE(shown, std::ssize(stroke));
    EXPECT_TRUE(verdictOf(exhibit()).has_value());
}

TEST_F(ProblemsWindow, ALongSearchShowsProgressAndCanBeStopped) {
    document().open(stateOf({walkableFloor({1'200, 1'200}, 1, 15)}));
    EXPECT_EQ(textOf("headline"), "Solving…");
    EXPECT_FALSE(find("exportButton").isEnabled());
    take("Stop");
    EXPECT_THAT(verdict(), StartsWith("UNDECIDED\nYou stopped the search."));
    EXPECT_TRUE(offers("Keep trying"));
}

TEST_F(ProblemsWindow, OutOfTimeIsUndecidedAndCanBeTriedAgain) {
    document().setTimeLimit(SolveOptions::Seconds(1e-9));
    paste("S...\n.##.\n....\n");
    EXPECT_THAT(verdict(), StartsWith("UNDECIDED"));
    for (int tries = 0; tries < 20 && verdictOf(exhibit()) == Verdict::Undecided; ++tries) {
        take("Keep trying");
        settle();
    }
    EXPECT_EQ(verdictOf(exhibit()), Verdict::Solved);
}

}  // namespace
}  // namespace gw::test
