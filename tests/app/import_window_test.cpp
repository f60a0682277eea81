#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>

#include "formats/inputs.h"
#include "storage/reading.h"
#include "support/every_problem.h"
#include "support/window_test.h"

namespace gw::test {
namespace {

class ImportWindow : public WindowTest {
protected:
    void acceptOnceItSays(const std::string& note) const {
        ASSERT_TRUE(eventually([&] { return textOf("importNote").find(note) != std::string::npos; }))
            << textOf("importNote");
        QTest::keyClick(&dialog<QDialog>(), Qt::Key_Return);
        settle();
    }
};

TEST_F(ImportWindow, UnknownSymbolsAreAskedAboutAndRemembered) {
    paste("2 3\n0 0 1\n0 2 0\n");
    EXPECT_EQ(current().board(), (Board{4, 6}));
    EXPECT_TRUE(find("openAsOther").isVisible()) << "it is a coaster too";
    choose("reading", 2);
    choose("meaning2", 3);
    acceptOnceItSays("to (2, 2)");
    EXPECT_EQ(inputText(current()), "..#\n.E.\n");
    paste("[[2, 0], [0, 0]]");
    EXPECT_EQ(find<QComboBox>("meaning0").currentIndex(), 3);
    QTest::keyClick(&dialog<QDialog>(), Qt::Key_Escape);
    paste("[[1, 0, 0], [0, -1, 0]]");
    EXPECT_EQ(find<QComboBox>("meaning0").currentIndex(), 2) << "among other symbols, 1 is likely the start";
}

TEST_F(ImportWindow, APastedPictureIsScaledOverAPreview) {
    QImage picture(30, 20, QImage::Format_RGB32);
    picture.fill(qRgb(180, 180, 180));
    picture.setPixel(15, 5, qRgb(0, 0, 0));
    QGuiApplication::clipboard()->setImage(picture);
    press(Qt::Key_V, Qt::ControlModifier);
    settle();
    typeInto("cellPixels", "10");
    typeInto("threshold", "100");
    acceptOnceItSays("2 × 3, from any start. Free cells: 5.");
    EXPECT_EQ(inputText(current()), ".#.\n...\n");
}

TEST_F(ImportWindow, APictureIsDroppedAsAFileOrAsItself) {
    QImage picture(3, 2, QImage::Format_RGB32);
    picture.fill(Qt::white);
    picture.setPixel(1, 0, qRgb(0, 0, 0));
    picture.save(pathOf("plan.bmp"));
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(pathOf("plan.bmp"))});
    drop(file);
    acceptOnceItSays("Free cells: 5.");
    EXPECT_EQ(inputText(current()), ".#.\n...\n");

    // A browser offers the picture and its address.
    picture.setPixel(1, 1, qRgb(0, 0, 0));
    QMimeData fromPage;
    fromPage.setImageData(picture);
    fromPage.setUrls({QUrl(QStringLiteral("about:blank"))});
    drop(fromPage);
    acceptOnceItSays("Free cells: 4.");
    EXPECT_EQ(inputText(current()), ".#.\n.#.\n");
}

QByteArray fileOf(const QImage& picture, const char* format) {
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

Result<Opened> opened(const QByteArray& bytes, std::optional<PictureScale> scale = {}) {
    Progress progress;
    return readInput({.input = Input::text(bytes), .tryOtherFormats = true, .scale = scale}, progress);
}

TEST(ImportPicture, OneThatIsCutOffIsRefused) {
    QImage picture(64, 64, QImage::Format_RGB32);
    picture.fill(Qt::white);
    picture.setPixel(9, 9, qRgb(0, 0, 0));
    QByteArrayList files{"P2\n2 2\n255\n255 255 255 255"};
    for (const char* format : {"PNG", "JPEG", "BMP", "PGM"}) {
        files.append(fileOf(picture, format));
    }
    for (const QByteArray& file : files) {
        EXPECT_TRUE(opened(file, PictureScale())) << file.left(4).toStdString();
        // A PNG's last 20 bytes hold no pixels.
        for (qsizetype size = file.size() - (file.contains("PNG") ? 21 : 1); size > 0;
             size -= 1 + (size / 50)) {
            EXPECT_FALSE(opened(file.left(size), PictureScale())) << file.left(4).toStdString() << size;
        }
    }
}

TEST(ImportPicture, WhatIsTransparentIsUnknownBesideAFloorAndPaperWithoutOne) {
    QImage picture(3, 1, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    picture.setPixelColor(1, 0, Qt::black);
    EXPECT_EQ(inputText(opened(fileOf(picture, "PNG"), PictureScale())->state.draft.problem), ".#.\n");
    picture.setPixelColor(0, 0, Qt::white);
    const Result<Opened> map = opened(fileOf(picture, "PNG"), PictureScale());
    EXPECT_EQ(inputText(map->state.draft.problem), ".\n");
    EXPECT_EQ(map->remarks.size(), 1U);
}

TEST(ImportList, CasesThatNameTheirProblemsAreTheUsersOwnList) {
    const Result<Opened> list = opened("problem: king\n2 2 1 1\nproblem: floor\nPorch\nS.\n");
    EXPECT_TRUE(list->state.cases.isEdited);
    EXPECT_EQ(list->state.cases.size(), 2);
    EXPECT_THAT(list->remarks.at(0).english(), HasSubstr("line 4: \"Porch\""));
    EXPECT_THAT(opened(QByteArray("problem: floor\n.\n").repeated(501)).error().message().english(),
                HasSubstr("at most 500"));
}

TEST_F(ImportWindow, TheKingsKeysGoByPlaceAndTheNumberPadHasAllEight) {
    choose("problem", 2);
    pick("walkTool");
    const auto send = [this](Qt::Key key, Qt::KeyboardModifiers modifiers, quint32 scanCode) {
        QKeyEvent asked(QEvent::ShortcutOverride, key, modifiers, scanCode, 0, 0);
        asked.ignore();
        QCoreApplication::sendEvent(&board(), &asked);
        EXPECT_TRUE(asked.isAccepted());
        QKeyEvent pressed(QEvent::KeyPress, key, modifiers, scanCode, 0, 0);
        QCoreApplication::sendEvent(&board(), &pressed);
    };
    send(Qt::Key_PageDown, Qt::KeypadModifier, 89);
    send(Qt::Key_6, Qt::KeypadModifier, 85);
    send(Qt::Key_2, Qt::KeypadModifier, 88);
    // On a German keyboard, Y is where Z is on an English one.
#ifdef Q_OS_WIN
    send(Qt::Key_Y, {}, 44);
#else
    send(Qt::Key_Y, {}, 52);
#endif
    EXPECT_EQ(exhibit().walk->walk().end(), (Cell{4, 2}));
}

}  // namespace
}  // namespace gw::test
