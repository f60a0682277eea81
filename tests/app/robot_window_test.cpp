#include <QClipboard>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>

#include "support/cases.h"
#include "support/every_problem.h"
#include "support/window_test.h"
#include "window/panels/move_strip.h"

namespace gw::test {
namespace {

using RobotWindow = WindowTest;

TEST_F(RobotWindow, OpensOnTheSampleWithTheRobotWalking) {
    EXPECT_EQ(exhibit().problem, robotFrom({4, 6}, {3, 2}));
    EXPECT_THAT(verdict(), StartsWith("All 24 cells, 23 moves"));
    EXPECT_TRUE(eventually([this] { return playback().step() >= 2; }));
    EXPECT_EQ(application().window().size(), QSize(900, 600));
}

TEST_F(RobotWindow, TheBoardFollowsEachDigitYetAPassingNumberMovesNothing) {
    setCase("100", "100", "37", "58");
    typeInto("rows", "2");
    EXPECT_EQ(current().board(), (Board{2, 100}));
    QTest::keyClicks(&find("rows"), u"50"_s);
    EXPECT_EQ(exhibit().problem, robotFrom({250, 100}, {37, 58}));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(exhibit().problem, robotFrom({100, 100}, {37, 58}));
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(current().board().rows, 250);
}

TEST_F(RobotWindow, KeysPlayPauseAndStep) {
    press(Qt::Key_Home);
    EXPECT_FALSE(playback().playing());
    for (const Qt::Key key : {Qt::Key_Period, Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Comma}) {
        press(key);
    }
    EXPECT_EQ(playback().step(), 2);
    EXPECT_EQ(textOf("stepCount"), "2 / 23");
    find("rows").setFocus();
    press(Qt::Key_Space);
    EXPECT_TRUE(playback().playing());
    click("playButton");
    EXPECT_FALSE(playback().playing());
    pick("last");
    EXPECT_EQ(playback().step(), 23);
    press(Qt::Key_G, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), u"14"_s);
    EXPECT_EQ(playback().step(), 14);
}

TEST_F(RobotWindow, SpeedsRunFromAMoveASecondToTheWholeWalkInThree) {
    setCase("10000", "10000", "1", "1");
    for (const auto& [key, movesInASecond] :
         {std::pair{Qt::Key_BracketLeft, 1.0}, {Qt::Key_BracketRight, 99'999'999 / 3.0}}) {
        for (int presses = 0; presses < 10; ++presses) {
            press(key);
        }
        playback().goTo(0);
        playback().play();
        playback().advance(1);
        EXPECT_DOUBLE_EQ(playback().position(), movesInASecond);
    }
}

TEST_F(RobotWindow, TheMoveStripIsTheScrubberAndALongWalkGetsAPlainBar) {
    auto& strip = find<MoveStrip>("moves");
    EXPECT_TRUE(strip.showsLetters());
    QTest::mousePress(&strip, Qt::LeftButton, {}, strip.pointOf(7));
    EXPECT_EQ(playback().step(), 7);
    EXPECT_FALSE(playback().playing());
    QTest::mouseMove(&strip, strip.pointOf(20));
    QTest::mouseRelease(&strip, Qt::LeftButton);
    EXPECT_EQ(playback().step(), 20);

    setCase("100", "100", "37", "58");
    EXPECT_FALSE(strip.showsLetters());
    settle();
    QTest::mouseClick(&strip, Qt::LeftButton);
    EXPECT_NEAR(playback().step(), 5'000, 100);
}

TEST_F(RobotWindow, ImpossibleIsArguedWatchedAndMendedInOneClick) {
    setCase("5", "5", "3", "2");
    EXPECT_EQ(verdict(),
              "IMPOSSIBLE\nEvery move changes colour. From a dark start, 25 cells need 13 dark ones. The "
              "board has only 12.\n"
              "On the board: a best try, 24 of 25 cells.");
    EXPECT_GT(pixelsOfColour(find("ribbon").grab().toImage(), Theme::light().darkCell), 200);
    press(Qt::Key_End);
    EXPECT_GT(pixelsOfColour(board().grab().toImage(), Theme::light().bad), 200);
    click("secondButton");
    EXPECT_THAT(verdict(), StartsWith("All 25 cells"));
    EXPECT_EQ(pixelsOfColour(board().grab().toImage(), Theme::light().bad), 0);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current().ends.start, (Cell{3, 2}));
}

TEST_F(RobotWindow, AClickADragOrTheKeysMoveTheStart) {
    clickCell({1, 5});
    EXPECT_EQ(exhibit().start(), (Cell{1, 5}));
    dragThrough({{1, 5}, {2, 5}, {4, 4}});
    EXPECT_EQ(exhibit().start(), (Cell{4, 4}));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(exhibit().start(), (Cell{1, 5}));
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Return}) {
        press(key);
    }
    EXPECT_EQ(exhibit().start(), (Cell{2, 4}));
}

TEST_F(RobotWindow, HoveringTellsPositionColourAndStep) {
    QTest::mouseMove(application().window().windowHandle(),
                     board().mapTo(&application().window(), pointOf({3, 2})));
    EXPECT_EQ(textOf("status"), "(3, 2) · dark · step 0 (visit 1)");
}

