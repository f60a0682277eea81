#include <gmock/gmock.h>

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPointingDevice>
#include <QTest>
#include <QWindow>
#include <memory>
#include <vector>

#include "export/worksheet.h"
#include "support/window_test.h"
#include "tasks/tasks.h"
#include "window/dialogs/worksheet_dialog.h"

namespace gw::test {
namespace {

using testing::HasSubstr;

class PuzzleWindow : public WindowTest {
protected:
    const Pieces& drawn() const { return exhibit().pieces(); }

    /// Draws with the mouse what the hint's marks show, and never presses its button.
    void followHint() {
        take("Hint");
        settle();
        for (const Way& way : std::vector(exhibit().advice()->step.ways)) {
            if (way.style == WayStyle::Taken) {
                dragThrough({way.from, way.to});
            } else {
                QTest::mouseClick(&board(), Qt::LeftButton, {}, (pointOf(way.from) + pointOf(way.to)) / 2);
            }
        }
    }
};

TEST_F(PuzzleWindow, PiecesAreDrawnAnywhereJoinAndAreRefusedWithAReason) {
    paste("numbers: order\nwall: 1,1 1,2\n1 . .\n. 3 .\n. 2 .\n");
    press(Qt::Key_W);
    const Problem puzzle = current();
    dragThrough({{1, 3}, {2, 3}, {3, 3}});
    dragThrough({{1, 1}, {1, 2}});
    EXPECT_EQ(textOf("status"), "A wall is in the way.");
    dragThrough({{1, 1}, {2, 1}, {2, 2}});
    EXPECT_THAT(textOf("status"), HasSubstr("too early"));
    EXPECT_EQ(std::pair(drawn().linkCount(), exhibit().moveCount()), std::pair(Count{3}, 1));

    const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
    QWindow* const window = application().window().windowHandle();
    const auto at = [&](Cell cell) { return board().mapTo(&application().window(), pointOf(cell)); };
    QTest::touchEvent(window, finger.get()).press(0, at({3, 3}));
    QTest::touchEvent(window, finger.get()).move(0, at({3, 1}));
    QTest::touchEvent(window, finger.get()).release(0, at({3, 1}));
    settle();
    press(Qt::Key_Up);
    EXPECT_EQ(exhibit().moveCount(), 6);
    press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(drawn().styleBetween({2, 1}, {2, 2}), WayStyle::Closed);

    const Pieces before = drawn();
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(pathOf("a.gridwalk"));
    restart(OpenRequest{.input = Input::file(pathOf("a.gridwalk"))});
    document().apply(intent::Hide(), intent::ShowOurs());
    EXPECT_FALSE(document().hasUnsavedEdits()) << "saving now would drop the pieces from the file";
    dragThrough({{1, 1}, {3, 1}, {3, 3}, {1, 3}, {1, 2}, {2, 2}});
    EXPECT_TRUE(verdict().starts_with("Solved in 0:") && offers("Next puzzle") && current() == puzzle)
        << verdict();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(drawn(), before);
}

TEST_F(PuzzleWindow, EachKindIsSolvedFromItsHintsAndTheNextComesUnasked) {
    for (int kind = 0; kind < 4; ++kind) {
        press(Qt::Key_N, Qt::ControlModifier);
        choose("puzzleKind", kind);
        choose("puzzleLevel", 2 - (kind % 3));
        typeInto("puzzleRows", "5");
        typeInto("puzzleColumns", "5");
        typeInto("seed", "3");
        click("accept");
        settle();
        ASSERT_EQ(levelOf(current(), {}), static_cast<Level>(2 - (kind % 3)));
        for (int hints = 0; hints < 60 && exhibit().explanation.tone != Tone::Good; ++hints) {
            followHint();
        }
        ASSERT_THAT(verdict(), HasSubstr("Solved in"));
    }
    choose("playKind", 1);
    choose("playLevel", 0);
    click("playNew");
    settle();
    EXPECT_TRUE(current().clues.are(Numbering::Visits) && drawn().ways.empty());
}

TEST_F(PuzzleWindow, ATableIsAskedAboutAndItsNumbersAreTypedOn) {
    paste("1 0 0\n0 5 0\n0 0 9\n");
    EXPECT_EQ(find<QComboBox>("reading").currentText().toStdString(), "Visit numbers");
    click("accept");
    EXPECT_TRUE(eventually([&] { return offers("Where another walk differs"); }));
    clickCell({1, 2});
    press(Qt::Key_3);
    press(Qt::Key_Down);
    press(Qt::Key_Up);
    EXPECT_THAT(verdict(), HasSubstr("the odd numbers share one colour"));
    press(Qt::Key_2);
    press(Qt::Key_Return);
    EXPECT_TRUE(eventually([&] { return verdict().find("The only walk.") != std::string::npos; }));
}

TEST_F(PuzzleWindow, ASetRisesIsLockedAndPrintsAsAPuzzlePage) {
    pick("addPuzzles");
    typeInto("puzzleCount", "3");
    choose("puzzleKind", 2);
    click("accept");
    settle();
    const Problem first = current();
    clickCell(first.ends.end.value());
    EXPECT_TRUE(current() == first && document().state().shows<view::OwnWalk>());

    press(Qt::Key_P, Qt::ControlModifier);
    const auto& sheet = dynamic_cast<WorksheetDialog&>(dialog<QDialog>());
    const auto says = [&](const char* words) {
        return eventually([&] {
            return find<QPlainTextEdit>("worksheetInstructions")
                .toPlainText()
                .contains(QLatin1StringView(words));
        });
    };
    EXPECT_EQ(graded(sheet.sheet(), {}).levels, (std::vector{Level::Easy, Level::Medium, Level::Hard}));
    EXPECT_TRUE(says("from S to E"));
    click("forAClass");
    EXPECT_FALSE(graded(sheet.sheet(), {}).isPuzzlePage());
}

}  // namespace
}  // namespace gw::test
