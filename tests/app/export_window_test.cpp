#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

#include "export/export_options.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

class ExportWindow : public WindowTest {
protected:
    void chooseText(TextForm form) const {
        choose("format",
               static_cast<int>(formatOfPath(u".txt"_s) - exportFormats().data()) + static_cast<int>(form));
    }
    void saveAs(const char* name) const {
        click("accept");
        chooseFile(pathOf(name));
    }
};

TEST_F(ExportWindow, SavesEachFormOfText) {
    setCase("2", "1", "2", "1");
    for (const auto& [form, name, expected] : {std::tuple{TextForm::Moves, "m.txt", "U\n"},
                                               {TextForm::Cells, "c.txt", "2 1\n1 1\n"},
                                               {TextForm::Grid, "g.txt", "2\n1\n"}}) {
        click("exportButton");
        chooseText(form);
        EXPECT_EQ(plain(find<QPlainTextEdit>("textPreview").toPlainText()), expected);
        saveAs(name);
        EXPECT_EQ(read(name), expected);
    }
}

TEST_F(ExportWindow, APngHasTheChosenSizeStepAndCaption) {
    playback().goTo(3);
    press(Qt::Key_E, Qt::ControlModifier);
    typeInto("cellSize", "100");
    EXPECT_FALSE(find<QLabel>("picturePreview").pixmap().isNull());
    const std::string promised = textOf("exportNote");
    saveAs("whole.png");
    const QImage whole(pathOf("whole.png"));
    EXPECT_EQ(promised, std::to_string(whole.width()) + " × " + std::to_string(whole.height()) + " pixels");
    EXPECT_NEAR(whole.width(), 600 + 65, 10);

    press(Qt::Key_E, Qt::ControlModifier);
    typeInto("cellSize", "100");
    choose("extent", 1);
    click("caption");
    click("numbers");
    saveAs("part");
    const QImage part(pathOf("part.png"));
    EXPECT_NEAR(part.height(), 400 + 62, 10);
    EXPECT_GT(whole.height(), part.height() + 60);
    EXPECT_GT(pixelsOfColour(whole, Theme::light().trail[200]), 0);
    EXPECT_EQ(pixelsOfColour(part, Theme::light().trail[200]), 0);
}

TEST_F(ExportWindow, APictureTooLargeIsRefusedWithASizeThatFits) {
    setCase("1000", "1000", "1", "1");
    click("exportButton");
    typeInto("cellSize", "50");
    EXPECT_THAT(textOf("exportNote"), HasSubstr("too large. A cell size of 5 would fit."));
    EXPECT_FALSE(find("accept").isEnabled());
    typeInto("cellSize", "5");
    EXPECT_TRUE(find("accept").isEnabled());
}

TEST_F(ExportWindow, ExportsAllCasesAndAsksBeforeReplacingThem) {
    paste("2\n1 3 1 1\n1 3 1 2\n");
    click("exportButton");
    click("allCases");
    chooseText(TextForm::Moves);
    saveAs("all.txt");
    EXPECT_EQ(read("all.txt"), "RR\nIMPOSSIBLE\n");
    write("all-2.png", "mine");
    for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
        EXPECT_EQ(read("all-2.png"), "mine");
        click("exportButton");
        choose("format", 0);
        click("allCases");
        saveAs("all.png");
        EXPECT_THAT(answerBox(button), HasSubstr("all-2.png already exists"));
    }
    EXPECT_THAT(plain(QImage(pathOf("all-1.png")).text(u"Description"_s)), StartsWith("All 3 cells"));
    EXPECT_THAT(plain(QImage(pathOf("all-2.png")).text(u"Description"_s)), StartsWith("IMPOSSIBLE"));
}