TEST_F(RobotWindow, ZoomsAtThePointerPansFollowsAndFits) {
    setCase("100", "100", "37", "58");
    const Camera fitted = board().camera();
    const QPoint point = pointOf({80, 20});
    QWheelEvent wheel(point, board().mapToGlobal(point), {}, {0, 1080}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&board(), &wheel);
    EXPECT_GT(board().camera().cellSize(), fitted.cellSize() * 7);
    EXPECT_EQ(board().cellAt(point), (Cell{80, 20}));
    const QPoint origin = board().camera().origin();
    dragThrough({{80, 20}, {79, 22}}, Qt::MiddleButton);
    EXPECT_GT(board().camera().origin().x(), origin.x());
    press(Qt::Key_F);
    playback().goTo(9'000);
    EXPECT_TRUE(board().rect().contains(pointOf(exhibit().walk->walk().cellAt(9'000))));
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(board().camera(), fitted);
}

TEST_F(RobotWindow, TheViewPaintsInBandsWhatTheSceneIsAsAWhole) {
    for (const char* side : {"9", "60", "999"}) {
        setCase(side, side, "4", "5");
        playback().goTo(playback().moveCount() / 2);
        settle();
        QImage whole(board().size(), QImage::Format_RGB32);
        paintScene(board().scene(), board().camera(), whole, whole.rect());
        EXPECT_LE(largestDifference(board().grab().toImage().convertToFormat(QImage::Format_RGB32), whole),
                  12)
            << side;
    }
}

TEST_F(RobotWindow, MarksTheStartsThatWork) {
    setCase("5", "5", "1", "1");
    const int ticksBefore = pixelsOfColour(board().grab().toImage(), Theme::light().good);
    pick("showWorking");
    EXPECT_THAT(textOf("notes"), HasSubstr("Starts that work: 13 of 25"));
    EXPECT_GT(pixelsOfColour(board().grab().toImage(), Theme::light().good), ticksBefore + 13);
}

TEST_F(RobotWindow, APastedInputOfSeveralCasesGivesAListOfVerdicts) {
    restart();
    paste("3\n2 2 1 1\n3 3 1 2\n1 5 1 3\n");
    auto& list = find<QTableView>("cases");
    ASSERT_TRUE(list.isVisible());
    EXPECT_GT(list.width(), 180);
    EXPECT_EQ(plain(list.model()->index(0, 1).data().toString()), "✓ has a walk");
    EXPECT_EQ(plain(list.model()->index(1, 1).data().toString()), "✗ impossible");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(2, 0)).center());
    EXPECT_THAT(verdict(), HasSubstr("cuts it in two"));
    EXPECT_LE(application().window().minimumSizeHint().width(), 900);
}

TEST_F(RobotWindow, OpensAChosenOrADroppedFile) {
    press(Qt::Key_O, Qt::ControlModifier);
    chooseFile(write("a.txt", "1\n7 8 1 2\n"));
    EXPECT_EQ(current().board(), (Board{7, 8}));

    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(write("b.txt", "S..\n.#.\n...\n"))});
    drop(data);
    EXPECT_TRUE(document().draft().isBlocked({2, 2}));
}

TEST_F(RobotWindow, BadInputIsNamedAndTheOpenCaseStays) {
    paste("2\n3 3 1 1\n3 3 <b>x</b> 1\n");
    EXPECT_THAT(acknowledgeProblem(), testing::AllOf(HasSubstr("Line 3"), HasSubstr("<b>x</b>")));
    EXPECT_EQ(current().board(), (Board{4, 6}));
}

TEST_F(RobotWindow, AnErrorIsAboutTheProblemThatTheTextLooksLike) {
    choose("finish", 1);
    paste("3 3 0 0");
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("counted from"));
    choose("finish", 0);
    paste("1\n3 3 1 1 4 4\n");
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("(4, 4)"));
}

TEST_F(RobotWindow, EveryExampleOpensAndFitsTheSmallestWindow) {
    const auto examples = application().window().findChildren<QAction*>(u"example"_s);
    ASSERT_GE(examples.size(), 30);
    for (QAction* example : examples) {
        const ExhibitPointer before = document().exhibit();
        pick(*example);
        ASSERT_EQ(QApplication::activeModalWidget(), nullptr) << plain(example->text());
        EXPECT_NE(document().exhibit(), before);
        // The count arrives later, and the card then grows.
        EXPECT_TRUE(eventually([this] {
            return !find<QScrollArea>("verdictText").verticalScrollBar()->isVisible();
        })) << plain(example->text());
        EXPECT_EQ(application().window().size(), QSize(900, 600));
    }
}

TEST_F(RobotWindow, CopiesTheMovesThePictureAndTheCommand) {
    setCase("1", "4", "1", "4");
    pick("copyMoves");
    EXPECT_EQ(plain(QGuiApplication::clipboard()->text()), "LLL");
    pick("copyCommand");
    EXPECT_EQ(plain(QGuiApplication::clipboard()->text()), "gridwalk 1 4 1 4");
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_GT(pixelsOfColour(QGuiApplication::clipboard()->image(), Theme::light().darkCell), 1000);
}

}  // namespace
}  // namespace gw::test
