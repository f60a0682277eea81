#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <QFontInfo>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QXmlStreamReader>
#include <algorithm>

#include "document/document_state.h"
#include "export/web_page.h"
#include "support/cases.h"
#include "support/every_problem.h"

// The Qt SVG of the Windows package only writes.
#if defined(GRIDWALK_HAS_SVG) && !defined(_WIN32)
#include <QSvgRenderer>
#endif

#include "export/exporting.h"
#include "map/laying.h"
#include "model/random.h"
#include "problems/robot/floor/random_floor.h"
#include "support/scratch.h"

namespace gw::test {
namespace {

class Export : public ScratchTest {
protected:
    std::string errorOf(const Scene& scene, const char* name, ExportOptions options = {}) {
        options.format = formatOfPath(pathOf(name));
        const std::optional<Error> error =
            options.format->isPage()
                ? exportPage({{scene.exhibit->problem}}, {pathOf(name)}, {.progress = &progress})
                : exportScene(scene, options, {pathOf(name)}, progress);
        return error ? error->message().english() : "";
    }

    Progress progress;
    const Scene impossible = sceneOf(robotFrom({5, 5}, {3, 2}));
};

/// Of all channels, from 0 to 255.
double meanDifference(const QImage& first, const QImage& second) {
    const QImage a = first.convertToFormat(QImage::Format_RGB32);
    const QImage b = second.convertToFormat(QImage::Format_RGB32);
    if (a.size() != b.size()) {
        return 255;
    }
    double sum = 0;
    for (qsizetype at = 0; at < a.sizeInBytes(); ++at) {
        sum += std::abs(a.constBits()[at] - b.constBits()[at]);
    }
    return sum / static_cast<double>(a.sizeInBytes());
}

TEST_F(Export, AnImpossiblePictureCarriesItsExplanation) {
    ASSERT_EQ(errorOf(impossible, "a.png"), "");
    const QImage image(pathOf("a.png"));
    const int captionTop = Picture(impossible, {}).camera().viewport().height();
    EXPECT_GT(pixelsOfColour(image.copy(0, captionTop, image.width(), image.height() - captionTop),
                             Theme::light().bad),
              100);
    EXPECT_THAT(plain(image.text(u"Description"_s)), HasSubstr("13 dark and 12 light"));
}

TEST_F(Export, ALongestAttemptIsNeverWrittenAsAnAnswer) {
    for (const TextForm form : {TextForm::Moves, TextForm::Cells, TextForm::Grid}) {
        ASSERT_EQ(errorOf(impossible, "a.txt", {.text = form}), "");
        EXPECT_EQ(read("a.txt"), "IMPOSSIBLE\n");
    }
}

TEST_F(Export, ThePrintStyleHasNoColour) {
    for (Scene scene :
         {impossible, sceneOf(kingTo({4, 4}, {2, 2})), sceneOf(coasterOn(randomJoy({4, 4}, 1, 1, 99)))}) {
        scene.theme = &Theme::print();
        ASSERT_EQ(errorOf(scene, "a.png"), "");
        EXPECT_TRUE(QImage(pathOf("a.png")).allGray());
    }
}

TEST_F(Export, TheLargestBoardFitsInEveryFormat) {
    const Scene huge = sceneOf(robotFrom({10'000, 10'000}, {37, 58}));
    for (const ExportFormat& format : exportFormats()) {
        if (format.isPicture()) {
            EXPECT_EQ(errorOf(huge, qPrintable(u"a."_s + format.extension), {.seconds = 1}), "");
        }
    }
    EXPECT_THAT(errorOf(huge, "a.png", {.cellSize = 1}), HasSubstr("A cell size of 0.5"));
    EXPECT_NEAR(QImage(pathOf("a.png")).width(), 1'340, 30);
}

#ifndef _WIN32
TEST_F(Export, AFullDiskGivesAMessageAndLeavesTheOldFileWhole) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const Scene onAMap = sceneOf(*layGrid({.picture = {Grid<Ground>({20, 20}, Ground::Free)}}, progress));
    for (const ExportFormat& format : exportFormats()) {
        const std::string name = "old." + format.extension.toStdString();
        write(name.c_str(), "old");
        const rlimit tight{5, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const std::string error = errorOf(format.isWaypoints() ? onAMap : impossible, name.c_str());
        setrlimit(RLIMIT_FSIZE, &before);
        EXPECT_THAT(error,
                    testing::AllOf(StartsWith("Cannot write"), HasSubstr(name), HasSubstr("too large")));
        EXPECT_EQ(read(name.c_str()), "old");
    }
    EXPECT_EQ(filesLeft().size(), std::ssize(exportFormats()));
    EXPECT_THAT(errorOf(impossible, "no/such/folder.png"), StartsWith("Cannot write"));
}
#endif

TEST_F(Export, ACoastersPictureShowsItsValuesHoweverLargeTheyAre) {
    for (const ExportFormat& format : exportFormats() | std::views::filter(&ExportFormat::isPicture)) {
        for (const int side : {3, 8, 16}) {
            Scene scene = sceneOf(coasterOn(JoyTable({side, side}, 7).with({2, 2}, 1'000'000'000)));
            const QImage numbered = Picture(scene, {.format = &format}).render(progress);
            scene.layers.numbers = false;
            EXPECT_NE(Picture(scene, {.format = &format}).render(progress), numbered) << side;
        }
    }
}

TEST_F(Export, APdfIsShapesAndText) {
    ASSERT_EQ(errorOf(impossible, "a.pdf"), "");
    EXPECT_THAT(read("a.pdf"),
                testing::AllOf(StartsWith("%PDF"), HasSubstr("/Font"), Not(HasSubstr("/Subtype /Image"))));
}

#ifdef GRIDWALK_HAS_SVG
#ifndef _WIN32
TEST_F(Export, AnSvgIsShapesAndLooksLikeThePng) {
    for (const Scene& scene :
         {impossible, sceneOf(kingTo({5, 6}, {3, 3})), sceneOf(routeBetween({3, 8}, {2, 3}, {1, 7})),
          sceneOf(coasterOn(randomJoy({6, 8}, 1, 1, 99))), sceneOf(walkableFloor({20, 30}, 1, 10))}) {
        ASSERT_EQ(errorOf(scene, "a.svg", {.caption = false}) + errorOf(scene, "a.png", {.caption = false}),
                  "");
        EXPECT_THAT(read("a.svg"), Not(HasSubstr("<image")));
        const QImage png(pathOf("a.png"));
        QImage drawn(png.size(), QImage::Format_RGB32);
        drawn.fill(Qt::magenta);
        QPainter painter(&drawn);
        QSvgRenderer(pathOf("a.svg")).render(&painter);
        EXPECT_LT(meanDifference(drawn, png), 2);
        EXPECT_EQ(pixelsOfColour(drawn, qRgb(0, 0, 0)), 0) << "a colour that Qt could not write";
    }
}
#endif

TEST_F(Export, AnSvgNamesARealFontAndAGenericOne) {
    ASSERT_EQ(errorOf(impossible, "a.svg"), "");
    int named = 0;
    const QString svg = QString::fromStdString(read("a.svg"));
    for (const QRegularExpressionMatch& font :
         QRegularExpression(uR"x(font-family="([^"]*)")x"_s).globalMatch(svg)) {
        EXPECT_EQ(plain(font.captured(1)), plain(u"'%1', sans-serif"_s.arg(QFontInfo(QFont()).family())));
        ++named;
    }
    EXPECT_GT(named, 0);
}

TEST_F(Export, NoCharacterOfAnAnswerBreaksAnSvg) {
    for (const std::string text : {"\uFFFF", "\uFFFE", "\uFDD0", "\U0010FFFF", "\x01", "\xED\xA0\x80"}) {
        for (const std::string& output : {"RDL a" + text, "R" + text}) {
            MemorySource answer(output);
            ASSERT_EQ(
                errorOf({exhibitOf(checkedAgainst(stateOf({robotFrom({2, 2}, {1, 1})}), answer))}, "a.svg"),
                "");
            EXPECT_THAT(read("a.svg"), Not(HasSubstr(text)));
        }
    }
}

#ifndef _WIN32
TEST_F(Export, ALongBoardsSvgIsOfASizeThatViewersTakeWithACaptionToMatch) {
    for (const Board board : {Board{10'000, 2}, Board{2, 10'000}, Board{10'000, 10'000}}) {
        const Scene scene = sceneOf(robotFrom(board, {1, 1}));
        ASSERT_EQ(errorOf(scene, "a.svg"), "");
        const QSize declared = QSvgRenderer(pathOf("a.svg")).defaultSize();
        EXPECT_LE(std::max(declared.width(), declared.height()), 9'601);
        const Picture picture(scene, {.format = formatOfPath(u"a.svg"_s)});
        const int caption = picture.size().height() - picture.camera().viewport().height();
        EXPECT_GT(caption * 20, std::max(picture.size().width(), picture.size().height()));
    }
}
#endif

#ifndef _WIN32
TEST_F(Export, UsersTextStaysTextInAnSvg) {
    MemorySource answer("RDL <b>&\"]]>");
    const DocumentState state = checkedAgainst(stateOf({robotFrom({2, 2}, {1, 1})}), answer);
    ASSERT_EQ(errorOf({exhibitOf(state)}, "a.svg"), "");
    EXPECT_TRUE(QSvgRenderer(pathOf("a.svg")).isValid());
    EXPECT_THAT(read("a.svg"), HasSubstr("&lt;b&gt;&amp;"));
}
#endif
#endif

#ifdef GRIDWALK_HAS_GIF
TEST_F(Export, AGifLastsAsLongAsAskedHoldsItsLastFrameAndIsSmall) {
    for (const auto& [side, seconds] : {std::pair{10, 6.0}, {10, 60.0}, {300, 2.0}}) {
        const Scene scene = sceneOf(robotFrom({side, side}, {3, 2}));
        ASSERT_EQ(errorOf(scene, "a.gif", {.seconds = seconds}), "");
        EXPECT_LT(read("a.gif").size(), 1'000'000U);
        QImageReader reader(pathOf("a.gif"));
        std::vector<int> delays;
        QImage last;
        while (reader.canRead()) {
            last = reader.read();
            delays.push_back(reader.nextImageDelay());
        }
        EXPECT_EQ(delays.back(), 2'000);
        EXPECT_EQ(std::accumulate(delays.begin(), delays.end() - 1, 0), seconds * 1'000);
        EXPECT_LT(meanDifference(last, Picture(scene, {.format = formatOfPath(u"a.gif"_s)}).render(progress)),
                  0.7);
    }
}
#endif

}  // namespace
}  // namespace gw::test
