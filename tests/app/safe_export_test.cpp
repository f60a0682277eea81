// An export destroys nothing, gives nothing away and leaves nothing out.
#include <QFileInfo>
#include <set>

#include "storage/saved_file.h"
#include "support/command_line_test.h"

namespace gw::test {
namespace {

TEST_F(CommandLine, NoExportReplacesAFileThatTheRunReads) {
    const std::string floor = "S..\n.#.\n...\n";
    for (const char* name : {"mine.txt", "walk-2.png"}) {
        write(name, floor);
    }
    write("out.txt", "RRDDLLU\n");
    QImage white(4, 4, QImage::Format_RGB32);
    white.fill(Qt::white);
    white.save(pathOf("plan.png"));
    const std::string picture = read("plan.png");
    ASSERT_EQ(
        runInShell(
            "ln -s mine.txt soft.txt && ln mine.txt hard.txt && ln -s . here && ln -s mine.txt key.pdf"),
        0);
    const QStringList before = filesLeft();

    for (const char* script :
         {"gw mine.txt --export mine.txt", "gw mine.txt --export here/./mine.txt",
          "gw mine.txt --export soft.txt", "gw soft.txt --export mine.txt", "gw mine.txt --export hard.txt",
          "gw --export mine.txt < mine.txt", "gw mine.txt --answer out.txt --export out.txt",
          "gw mine.txt --answer - --export out.txt < out.txt",
          "gw plan.png --cell-pixels 2 --export plan.png", "gw walk-2.png --lesson --export walk.png",
          "gw mine.txt --worksheet --export sheet.pdf --answers key.pdf"}) {
        EXPECT_EQ(runInShell(script), 2) << script;
        EXPECT_THAT(errors, HasSubstr("is not replaced")) << script;
    }
    EXPECT_EQ(read("mine.txt") + read("walk-2.png") + read("out.txt") + read("plan.png"),
              floor + floor + "RRDDLLU\n" + picture);
    EXPECT_EQ(filesLeft(), before);
}

TEST_F(CommandLine, WhatIsNoRegularFileIsRefusedAndStays) {
    ASSERT_EQ(
        runInShell(
            "mkfifo pipe.txt && ln -s pipe.txt link.png && ln -s loop.txt loop.txt && mkdir folder.pdf"),
        0);
    for (const std::string name : {"pipe.txt", "link.png", "loop.txt", "folder.pdf"}) {
        EXPECT_EQ(runInShell("gw 4 6 3 2 --export " + name), 1) << name;
        EXPECT_THAT(errors, HasSubstr("is not a regular file"));
    }
    EXPECT_EQ(runInShell("test -p pipe.txt && test -L link.png && test -L loop.txt && test -d folder.pdf"),
              0);

    EXPECT_EQ(
        runInShell(
            "echo old > real.txt && ln -s real.txt to.txt && gw 1 3 1 1 --export to.txt && test -L to.txt"),
        0);
    EXPECT_EQ(read("real.txt"), "RR\n");
}

TEST_F(CommandLine, AHiddenAnswerStaysHiddenUntilItIsAskedFor) {
    write("a.gridwalk", R"({"format": "gridwalk", "version": 2, "step": 0, "answerHidden": true,
        "problem": {"kind": "robot", "rows": 3, "columns": 3, "start": [1, 2]}})");
    EXPECT_EQ(run("a.gridwalk --export a.png"), 0) << errors;
    EXPECT_THAT(descriptionOf("a.png"), StartsWith("Can it clean every cell?"));
    for (const char* arguments : {"a.gridwalk --export a.txt", "a.gridwalk --export a.txt --text grid"}) {
        EXPECT_EQ(run(arguments), 0) << errors;
        EXPECT_EQ(read("a.txt"), "1\n3 3 1 2\n");
        EXPECT_THAT(errors, HasSubstr("--reveal"));
    }
    EXPECT_EQ(run("a.gridwalk --reveal --export a.txt"), 0) << errors;
    EXPECT_EQ(read("a.txt"), "IMPOSSIBLE\n");
}

TEST_F(CommandLine, AListOfPuzzlesHidesTheCasesThatAreNotOpen) {
    write("a.gridwalk", R"({"format": "gridwalk", "version": 2, "step": 0, "casesHidden": true, "openCase": 1,
        "problem": {"kind": "robot", "rows": 1, "columns": 3, "start": [1, 1]}, "cases": [
        {"problem": {"kind": "robot", "rows": 1, "columns": 3, "start": [1, 1]}},
        {"problem": {"kind": "robot", "rows": 3, "columns": 3, "start": [1, 2]}}]})");
    EXPECT_EQ(run("a.gridwalk --case 2 --export a.png"), 0) << errors;
    EXPECT_THAT(descriptionOf("a.png"), StartsWith("Can it clean every cell?"));
    EXPECT_EQ(run("a.gridwalk --export a.txt"), 0) << errors;
    EXPECT_EQ(read("a.txt"), "2\n1 3 1 1\n3 3 1 2\n");
    EXPECT_EQ(run("a.gridwalk --reveal --export a.txt"), 0) << errors;
    EXPECT_EQ(read("a.txt"), "RR\nIMPOSSIBLE\n");
    for (const std::string more : {"", " --lesson", " --case 2", " --reveal"}) {
        EXPECT_EQ(run(("a.gridwalk --export a.html" + more).c_str()), 0) << errors;
        EXPECT_EQ(read("a.html").find("\"packedAnswers\":") != std::string::npos, more == " --reveal")
            << more;
    }
}

