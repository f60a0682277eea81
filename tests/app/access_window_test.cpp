#include <QAccessible>
#include <QMenu>
#include <QRegularExpression>
#include <QTextBrowser>
#include <set>

#include "support/window_test.h"

namespace gw::test {
namespace {

class AccessWindow : public WindowTest {
protected:
    /// Presses Tab until the focus comes round, and lists where it stopped.
    std::vector<std::string> tabStops() const {
        std::vector<std::string> names;
        std::set<const QWidget*> seen;
        for (press(Qt::Key_Tab); seen.insert(QApplication::focusWidget()).second; press(Qt::Key_Tab)) {
            QWidget* const widget = QApplication::focusWidget();
            names.push_back(plain(widget->objectName()));
            EXPECT_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                << names.back();
        }
        return names;
    }
};

TEST_F(AccessWindow, TabReachesEveryControlAndEachHasAName) {
    setCase("5", "5", "3", "2");
    EXPECT_THAT(tabStops(), testing::IsSupersetOf({"problem", "rows", "startColumn", "finish", "workingCells",
                                                   "verdictText", "mainButton", "offer", "exportButton",
                                                   "board", "moves", "scrubber", "step", "speed"}));
    for (const Qt::Key key : {Qt::Key_E, Qt::Key_K}) {
        press(key, Qt::ControlModifier);
        EXPECT_THAT(tabStops(), testing::Contains(key == Qt::Key_E ? "saveExport" : "openAnswer"));
        press(Qt::Key_Escape);
    }
}

TEST_F(AccessWindow, SpacePressesAFocusedControlInsteadOfPlaying) {
    playback().pause();
    press(Qt::Key_Home);
    find("workingCells").setFocus(Qt::TabFocusReason);
    press(Qt::Key_Space);
    EXPECT_TRUE(board().scene().layers.workingCells);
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
    EXPECT_THAT(verdict(), HasSubstr("25칸 가운데 24칸"));
    EXPECT_EQ(application().window().height(), 600);
    paste("4 6 9 9");
    EXPECT_TRUE(isKorean(acknowledgeProblem()));
    EXPECT_EQ(current().board(), (Board{5, 5}));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(current().board(), (Board{5, 6}));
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

TEST_F(AccessWindow, HelpOpensTheManual) {
    pick("keys");
    EXPECT_THAT(plain(find("manual").findChild<QTextBrowser*>()->toPlainText()), HasSubstr("Ctrl+G"));
}

}  // namespace
}  // namespace gw::test
