#include "support/command_line_test.h"

#include <QImageReader>

namespace gw::test {
namespace {

TEST_F(CommandLine, ExportsAPictureOrTheMovesInSilence) {
    EXPECT_EQ(run("4 6 3 2 --export 걸음.png --cell-size 100 --no-numbers --step 5"), 0);
    EXPECT_EQ(output + errors, "");
    EXPECT_NEAR(QImage(pathOf("걸음.png")).width(), 665, 10);
    EXPECT_EQ(run("1 3 1 3 --export walk.txt"), 0);
    EXPECT_EQ(read("walk.txt"), "LL\n");
    EXPECT_EQ(run("3 3 1 2 --export walk.txt"), 0);
    EXPECT_EQ(read("walk.txt"), "IMPOSSIBLE\n");
}

TEST_F(CommandLine, ReadsEveryProblemFromNumbersAFileOrStandardInput) {
    EXPECT_EQ(run("--problem route 1 3 1 1 1 3 --export a.txt"), 0);
    EXPECT_EQ(read("a.txt"), "YES\nRR\n");
    EXPECT_EQ(run("--problem coaster --export a.txt", "2 2\n2 1\n3 4\n"), 0);
    EXPECT_EQ(read("a.txt"), "DR\n");
    EXPECT_EQ(run("--problem king 1 2 1 2 --export a.txt"), 0);
    EXPECT_EQ(read("a.txt"), "1 1\n1 2\n");
    write("floor.txt", "..\n#.\n");
    EXPECT_EQ(run("--problem floor floor.txt --start 2,2 --export a.txt --text grid"), 0);
    EXPECT_EQ(read("a.txt"), "3 2\n# 1\n");
}

TEST_F(CommandLine, AnAnswerShowsItsFirstFaultUnlessACaseIsNamed) {
    write("in.txt", "2\n2 2 1 1\n1 3 1 1\n");
    write("out.txt", "RDL\nRL\n");
    EXPECT_EQ(run("in.txt --answer out.txt --export a.png"), 0);
    EXPECT_THAT(descriptionOf("a.png"), StartsWith("Wrong at move 2"));
    EXPECT_EQ(run("in.txt --answer out.txt --case 1 --export a.png"), 0);
    EXPECT_THAT(descriptionOf("a.png"), StartsWith("Right answer"));
}

TEST_F(CommandLine, TextKeepsToTheFormatTheStepAndTheTruth) {
    EXPECT_EQ(run("--problem floor --export a.txt", "S.E\n"), 0);
    EXPECT_EQ(read("a.txt"), "RR\n");
    EXPECT_EQ(run("1 4 1 1 --step 2 --export a.txt --text grid"), 0);
    EXPECT_EQ(read("a.txt"), "1 2 3 .\n");
    EXPECT_EQ(run("1 4 1 1 --answer - --export a.txt", ""), 0);
    EXPECT_EQ(read("a.txt"), "RRR\n");
}

TEST_F(CommandLine, ALessonIsAPageOrAPictureForEachSlide) {
    for (const char* arguments : {"5 5 3 2 --lesson --export a.pdf", "5 5 3 2 --lesson --export a.gif",
                                  "5 5 3 2 --lesson --export a.txt", "1 3 1 1 --lesson --export a.png",
                                  "1 3 1 1 --lesson --export a.svg"}) {
        EXPECT_EQ(run(arguments), 0) << errors;
    }
    EXPECT_EQ(filesLeft(), (QStringList{u"a-1.png"_s, u"a-1.svg"_s, u"a-2.png"_s, u"a-2.svg"_s, u"a-3.png"_s,
                                        u"a-3.svg"_s, u"a.gif"_s, u"a.pdf"_s, u"a.txt"_s}));
    EXPECT_EQ(QImage(pathOf("a-1.png")).size(), QSize(1920, 1080));
    EXPECT_THAT(descriptionOf("a-2.png"), StartsWith("The whole walk: 2 moves"));
    EXPECT_EQ(QByteArray::fromStdString(read("a.pdf")).count("/MediaBox [0 0 960.000000 540.000000]"), 6);
    EXPECT_GE(QImageReader(pathOf("a.gif")).imageCount(), 5);
    EXPECT_THAT(read("a.txt"), HasSubstr("\nslide 5: 24 cells is the most"));
}

TEST_F(CommandLine, AWorksheetHasOnlyQuestionsAndItsAnswersAFileOfTheirOwn) {
    const auto pagesOf = [this](const char* pdf) {
        return QByteArray::fromStdString(read(pdf)).count("/MediaBox");
    };
    const char* const cases = "4 4 1 1\n5 5 3 2\n3 3 2 2\n";
    EXPECT_EQ(run("--worksheet --per-page 2 --export a.pdf --answers key.pdf", cases), 0) << errors;
    EXPECT_EQ(pagesOf("a.pdf"), 2);
    EXPECT_EQ(pagesOf("key.pdf"), 2);
    EXPECT_EQ(run("--worksheet --per-page 2 --export b.pdf --answers ./b.pdf", cases), 2);
    EXPECT_EQ(read("b.pdf").size(), read("a.pdf").size()) << "it still holds the questions";

    EXPECT_EQ(run("--worksheet --time-limit 0 --export b.pdf", "S...\n.#..\n....\n"), 0)
        << "nothing is solved";
    EXPECT_EQ(run("--worksheet --time-limit 0 --export b.pdf --answers key.pdf", "S...\n.#..\n....\n"), 4)
        << errors;
}

TEST_F(CommandLine, FindsTheProblemOfAFileAndReadsAPictureAsAFloor) {
    write("a.map", "type octile\nheight 1\nwidth 3\nmap\n..@\n");
    EXPECT_EQ(run("a.map --export a.txt --text input"), 0) << errors;
    EXPECT_EQ(read("a.txt"), "..#\n");
    write("list.txt", R"({"S.#", "..."})");
    EXPECT_EQ(run("list.txt --export b.txt --text input"), 0) << errors;
    EXPECT_EQ(read("b.txt"), "S.#\n...\n");

    QImage picture(17, 12, QImage::Format_ARGB32);
    picture.fill(qRgb(205, 205, 205));
    for (int index = 0; index < 12 * 8; ++index) {
        picture.setPixel(4 + (index % 12), 4 + (index / 12),
                         index % 2 == 0 ? qRgb(206, 206, 206) : qRgba(255, 255, 255, 128));
    }
    picture.setPixel(9, 5, qRgb(0, 0, 0));
    picture.save(pathOf("plan.png"));
    EXPECT_EQ(run("plan.png --cell-pixels 4 --start 2,1 --export a.txt --text input"), 0) << errors;
    EXPECT_EQ(read("a.txt"), ".#.\nS..\n");
    EXPECT_EQ(run("plan.png --export b.png"), 2);
    EXPECT_THAT(errors, HasSubstr("--cell-pixels"));
    write("huge.pgm", "P5\n20000 20000\n255\n");
    EXPECT_EQ(run("huge.pgm --cell-pixels 50 --export b.png"), 2);
    EXPECT_THAT(errors, HasSubstr("The limit is 30,000,000"));
}

TEST_F(CommandLine, EachMistakeIsNamedWithItsExitCodeAndWritesNothing) {
    for (const auto& [arguments, code, cause] : std::vector<std::tuple<const char*, int, const char*>>{
             {"4 6 0 2 --export a.png", 2, "counted from"},
             {"4 6 3 2 --export a.bmp", 2, "ends in one of .png"},
             {"4 6 3 2 --export a.png --step 24", 2, "the walk has 23 moves"},
             {"4 6 3 2 --export a.png --case 2", 2, "holds 1 case."},
             {"4 6 3 2 --export a.png --cell-size nan", 2, "--cell-size"},
             {"4 6 3 2 --export a.png --text grid", 2, "is for a .txt file"},
             {"100 100 1 1 --export a.png --cell-size 900", 2, "would fit"},
             {"4 6 3 2 --lesson --export a.png --step 2", 2, "--lesson"},
             {"4 6 3 2 --worksheet --export a.png", 2, ".pdf"},
             {"41 6 3 2 --worksheet --export a.pdf", 2, "at most 40"},
             {"--problem queen", 2, "--problem"},
             {"--colour", 2, "colour"},
#ifndef Q_OS_WIN  // which always has a display
             {"4 6 3 2", 2, "--export"},
#endif
             {"4 6 9 2", 2, "9"},
             {"missing.txt --export a.png", 1, "Cannot read missing.txt"},
             {"4 6 3 2 --export no/a.png", 1, "Cannot write"}}) {
        EXPECT_EQ(run(arguments), code) << arguments;
        EXPECT_THAT(errors, HasSubstr(cause));
    }
    EXPECT_EQ(filesLeft(), QStringList());
}

TEST_F(CommandLine, HelpHasExamplesAndVersionIsOneLine) {
    EXPECT_EQ(run("--help"), 0);
    EXPECT_THAT(output, HasSubstr("gridwalk 4 6 3 2"));
    EXPECT_EQ(run("--version"), 0);
    EXPECT_EQ(output, "gridwalk " GRIDWALK_VERSION "\n");
}

}  // namespace
}  // namespace gw::test
