#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>
#include <set>

#include "support/window_test.h"
#include "window/commands/window_parts.h"
#include "window/look/appearance.h"

namespace gw::test {
namespace {

class AccessWindow : public WindowTest {
protected:
    /// Presses Tab until the focus comes round, and lists where it stopped. Each stop must have a name, and
    /// look
    /// different for having the focus.
    std::vector<std::string> tabStops() const {
        std::vector<std::string> names;
        std::set<const QWidget*> seen;
        playback().pause();
        press(Qt::Key_Tab);
        while (seen.insert(QApplication::focusWidget()).second) {
            QWidget* const widget = QApplication::focusWidget();
            names.push_back(plain(widget->objectName()));
            EXPECT_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                << names.back();
            const QImage focused = widget->grab().toImage();
            press(Qt::Key_Tab);
            EXPECT_TRUE(widget->grab().toImage() != focused) << names.back();
        }
        return names;
    }
};

TEST_F(AccessWindow, TheFirstScreenAndImpossibleHaveFiveMenusAnd24ControlsThatTabReaches) {
    EXPECT_EQ(textOf("heading"), "Can the robot clean every cell exactly once?");
    EXPECT_EQ(application().window().menuBar()->actions().size(), 5);
    for (const char* side : {"4", "5"}) {
        setCase(side, "5", "3", "2");
        settle();
        const std::vector<std::string> stops = tabStops();
        EXPECT_LE(stops.size(), 24U);
        EXPECT_THAT(stops, testing::IsSupersetOf(
                               {"problem", "rows", "startColumn", "finish", "board", "moves", "speed"}));
        for (const QAbstractButton* button : application().window().findChildren<QAbstractButton*>()) {
            EXPECT_TRUE(!button->isVisible() || std::ranges::count(stops, plain(button->objectName())) == 1)
                << plain(button->objectName());
        }
    }
}

TEST_F(AccessWindow, EveryControlOfEveryActivityAndDialogHasANameAndShowsItsFocus) {
    for (const char* command : {"learn", "playActivity", "testProgram", "checkAnswer", "export", "worksheet",
                                "newPuzzle", "timeLimit"}) {
        SCOPED_TRACE(command);
        pick(command);
        EXPECT_GE(tabStops().size(), 3U);
        press(Qt::Key_Escape);
    }
}

TEST_F(AccessWindow, EveryCommandIsInAMenuOrOneBelowIt) {
    for (int command = 0; command <= static_cast<int>(Command::About); ++command) {
        const QAction& action = *application().window().parts().action(static_cast<Command>(command));
        const QObject* const above = action.parent()->parent();
        const QObject* const bar = application().window().menuBar();
        EXPECT_TRUE(above == bar || above->parent() == bar) << plain(action.text());
    }
}

TEST_F(AccessWindow, SpacePressesAFocusedControlInsteadOfPlaying) {
    press(Qt::Key_Home);
    find("blockToolButton").setFocus(Qt::TabFocusReason);
    press(Qt::Key_Space);
    EXPECT_EQ(application().window().parts().input.tool(), ToolKind::Block);
    EXPECT_FALSE(playback().playing());
}

TEST_F(AccessWindow, TheCurrentStepIsReadableAsText) {
    press(Qt::Key_Home);
    EXPECT_EQ(plain(find("moves").accessibleDescription()), "Step 0 of 23, at (3, 2)");
}

TEST_F(AccessWindow, NoTwoCommandsShareAKey) {
    std::set<std::string> keys;
    for (const QMenu* menu : application().window().findChildren<QMenu*>()) {
        std::set<std::string> mnemonics;
        for (const QAction* action : menu->actions()) {
            for (const QKeySequence& key : action->shortcuts()) {
                EXPECT_TRUE(keys.insert(plain(key.toString())).second) << plain(action->text());
            }
            const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
            EXPECT_TRUE(mnemonic.isEmpty() || mnemonics.insert(plain(mnemonic.toString())).second)
                << plain(action->text());
        }
    }
    EXPECT_GE(keys.size(), 30U);
}

TEST_F(AccessWindow, TheThemeIsSwitchedRememberedAndGivenBackToTheSystem) {
    const auto paper = [this] { return board().grab().toImage().pixel(1, 1); };
    pick("darkTheme");
    EXPECT_EQ(paper(), Theme::dark().paper);
    restart();
    EXPECT_EQ(paper(), Theme::dark().paper);
    pick("systemTheme");
    EXPECT_EQ(paper(), Theme::light().paper);
    QApplication::setPalette(QPalette(QColor(Qt::black)));
    settle();
    EXPECT_EQ(paper(), Theme::dark().paper);
}

TEST_F(AccessWindow, KoreanReplacesMenusVerdictsAndErrorsAndKeepsTheCase) {
    if (!QFile::exists(u":/translations/gridwalk_ko.qm"_s)) {
        GTEST_SKIP() << "built without Qt's Linguist tools";
    }
    const auto isKorean = [](const std::string& text) {
        return QString::fromStdString(text).contains(QRegularExpression(u"[가-힣]"_s));
    };
    setCase("5", "5", "3", "2");
    pick("korean");
    EXPECT_TRUE(isKorean(plain(find<QAction>("export").text())));
    EXPECT_TRUE(isKorean(verdict()));
    EXPECT_THAT(verdict(), HasSubstr("25칸 중 24칸"));
    EXPECT_EQ(application().window().height(), 600);
    paste("4 6 9 9");
    EXPECT_TRUE(isKorean(acknowledgeProblem()));
    EXPECT_EQ(current().board(), (Board{5, 5}));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current().board(), (Board{5, 6}));
    press(Qt::Key_F1);
    EXPECT_TRUE(isKorean(plain(find("manual").findChild<QTextBrowser*>()->toPlainText().left(20))));
    find("manual").close();
    pick("english");
    EXPECT_FALSE(isKorean(verdict()));
}

TEST_F(AccessWindow, EveryLinkAndPictureOfTheManualExists) {
    const QRegularExpression link(uR"(\]\(([^)#]+))"_s);
    int links = 0;
    for (const QFileInfo& page : QDir(u":/manual"_s).entryInfoList({u"*.md"_s})) {
        QFile file(page.filePath());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(file.readAll()))) {
            EXPECT_TRUE(QFile::exists(u":/manual/"_s + match.captured(1)))
                << plain(page.fileName() + u": "_s + match.captured(1));
            ++links;
        }
    }
    EXPECT_GT(links, 30);
}

TEST_F(AccessWindow, MenusHaveOurTypefaceWhereTheSystemHasOneForThem) {
    QApplication::setFont(QFont(u"Serif"_s), "QMenu");
    useAppearance(Appearance::System);
    EXPECT_EQ(QMenu().font().families(), QApplication::font().families());
}

TEST_F(AccessWindow, HelpOpensTheManual) {
    pick("keys");
    EXPECT_THAT(plain(find("manual").findChild<QTextBrowser*>()->toPlainText()), HasSubstr("Ctrl+G"));
}

}  // namespace
}  // namespace gw::test
