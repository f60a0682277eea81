#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>
#include <algorithm>
#include <string>

#include "support/window_test.h"
#include "window/lesson/slide_view.h"
#include "window/panels/move_strip.h"

namespace gw::test {
namespace {

class LessonWindow : public WindowTest {
protected:
    SlideView& view() const { return find<SlideView>("slide"); }
    std::string slide() const {
        settle();
        return view().isVisible() ? plain(view().accessibleDescription()) : "no slide";
    }
    void nextSlide() const {
        press(Qt::Key_PageDown);
        document().transport().advance(10);
    }
    std::string mainButton() const {
        settle();
        const auto& button = find<QPushButton>("mainButton");
        return button.isVisible() ? plain(button.text()) : "";
    }
    void pickExample(const QString& text) const {
        const auto examples = application().window().findChildren<QAction*>(u"example"_s);
        pick(**std::ranges::find(examples, text, &QAction::text));
    }
    void walk(std::initializer_list<Qt::Key> keys) const {
        for (const Qt::Key key : keys) {
            press(key);
        }
    }
    static int litPixels(QWidget& widget) {
        return pixelsOfColour(widget.grab().toImage(), Theme::light().spotlight);
    }
};

TEST_F(LessonWindow, ShowMeWhyIsSteppedByTheTransportBarAndItsKeys) {
    EXPECT_EQ(mainButton(), "Show me how");
    setCase("5", "5", "3", "2");
    EXPECT_EQ(mainButton(), "Show me why");
    click("mainButton");
    EXPECT_THAT(slide(), StartsWith("Clean every cell once"));
    EXPECT_EQ(textOf("stepCount"), "1 / 6");
    click("forwardButton");
    EXPECT_LT(document().transport().position(), 1) << "a slide comes in, and does not jump";
    press(Qt::Key_Right);
    nextSlide();
    EXPECT_THAT(slide(), StartsWith("The board has only 12"));

    press(Qt::Key_PageUp);
    EXPECT_THAT(slide(), StartsWith("So a walk needs 13 dark cells"));
    press(Qt::Key_G, Qt::ControlModifier);
    typeInto("step", "5");
    EXPECT_THAT(slide(), StartsWith("24 cells is the most"));
    press(Qt::Key_Escape);
    EXPECT_EQ(slide(), "no slide");
    EXPECT_EQ(textOf("stepCount"), "23 / 23");
}

TEST_F(LessonWindow, PlayRestsOnEachSlideAndStopsAtTheLast) {
    press(Qt::Key_L);
    settle();
    press(Qt::Key_Space);
    Playback& slides = document().transport();
    slides.advance(0.01);
    slides.advance(2);
    EXPECT_EQ(slides.position(), 1);
    for (int turn = 0; turn < 20; ++turn) {
        slides.advance(30);
    }
    EXPECT_THAT(slide(), StartsWith("The general rule"));
    EXPECT_FALSE(slides.playing());
}

TEST_F(LessonWindow, PointingAtAPhraseLightsItsCells) {
    setCase("5", "5", "3", "2");
    press(Qt::Key_End);
    auto& words = find<QLabel>("explanation");
    const int unlit = litPixels(board());
    // The last line ends with the count on the board.
    for (int x = 0; x < words.width() && !board().scene().lit; x += 3) {
        QTest::mouseMove(&words, {x, words.height() - 10});
    }
    ASSERT_NE(board().scene().lit, nullptr);
    EXPECT_EQ(board().scene().lit->colour, Colour::Dark);
    EXPECT_GT(litPixels(board()), unlit + (12 * 200));

    press(Qt::Key_L);
    settle();
    document().transport().goTo(3);
    EXPECT_EQ(litPixels(view()), 0);
    QPoint point(0, view().picture()->layout().text.top() + 10);
    while (point.x() < view().width() && !view().picture()->phraseAt(point)) {
        ++point.rx();
    }
    QTest::mouseMove(&view(), point);
    EXPECT_GT(litPixels(view()), 12 * 200);
    press(Qt::Key_Down);
    EXPECT_THAT(litPixels(view()), testing::AllOf(testing::Gt(20), testing::Lt(500))) << "the empty place";
}

TEST_F(LessonWindow, EveryExampleHasALessonThatFitsInBothLanguages) {
    static const QRegularExpression english(u"[a-z]{2}"_s);
    for (const bool korean : {false, true}) {
        pick(korean ? "korean" : "english");
        for (QAction* example : application().window().findChildren<QAction*>(u"example"_s)) {
            SCOPED_TRACE(plain(example->text()));
            EXPECT_FALSE(example->text().contains(u'\t'));
            pick(*example);
            settle();
            press(Qt::Key_L);
            ASSERT_NE(slide(), "no slide");
            EXPECT_GE(document().transport().moveCount(), 2);
            for (Step step = 0; step <= document().transport().moveCount(); ++step) {
                document().transport().goTo(step);
                const SlidePicture& picture = *view().picture();
                const SlideLayout& layout = picture.layout();
                EXPECT_LE(picture.textBottom(),
                          layout.isSideBySide ? layout.ribbon.top() : layout.board.top());
                EXPECT_GE(picture.layout().board.height(), 190);
                EXPECT_EQ(view().accessibleDescription().contains(english), !korean) << slide();
            }
        }
    }
}

TEST_F(LessonWindow, AnEditClosesItAndUndoAndASavedFileBringItBack) {
    setCase("5", "5", "3", "2");
    press(Qt::Key_L);
    settle();
    nextSlide();
    paste("5 5 3 3");
    EXPECT_EQ(slide(), "no slide");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(slide(), StartsWith("Every move changes colour"));
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_THAT(slide(), StartsWith("Every move changes colour"));
    pick("korean");
    EXPECT_THAT(slide(), StartsWith("움직일 때마다"));
}

TEST_F(LessonWindow, PresentShowsTheSlideAloneAndAClickerStepsIt) {
    press(Qt::Key_F5);
    EXPECT_THAT(slide(), StartsWith("Clean every cell once"));
    EXPECT_TRUE(application().window().isFullScreen());
    EXPECT_TRUE(eventually([this] { return view().size() == application().window().size(); }));
    nextSlide();
    EXPECT_THAT(slide(), StartsWith("Sweep 4 rows"));
    press(Qt::Key_B);
    press(Qt::Key_PageUp);
    EXPECT_THAT(slide(), StartsWith("Clean every cell once"));
    click("trySlide");
    press(Qt::Key_Right);
    EXPECT_EQ(exhibit().moveCount(), 1);
    EXPECT_TRUE(find("verdict").isVisible() && !find("playNew").isVisible());
    press(Qt::Key_Escape);
    EXPECT_FALSE(application().window().isFullScreen());
    EXPECT_TRUE(find("playNew").isVisible() && application().window().menuBar()->isVisible());
}

TEST_F(LessonWindow, AskFirstGivesNothingAwayUntilItIsRevealed) {
    pick("showWorking");
    pick("askFirst");
    pickExample(u"All six as one input"_s);
    const auto expectNothingGivenAway = [this] {
        EXPECT_THAT(verdict() + textOf("tally"),
                    Not(testing::AnyOf(HasSubstr("IMPOSSIBLE"), HasSubstr("dark"), HasSubstr("light"))));
        const QImage frame = board().grab().toImage();
        for (const QRgb colour : {Theme::light().darkCell, Theme::light().bad, Theme::light().good}) {
            EXPECT_EQ(pixelsOfColour(frame, colour), 0) << std::hex << colour;
        }
        EXPECT_FALSE(find("notes").isVisible());
        EXPECT_FALSE(find<QTableView>("cases").model()->index(1, 1).data().isValid());
    };
    QTest::keyClick(&find("cases"), Qt::Key_Down);
    expectNothingGivenAway();
    pick("copyMoves");
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("Reveal it first"));
    take("Try it yourself");
    press(Qt::Key_Right);
    expectNothingGivenAway();
    press(Qt::Key_W);
    EXPECT_EQ(mainButton(), "Reveal the answer");
    press(Qt::Key_PageDown);
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
    QTest::keyClick(&find("cases"), Qt::Key_Down);
    expectNothingGivenAway();