TEST_F(ExportWindow, AllCasesAreBlankWhereThePreviewIs) {
    paste("2\n3 3 1 1\n3 3 1 2\n");
    press(Qt::Key_W);
    click("exportButton");
    click("allCases");
    const QImage preview = find<QLabel>("picturePreview").pixmap().toImage();
    saveAs("all.png");
    const QImage first(pathOf("all-1.png"));
    EXPECT_LE(largestDifference(first.scaled(preview.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                    .convertToFormat(preview.format()),
                                preview),
              2);
    EXPECT_THAT(plain(QImage(pathOf("all-2.png")).text(u"Description"_s)), StartsWith("1 of 9 cells"));

    press(Qt::Key_W);
    click("exportButton");
    click("allCases");
    chooseText(TextForm::Moves);
    const std::string previewed = plain(find<QPlainTextEdit>("textPreview").toPlainText());
    saveAs("all.txt");
    EXPECT_EQ(read("all.txt"), previewed);
}

TEST_F(ExportWindow, APageHoldsWhatTheDialogSaysAndKeepsTypedWordsAsText) {
    const auto choosePage = [this] {
        click("exportButton");
        choose("format", static_cast<int>(formatOfPath(u".html"_s) - exportFormats().data()));
    };
    paste("2\n3 3 1 2\n3 3 1 1\n");
    choosePage();
    EXPECT_THAT(textOf("exportNote"), StartsWith("2 boards to play, with every answer"));
    typeInto("pageTitle", "</script>{{data}}");
    find<QPlainTextEdit>("pageInstructions").setPlainText(u"<!-- & <b>"_s);
    saveAs("all");
    EXPECT_THAT(read("all.html"),
                testing::AllOf(HasSubstr("\"packedAnswers\":"), HasSubstr("<h1>&lt;/script&gt;{{data}}</h1>"),
                               HasSubstr(">&lt;!-- &amp; &lt;b&gt;</p>")));

    pick("askFirst");
    choosePage();
    EXPECT_THAT(textOf("exportNote"), HasSubstr("No answer or verdict"));
    EXPECT_EQ(find<QLineEdit>("pageTitle").text(), u"</script>{{data}}"_s);
    click("accept");
    EXPECT_TRUE(dialog<QFileDialog>().selectedFiles().value(0).endsWith(u"cases-questions.html"));
    chooseFile(pathOf("homework"));
    EXPECT_TRUE(std::ranges::any_of(application().window().findChildren<QLabel*>(), [](const QLabel* label) {
        return label->text() == u"Exported homework.html, with the questions only.";
    }));
    EXPECT_THAT(read("homework.html"),
                testing::AllOf(HasSubstr("Walk through every cell"), HasSubstr("&lt;b&gt;</p>"),
                               testing::Not(HasSubstr("\"packedAnswers\":"))));

    pick("askFirst");
    restart();
    paste("2\n3 3 1 2\n3 3 1 1\n");
    ASSERT_FALSE(document().state().hidesAnswers());
    choosePage();
    EXPECT_THAT(textOf("exportNote"), HasSubstr("No answer or verdict"));
    press(Qt::Key_Escape);

    setCase("41", "2", "1", "1");
    choosePage();
    click("allCases");
    EXPECT_EQ(textOf("exportNote"), "On a web page a side may be at most 40 cells.");
    EXPECT_FALSE(find("accept").isEnabled());
}

TEST_F(ExportWindow, RemembersItsFormatAndStyle) {
    click("exportButton");
    choose("format", 1);
    choose("style", 2);
    saveAs("a");
    restart();
    click("exportButton");
    EXPECT_EQ(find<QComboBox>("format").currentIndex(), 1);
    EXPECT_EQ(find<QComboBox>("style").currentIndex(), 2);
}

TEST_F(ExportWindow, ATypedExtensionChoosesAmongPicturesButNeverTurnsOneIntoText) {
    paste("2\n3 3 1 1\n3 3 1 2\n");
    click("exportButton");
    click("allCases");
    saveAs("sheet.pdf");
    EXPECT_THAT(read("sheet-2.pdf"), StartsWith("%PDF"));
    click("exportButton");
    saveAs("sheet.txt");
    EXPECT_THAT(acknowledgeProblem(), HasSubstr("End it in .png"));
    EXPECT_EQ(filesLeft(), (QStringList{u"sheet-1.pdf"_s, u"sheet-2.pdf"_s}));
}

TEST_F(ExportWindow, ALongExportLeavesTheWindowLiveAndCanBeCancelled) {
    setCase("10000", "10000", "1", "1");
    click("exportButton");
    chooseText(TextForm::Cells);
    click("accept");
    startChoosingFile(pathOf("huge.txt"));
    ASSERT_TRUE(eventually([this] { return find("tasks").findChild<QPushButton*>() != nullptr; }));
    typeInto("rows", "4");
    EXPECT_EQ(current().board().rows, 4);
    press(Qt::Key_Q, Qt::ControlModifier);
    QTest::mouseClick(dialog<QMessageBox>().button(QMessageBox::No), Qt::LeftButton);
    EXPECT_TRUE(application().window().isVisible());
    QTest::mouseClick(&find("cancelTask"), Qt::LeftButton);
    settle();
    EXPECT_EQ(filesLeft(), QStringList());
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

}  // namespace
}  // namespace gw::test
