#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "storage/saved_file.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

/// Uses the real widgets at random. It runs no program and prints nothing, and every file that it names is in
/// its own folder.
class Monkey : public WindowTest, public testing::WithParamInterface<int> {
protected:
    void act() {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QWidget* const modal = QApplication::activeModalWidget();
        if (auto* const chooser = qobject_cast<QFileDialog*>(modal)) {
            // Qt asks that in an event loop of its own, which nobody would answer.
            chooser->setOption(QFileDialog::DontConfirmOverwrite);
            chooser->setFileMode(QFileDialog::AnyFile);
            startChoosingFile(pathOf(anyOf(std::array{"a.gridwalk", "b.gridwalk", "c", "d.svg", "e.txt"})));
            if (QApplication::activeModalWidget() == modal) {
                modal->close();
            }
            return;
        }
        const int choice = random.between(1, 100);
        if (modal != nullptr || choice <= 25) {
            useAControl(modal != nullptr ? *modal : application().window());
        } else if (choice <= 55) {
            pressAKey();
        } else if (choice <= 80) {
            useTheBoard();
        } else if (choice <= 96) {
            useAMenu();
        } else {
            QGuiApplication::clipboard()->setText(
                QString::fromUtf8(anyOf(std::array{"3 2 2 1 1 3 3 1 2 4 5 2 2", "S..\n.#.\n..E", "1\t2\n3\t4",
                                                   "RDL", "3 3 9", "", "2 3\n1 2 3\n4 5 6"})));
            press(Qt::Key_V, Qt::ControlModifier);
        }
    }

    /// After Keep trying, a search on a map would go on for minutes.
    void stopALongSearch() {
        const QDeadlineTimer patience(200);
        EXPECT_TRUE(eventually([&] {
            if (patience.hasExpired() && !exhibit().isSettled() && exhibit().answer() != nullptr) {
                document().stopSolving();
            }
            return exhibit().isSettled();
        }));
    }

    Random random{static_cast<std::uint64_t>(GetParam())};

private:
    template <typename List>
    typename List::value_type anyOf(const List& list) {
        return list[random.between(0, static_cast<int>(list.size()) - 1)];
    }

    void useAControl(const QWidget& top) {
        QWidgetList controls = top.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* one) {
            return one->objectName() == u"runTrial" || one->objectName() == u"printWorksheet" ||
                   !one->isVisible() || !one->isEnabled() ||
                   (one->focusPolicy() == Qt::NoFocus && !one->inherits("QAbstractButton"));
        });
        QWidget* const control = anyOf(controls);
        if (qobject_cast<QAbstractSpinBox*>(control) != nullptr) {
            QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(control, QString::number(random.between(0, 14)));
        } else if (qobject_cast<QComboBox*>(control) != nullptr) {
            QTest::keyClick(control, random.chance(50) ? Qt::Key_Up : Qt::Key_Down);
        } else {
            QTest::mouseClick(control, Qt::LeftButton, {},
                              {random.between(2, control->width() - 1), control->height() / 2});
        }
        if (auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            useAnEntryOf(*menu);
        }
    }

    void pressAKey() {
        using enum Qt::Key;
        board().setFocus();
        if (random.chance(25)) {
            press(anyOf(std::array{Key_Z, Key_Z, Key_Y, Key_S, Key_C, Key_0, Key_Left, Key_1, Key_2, Key_3,
                                   Key_4}),
                  Qt::ControlModifier);
            return;
        }
        press(anyOf(std::array{Key_Up,        Key_Down,  Key_Left,   Key_Right,    Key_Return, Key_Escape,
                               Key_Backspace, Key_Space, Key_PageUp, Key_PageDown, Key_Home,   Key_End,
                               Key_W,         Key_B,     Key_X,      Key_V,        Key_M,      Key_F,
                               Key_S,         Key_Q,     Key_3,      Key_7,        Key_Plus,   Key_Minus,
                               Key_L,         Key_F5,    Key_H,      Key_T,        Key_R,      Key_G}),
              random.chance(15) ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void useTheBoard() {
        // Under a slide the board is hidden, and a click may reach the list, whose menu nobody would close.
        find("cases").setContextMenuPolicy(Qt::NoContextMenu);
        std::vector<Cell> cells(random.between(1, 4));
        for (Cell& cell : cells) {
            cell = board().cellAt(
                QPoint(random.between(20, board().width() - 20), random.between(20, board().height() - 20)));
        }
        if (std::ranges::all_of(cells,
                                [this](Cell cell) { return board().rect().contains(pointOf(cell)); })) {
            dragThrough(cells, random.chance(20) ? Qt::RightButton : Qt::LeftButton);
        }
    }

    void useAMenu() {
        QMenu* const menu = anyOf(application().window().findChildren<QMenu*>());
        if (menu->isEnabled() && !menu->parentWidget()->inherits("gw::CardView") &&
            !menu->parentWidget()->inherits("QToolButton")) {
            menu->popup(application().window().pos());
            useAnEntryOf(*menu);
        }
    }

    void useAnEntryOf(QMenu& menu) {
        const QStringList leftAlone{u"quit"_s, u"guide"_s, u"manualPages"_s, u"keys"_s, u"mathematics"_s};
        QAction* const action = menu.isEmpty() ? nullptr : anyOf(menu.actions());
        // The largest example is only slow here.
        if (action != nullptr && action->menu() == nullptr && !leftAlone.contains(action->objectName()) &&
            !action->text().contains(u"10000"_s)) {
            const QPoint place = menu.actionGeometry(action).center();
            QTest::mouseMove(&menu, place);
            QTest::mouseClick(&menu, Qt::LeftButton, {}, place);
        }
        menu.close();
    }
};

TEST_P(Monkey, NeverBreaksTheWindowOrMakesAStateThatCannotBeSaved) {
    application().preferences().set(preference::folder, pathOf("."));

    Progress progress;
    std::set<const CaseFormat*> seen;
    for (int event = 1; event <= 1'000; ++event) {
        act();
        stopALongSearch();
        settle();
        ASSERT_EQ(exhibit().problem,
                  document().state().shows<view::Repairs>() ? current().with(Repair()) : current())
            << "after event " << event;
        seen.insert(&formatOf(current()));
        if (event % 20 == 0) {
            const DocumentState state = document().state();
            ASSERT_FALSE(writeSavedFile({pathOf("state.gridwalk")}, {state}, progress, Audience::Owner));
            const Result<Opened> back = openInput({.input = Input::file(pathOf("state.gridwalk"))}, progress);
            ASSERT_TRUE(back) << back.error().message().english();
            SCOPED_TRACE("after event " + std::to_string(event));
            ASSERT_EQ(back->state.draft.problem, state.draft.problem);
            ASSERT_TRUE(back->state.everyWalk() == state.everyWalk());
            ASSERT_EQ(back->state.view.index(), state.view.index());
            ASSERT_TRUE(back->state.workAside() == state.workAside());
        }
    }
    EXPECT_GE(seen.size(), 4U) << "it hardly got anywhere";
}

INSTANTIATE_TEST_SUITE_P(Seeded, Monkey, testing::Values(1, 2, 3));

}  // namespace
}  // namespace gw::test