    press(Qt::Key_F5);
    EXPECT_EQ(slide(), "no slide");
    press(Qt::Key_PageDown);
    EXPECT_THAT(slide(), StartsWith("Both ends are light"));
}

TEST_F(LessonWindow, APuzzleOpensHiddenIsSavedSoAndOtherExamplesDoNot) {
    pickExample(u"A one-stroke puzzle"_s);
    EXPECT_THAT(verdict(), StartsWith("Can it clean every cell?"));
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    pickExample(u"The mutilated chessboard"_s);
    EXPECT_THAT(verdict(), StartsWith("IMPOSSIBLE"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    EXPECT_EQ(mainButton(), "Reveal the answer");
    click("mainButton");
    EXPECT_THAT(verdict(), StartsWith("All 41 free cells"));
}

TEST_F(LessonWindow, AStuckWalkOffersToTryAgainAHintAndWhy) {
    using enum Qt::Key;
    press(Key_W);
    paste("3 3 1 1");
    ASSERT_TRUE(exhibit().is<shown::OwnWalk>()) << "it stays on from case to case";
    walk({Key_Right, Key_Down, Key_Down, Key_Left, Key_Up});
    EXPECT_THAT(verdict(), StartsWith("Stuck"));
    take("Why?");
    settle();
    nextSlide();
    nextSlide();
    EXPECT_THAT(slide(), StartsWith("The move to (3, 2) lost it"));
    take("Close the lesson");
    take("Hint");
    EXPECT_EQ(verdict(),
              "Hint\nMove 3 led astray, so the robot is back where it was before.\nGo on to the dashed cell "
              "(2, 1).");
    EXPECT_EQ(exhibit().moveCount(), 2);
    press(Key_Z, Qt::ControlModifier);
    EXPECT_EQ(mainButton(), "Hint");
    take("Try again");
    EXPECT_EQ(exhibit().moveCount(), 0);
}

TEST_F(LessonWindow, ItIsExportedAndCopied) {
    press(Qt::Key_L);
    settle();
    pick("copyCommand");
    EXPECT_EQ(plain(QGuiApplication::clipboard()->text()), "gridwalk 4 6 3 2 --lesson");
    pick("copyPicture");
    EXPECT_EQ(QGuiApplication::clipboard()->image().size(), QSize(1920, 1080));
    press(Qt::Key_E, Qt::ControlModifier);
    choose("format", 0);
    choose("style", 1);
    click("accept");
    chooseFile(pathOf("a.png"));
    EXPECT_EQ(filesLeft(), (QStringList{u"a-1.png"_s, u"a-2.png"_s, u"a-3.png"_s, u"a-4.png"_s, u"a-5.png"_s,
                                        u"a-6.png"_s}));
    EXPECT_EQ(QImage(pathOf("a-2.png")).pixel(0, 0), Theme::dark().paper);
}

TEST_F(LessonWindow, TheMoveStripWritesALongRunShortAndAClickGoesIntoIt) {
    setCase("2", "1000", "1", "1");
    press(Qt::Key_Home);
    auto& strip = find<MoveStrip>("moves");
    EXPECT_TRUE(strip.showsLetters());
    QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.pointOf(500));
    EXPECT_NEAR(playback().step(), 500, 20);
}

TEST_F(LessonWindow, TheSelectorNamesEachJudgeAndTheListCutsNothingOff) {
    EXPECT_EQ(plain(find<QComboBox>("problem").itemText(2)), "King's tour · AtCoder ABC232 H");
    paste("2\n10000 10000 3700 5800\n4 4 1 1");
    pick("korean");
    EXPECT_EQ(plain(find<QComboBox>("problem").currentText()), "청소 로봇 · 백준 17145");
    const auto& list = find<QTableView>("cases");
    for (const int column : {0, 1}) {
        EXPECT_GE(list.columnWidth(column), list.sizeHintForIndex(list.model()->index(0, column)).width());
    }
}

}  // namespace
}  // namespace gw::test
