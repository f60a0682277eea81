#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <set>

#include "problems/robot/course.h"
#include "support/window_test.h"
#include "window/commands/window_parts.h"

namespace gw::test {
namespace {

using testing::ElementsAre;

class ActivitiesWindow : public WindowTest {
protected:
    Activity activity() const { return application().window().parts().activities.current(); }

    std::vector<std::string> shownOf(std::initializer_list<const char*> names) const {
        settle();
        std::vector<std::string> shown;
        std::ranges::copy_if(names, std::back_inserter(shown),
                             [this](const char* name) { return find(name).isVisible(); });
        return shown;
    }

    /// All that the widgets say, bar their numbers. A slide paints its own words.
    std::set<std::string> wordsOnScreen() const {
        settle();
        std::set<std::string> words;
        for (const QWidget* widget : application().window().findChildren<QWidget*>()) {
            if (widget->isVisible()) {
                words.insert(
                    plain(widget->property("text").toString().remove(QRegularExpression(u"\\d+"_s))));
            }
        }
        return words;
    }
};

TEST_F(ActivitiesWindow, EachShowsOnlyItsOwnControlsAndTheyShareTheCase) {
    const auto controls = {"startRow", "blockToolButton", "verdict", "moves", "step1", "source", "playNew"};
    EXPECT_THAT(shownOf(controls), ElementsAre("startRow", "blockToolButton", "verdict", "moves"));
    click("learnButton");
    EXPECT_THAT(shownOf(controls), ElementsAre("step1"));
    press(Qt::Key_3, Qt::AltModifier);
    EXPECT_THAT(shownOf(controls), ElementsAre("verdict", "playNew"));
    EXPECT_EQ(textOf("heading"), "Walk through every cell exactly once.");
    click("checkActivityButton");
    EXPECT_THAT(shownOf(controls), ElementsAre("moves", "source"));
    click("exploreButton");
    EXPECT_THAT(verdict(), StartsWith("All 24 cells"));
    EXPECT_EQ(document().history().toUndo(), nullptr);
}

TEST_F(ActivitiesWindow, ALessonClosesOntoWhereItWasOpenedAndTheCourseHidesNoNewCase) {
    for (const auto& [command, from] : {std::pair{"explore", Activity::Explore},
                                        {"playActivity", Activity::Play},
                                        {"learn", Activity::Learn}}) {
        pick(command);
        press(Qt::Key_L);
        settle();
        EXPECT_EQ(activity(), Activity::Learn);
        press(Qt::Key_Escape);
        EXPECT_EQ(activity(), from);
    }
    paste("3 3 1 1");
    EXPECT_EQ(activity(), Activity::Explore);
}

TEST_F(ActivitiesWindow, TheCourseAsksEachQuestionAndThenTeachesItWithNothingToSave) {
    click("learnButton");
    take("Start step 1");
    for (int step = 0; step < std::ssize(course()); ++step) {
        SCOPED_TRACE(step);
        settle();
        ASSERT_EQ(current(), course()[step].problem);
        EXPECT_EQ(activity(), Activity::Learn);
        EXPECT_EQ(pixelsOfColour(board().grab().toImage(), Theme::light().darkCell), 0);
        EXPECT_EQ(exhibit().explanation.tone, Tone::Neutral);
        press(Qt::Key_Right);
        EXPECT_EQ(exhibit().moveCount(), 1);
        take("It cannot be done");
        if (step == 2 || step == 4) {
            EXPECT_THAT(plain(find("learnCard").accessibleDescription()), HasSubstr("It can be done!"));
            take("Show the lesson");
        }
        settle();
        press(Qt::Key_End);
        take(step + 1 < std::ssize(course()) ? "On to step " + std::to_string(step + 2) : "All the steps");
        ASSERT_EQ(QApplication::activeModalWidget(), nullptr);
    }
    EXPECT_THAT(shownOf({"step8"}), ElementsAre("step8"));
    restart();
    click("learnButton");
    EXPECT_THAT(plain(find("learnCard").accessibleDescription()), StartsWith("You finished the course"));
}

TEST_F(ActivitiesWindow, TheCourseAsksBeforeItReplacesPaintedCells) {
    press(Qt::Key_B);
    clickCell({1, 1});
    click("learnButton");
    click("step3");
    answerBox(QMessageBox::Cancel);
    EXPECT_TRUE(document().draft().isBlocked({1, 1}));
}

TEST_F(ActivitiesWindow, NothingGivesTheVerdictAwayWhileASlideAsks) {
    const auto wordsBeside = [this](const char* startColumn) {
        pick("explore");
        setCase("5", "5", "3", startColumn);
        press(Qt::Key_L);
        return wordsOnScreen();
    };
    EXPECT_EQ(wordsBeside("2"), wordsBeside("3"));
}

TEST_F(ActivitiesWindow, OnAnImpossibleBoardHintsComeByDegreesAndGiveNoVerdict) {
    pick("askFirst");
    setCase("5", "5", "3", "2");
    click("playActivityButton");
    take("Hint");
    EXPECT_EQ(verdict(), "Hint 1 of 3\nTry colouring the cells like a chessboard.");
    EXPECT_EQ(exhibit().colouring(), Colouring::Hidden);
    press(Qt::Key_Up);
    take("Hint");
    EXPECT_THAT(verdict(), StartsWith("Hint 2 of 3"));
    EXPECT_EQ(exhibit().colouring(), Colouring::Shown);
    for (int more = 0; more < 2; ++more) {
        take("Hint");
        EXPECT_THAT(verdict(), StartsWith("Hint 3 of 3\nCount the cells of each colour."));
    }
    EXPECT_EQ(exhibit().moveCount(), 1);
}

TEST_F(ActivitiesWindow, AfterRightMovesAHintSaysSoFarSoGoodAndAGoalHasOneToo) {
    setCase("3", "3", "1", "1");
    press(Qt::Key_W);
    press(Qt::Key_Right);
    take("Hint");
    EXPECT_THAT(verdict(), StartsWith("So far so good\nGo on to the dashed cell"));
    press(Qt::Key_2, Qt::ControlModifier);
    press(Qt::Key_W);
    take("Hint");
    EXPECT_THAT(verdict(), HasSubstr("dead end"));
}

TEST_F(ActivitiesWindow, TheCardGivesEachKindOfColourCountOnce) {
    for (const auto& [input, count] :
         {std::pair{"finish: loop\n5 5 1 1",
                    "A loop through 13 light cells needs 13 dark. The board has only 12."},
          {"S...\n....\n....\n...E",
           "Between these ends, a walk through 8 dark cells needs 9 light. The board has only 8."},
          {"...\nE..\n...", "With a dark end, 9 cells need 5 dark ones. The board has only 4."},
          {"#...\n....\n....\n...#",
           "A walk of 14 cells needs at least 7 light ones. The board has only 6."}}) {
        restart(OpenRequest{.input = Input::text(input), .tryOtherFormats = true});
        EXPECT_EQ(verdict(), std::string("IMPOSSIBLE\nEvery move changes colour. ") + count);
    }
}

}  // namespace
}  // namespace gw::test