TEST_F(CommandLine, TextHoldsEveryCaseAndAPictureSaysWhichItShows) {
    const char* const cases = "3\n1 3 1 1\n3 3 1 2\n2 1 1 1\n";
    EXPECT_EQ(run("--export a.txt", cases), 0);
    EXPECT_EQ(read("a.txt") + errors, "RR\nIMPOSSIBLE\nD\n");
    EXPECT_EQ(run("--export a.txt --text input", cases), 0);
    EXPECT_EQ(read("a.txt"), cases);
    EXPECT_EQ(run("--export a.txt --lesson", cases), 0);
    EXPECT_EQ(QByteArray::fromStdString(read("a.txt")).count("slide 1:"), 3);
    EXPECT_EQ(run("--export a.txt --case 3", cases), 0);
    EXPECT_EQ(read("a.txt") + errors, "D\n");
    EXPECT_EQ(run("--export a.png", cases), 0);
    EXPECT_THAT(errors, HasSubstr("case 1 of 3"));
}

TEST_F(CommandLine, ASearchThatWasCutShortSaysSo) {
    EXPECT_EQ(run("8 8 1 1 --walk random --seed 1 --time-limit 0 --export a.png"), 0);
    EXPECT_THAT(errors, HasSubstr("The time limit cut the search short"));
    EXPECT_THAT(descriptionOf("a.png"), HasSubstr("cut short"));
}

TEST_F(CommandLine, ASavedCoverIsExportedAsItWasFound) {
    const std::string file =
        R"({"format": "gridwalk", "version": 3, "step": 0, "problem": {"kind": "floor", "rows": 2,
        "columns": 3, "floor": ["...", "#.#"], "start": [1, 1], "goal": "cover"},
        "found": [{"start": [1, 1], "runs": "R2 L2 R1 D1", "bound": 1, "cutShort": true}]})";
    write("a.gridwalk", file);
    EXPECT_EQ(run("a.gridwalk --export a.txt"), 0);
    EXPECT_EQ(read("a.txt") + errors, "RRLLRD\n");

    write("b.gridwalk", std::string(file).erase(file.find(" D1"), 3));
    EXPECT_EQ(run("b.gridwalk --export a.txt"), 2);
    EXPECT_THAT(errors, HasSubstr("\"found\""));
}

TEST_F(CommandLine, AGifIsWrittenOrRefusedHoweverLittleMemoryThereIs) {
    if (GRIDWALK_SANITIZED != 0) {
        GTEST_SKIP() << "AddressSanitizer cannot start under a cap on memory.";
    }
    std::set<int> exitCodes;
    for (const int megabytes : {28, 36, 44, 52, 60, 68, 76, 84, 400}) {
        const int exitCode = runInShell("ulimit -d " + std::to_string(megabytes * 1'000) +
                                        "; gw 20 20 1 1 --step 2 --cell-size 88 --export a.gif");
        EXPECT_THAT(errors,
                    exitCode == 0 ? testing::Matcher<std::string>("") : HasSubstr("not enough memory"))
            << megabytes;
        EXPECT_EQ(QFileInfo::exists(pathOf("a.gif")), exitCode == 0) << megabytes;
        QFile::remove(pathOf("a.gif"));
        exitCodes.insert(exitCode);
    }
    EXPECT_EQ(exitCodes, (std::set{0, 1}));
}

}  // namespace
}  // namespace gw::test
