#include <QClipboard>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QTest>

#include "exhibit/readings.h"
#include "problems/robot/floor/random_floor.h"
#include "support/every_problem.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

using GoalWindow = WindowTest;

TEST_F(GoalWindow, ACoverIsOfferedDrawnCountedAndUndone) {
    EXPECT_FALSE(offers("Clean it all anyway"));
    paste("..S....#.");
    take("Clean it all anyway");
    EXPECT_THAT(
        verdict(),
        HasSubstr("2 repeats, the fewest possible. It makes 2 turns.\nNo way leads to the 1 hatched cell."));
    EXPECT_FALSE(offers("Keep trying"));
    press(Qt::Key_End);
    EXPECT_EQ(textOf("tally"), "Repeats so far: 2");
    EXPECT_THAT(describeCell(exhibit(), {1, 2}).english(), HasSubstr("visits 2 / 4"));

    // Between (1, 1) and (1, 2) the way is taken twice, so its middle is clear of the trail.
    const QImage frame = board().grab().toImage();
    const auto pixelAt = [&](Cell from, int down) {
        return frame.pixel(pointOf(from) + QPoint(qRound(board().rectOf(from).width() / 4), down));
    };
    EXPECT_EQ(pixelAt({1, 1}, 0), Theme::light().paper);
    EXPECT_LT(qGray(pixelAt({1, 1}, 8)), 130);
    EXPECT_LT(qGray(pixelAt({1, 1}, -8)), 130);
    EXPECT_LT(qGray(pixelAt({1, 5}, 0)), 130);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
}

TEST_F(GoalWindow, ADoubleClickDoesNotPressTheButtonThatItsFirstClickBrought) {
    paste("..S....#.");
    take("Clean it all anyway");
    ASSERT_TRUE(offers("Back to every cell once"));
    QTest::mouseDClick(&find("mainButton"), Qt::LeftButton);
    QTest::mouseRelease(&find("mainButton"), Qt::LeftButton);
    EXPECT_TRUE(current().mayRepeat());
    click("mainButton");
    EXPECT_FALSE(current().mayRepeat());
}

TEST_F(GoalWindow, AGoalIsSavedAndCopiedAsACommand) {
    setCase("5", "5", "3", "2");
    EXPECT_FALSE(offers("Longest walk")) << "the best try is that already";
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_THAT(verdict(), StartsWith("24 of 25 cells"));
    pick("copyCommand");
    EXPECT_EQ(plain(QGuiApplication::clipboard()->text()), "gridwalk 5 5 3 2 --goal longest");
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_THAT(verdict(), HasSubstr("1 cell left out, the fewest possible."));
    take("Back to every cell once");
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
}

TEST_F(GoalWindow, ACoverHasATurnCostThatIsUndoneAndSaved) {
    auto* const field = &find<QDoubleSpinBox>("turnCost");
    paste("..S....#.");
    EXPECT_FALSE(field->isVisible());
    take("Clean it all anyway");
    EXPECT_TRUE(field->isVisible());
    for (const char* typed : {"0,25", "250"}) {
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, QLatin1StringView(typed));
        QTest::keyClick(field, Qt::Key_Return);
    }
    press(Qt::Key_1, Qt::ControlModifier);
    press(Qt::Key_2, Qt::ControlModifier);
    settle();
    EXPECT_THAT(verdict(), HasSubstr("With 2 turns at 0.25 each, it costs 8.5. No walk costs less."));
    take("Fewest turns");
    EXPECT_EQ(field->value(), 10);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(field->value(), 0.25);
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_THAT(verdict(), HasSubstr("it costs 8.5. No walk costs less."));
}

TEST_F(GoalWindow, AFirstAnswerIsShownWhileItImprovesAndStopKeepsIt) {
    document().edit({}, draftOf(Problem{Terrain(scatteredFloor({70, 70}, 1, 20, {1, 1}))}));
    settle();
    take("Clean it all anyway");
    ASSERT_TRUE(eventually([this] { return exhibit().answer() != nullptr && !exhibit().isSettled(); }));
    const Count first = exhibit().answer()->merit()->loss;
    take("Stop");
    EXPECT_THAT(verdict(), HasSubstr("; no walk can do with fewer than"));
    const Count stopped = exhibit().answer()->merit()->loss;
    EXPECT_LE(stopped, first);

    take("Keep trying");
    ASSERT_TRUE(eventually([this] { return exhibit().answer() != nullptr && !exhibit().isSettled(); }));
    EXPECT_EQ(Wish::of(current().task).effort, 4);
    EXPECT_LE(exhibit().answer()->merit()->loss, stopped);
}

TEST_F(GoalWindow, ACoverIsWalkedByHandAndHeldAgainstOurs) {
    using enum Qt::Key;
    setCase("1", "4", "1", "2");
    press(Key_W);
    press(Key_2, Qt::ControlModifier);
    press(Key_W);
    for (const Qt::Key key : {Key_Right, Key_Right, Key_Left, Key_Left, Key_Left}) {
        press(key);
    }
    EXPECT_TRUE(eventually([this] { return verdict().starts_with("A shorter walk exists"); })) << verdict();
    take("Try again");
    for (const Qt::Key key : {Key_Left, Key_Right, Key_Right, Key_Right}) {
        press(key);
    }
    EXPECT_THAT(verdict(), StartsWith("You did it"));
}

TEST_F(GoalWindow, OneClickMendsTheFloorAndUndoTakesItBack) {
    setCase("3", "3", "1", "2");
    take("Change the floor");
    EXPECT_THAT(verdict(), HasSubstr("Block any one of the 5 cells"));
    clickCell({2, 1});
    EXPECT_TRUE(current().terrain.isPlain()) << "that cell is not marked";
    clickCell({3, 3});
    EXPECT_THAT(verdict(), StartsWith("All 8 free cells"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(verdict(), StartsWith("1 change gives a walk"));
    click("mainButton");
    EXPECT_EQ(current().terrain.tiles()[(Cell{1, 1})], Tile::Blocked);
}

TEST_F(GoalWindow, TheStartsOfAFloorAreMarkedInTheBackground) {
    paste("S..\n...\n#.#");
    pick("showWorking");
    EXPECT_TRUE(eventually([this] { return textOf("notes").ends_with("Starts that work: 3 of 7"); }))
        << textOf("notes");
    EXPECT_EQ(verdictWith(current(), {3, 2}, board().scene().tried.get()), Verdict::Solved);
}

TEST_F(GoalWindow, ShiftWithBlockMakesARectangleInOneStep) {
    press(Qt::Key_G);
    dragThrough({{1, 3}, {4, 6}, {2, 5}}, Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_EQ(current().terrain.freeColours().total(), 24 - 6);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(current().terrain.isPlain());
    press(Qt::Key_Right);
    press(Qt::Key_Right, Qt::ShiftModifier);
    press(Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_EQ(current().terrain.freeColours().total(), 24 - 4);
}

}  // namespace
}  // namespace gw::test
