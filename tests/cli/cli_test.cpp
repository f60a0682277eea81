#include "shell_test.h"

namespace gw {
namespace {

class CappedCli : public Cli {
protected:
    void SetUp() override {
        Cli::SetUp();
        if (GRIDWALK_SANITIZED != 0) {
            GTEST_SKIP() << "AddressSanitizer cannot start under a cap on memory.";
        }
    }
    static std::string under(int megabytes, const std::string& script) {
        return "ulimit -v " + std::to_string(megabytes * 1024) + " || exit 99\n" + script;
    }
};

TEST_F(Cli, ALessonIsALineForEachSlide) {
    const Finished finished = run("echo 5 5 3 2 | gw explain robot --lesson | grep ^slide | cut -d. -f1");
    EXPECT_EQ(
        finished.out,
        "slide 1: Clean every cell once\nslide 2: Every move changes colour\nslide 3: So a walk needs 13 "
        "dark cells\nslide 4: The board has only 12\nslide 5: 24 cells is the most\n"
        "slide 6: The general rule\n");
}

TEST_F(Cli, ForcedMovesAddALineAndKeepTheReason) {
    EXPECT_THAT(
        run(R"(printf '.....#..\n.....#..\n.....S..\n.......#\n........\n#.......\n' | gw explain floor)")
            .out,
        HasSubstr("\nreason: search\nproof: forced-moves\n"));
}

TEST_F(Cli, AGoalIsSolvedExplainedAndChecked) {
    EXPECT_EQ(run("echo 1 5 1 2 | gw solve robot --goal cover; echo 1 5 1 2 1 4 | gw solve route --goal "
                  "longest --effort 2")
                  .out,
              "LRRRR\nYES\nRR\n");
    EXPECT_THAT(run("echo .S...#. | gw explain floor --goal cover").out,
                HasSubstr("\nrepeats: 1\nbound: 1\nunreachable: 1\n"));
    EXPECT_THAT(run("echo .S... | gw explain floor --goal longest").out,
                HasSubstr("\nleft out: 1\nbound: 1\nanswer"));
    EXPECT_EQ(run("echo S#E | gw solve floor --goal cover").out, "IMPOSSIBLE\n");
    EXPECT_EQ(run("echo .S... | gw solve floor --goal cover --time-limit 0").out, "LRRRR\n");
    expectExit("echo 1 5 1 2 > in; echo RRRLLLL | gw check robot in - --goal cover", 1,
               "3 repeats. Gridwalk's own has 1");
    expectExit("echo 2 2 2 2 | gw solve king --goal cover", 2, "robot, route and floor");
    expectExit("echo 3001 3 1 1 | gw solve robot --loop --goal cover", 2, "at most 2,048");
    expectExit("gw solve robot --goal best", 2, "once, cover or longest");
}

TEST_F(Cli, RepairPrintsAFloorThatHasAWalk) {
    EXPECT_EQ(run("echo .S..E | gw repair floor; echo S..E | gw repair floor").out, "#S..E\nS..E\n");
    expectExit("echo S... | gw repair floor --loop", 4, "No floor");
    expectExit("echo 3 3 1 2 | gw repair robot", 2, "is for floor");
}

TEST_F(Cli, CountsEachCaseAndSaysWhereItOnlyHasABound) {
    const Finished counted = run(R"(printf '3 3 1 1\n3 3 1 2\n40 40 1 1\n' | gw count robot)");
    EXPECT_THAT(counted.out, StartsWith("8\n0\nat least "));
    EXPECT_EQ(counted.exitCode, 4);
    EXPECT_EQ(run("gw puzzle 7 9 --loop --seed 5 | gw count floor --loop").out, "1\n");
    EXPECT_EQ(
        run("echo 6 6 2 2 > in; gw solve robot in --walk random --seed 4 | gw check robot in -").exitCode, 0);
    expectExit("gw puzzle 3 9", 2, "from 4 to 12");
    expectExit("echo 2 2 2 2 | gw count king", 2, "robot, route and floor");
    expectExit("echo 400 400 1 1 | gw solve robot --walk random", 2, "300 × 300");
    expectExit("echo 4 4 1 1 | gw solve robot --walk straight --goal longest", 2, "goal once");
}

TEST_F(Cli, ALegendSaysWhatOtherSymbolsMean) {
    EXPECT_EQ(run("echo 1 0 0 -1 | gw solve floor --legend -1=blocked,0=free,1=start").out, "RR\n");
    expectExit("echo 2 0 0 1 | gw solve floor", 2, "--legend 0=free,1=blocked,2=start");
    expectExit("echo 2 2 1 1 | gw solve robot --legend 0=free", 2, "is for floor");
}

TEST_F(Cli, CheckWritesTestlibsReport) {
    run("echo 2 2 1 1 > in; echo RDL > good; echo RR > bad");
    EXPECT_THAT(run("gw check robot in good good report && cat report").out,
                StartsWith("The walk visits all 4 cells"));
    EXPECT_THAT(run("gw check robot in bad good report -appes; echo $?; cat report").out,
                AllOf(StartsWith("1\n<?xml "), HasSubstr(R"(<result outcome = "wrong-answer">in case 1)"),
                      HasSubstr("2 &#215; 2 board")));
    expectExit("gw check robot in good good no/report", 3, "Cannot write no/report");
}

TEST_F(Cli, CheckJudgesTheTeamsOutputAsKattisDoes) {
    run("echo 2 2 1 1 > in; echo RDL > good; echo RR > bad; mkdir feedback");
    EXPECT_EQ(run("gw check robot --kattis in bad feedback/ < good").exitCode, 42);
    for (const std::string flag : {"--kattis", ""}) {
        EXPECT_THAT(
            run("gw check robot " + flag + " in good feedback < bad; echo $?; cat feedback/judgemessage.txt")
                .out,
            StartsWith("43\nwrong answer in case 1"));
    }
    expectExit("gw check robot --kattis missing good feedback < good", 3, "FAIL");
}

TEST_F(Cli, SolvePrintsTheJudgesOutputAndNothingElse) {
    const Finished finished = run(R"(set -e
        printf '3\n1 3 1 1\n1 1 1 1\n3 3 1 2\n' > in
        gw solve robot in
        echo 1 2 1 1 | gw solve robot --loop -
        echo 2 1 3 1 1 1 3 2 2 1 1 2 2 | gw solve route
        echo 2 2 2 1 3 4 | gw solve coaster
        echo 2 1 2 1 | gw solve king
        printf '.#\n..\n' | gw solve floor --end 1,1
        printf 'S#\n..\n' | gw solve floor --start 2,2 --time-limit 2.5)");
    EXPECT_EQ(finished.out, "RR\n\nIMPOSSIBLE\nIMPOSSIBLE\nYES\nRR\nNO\nDR\n1 1\n2 1\n2 2\nLU\nLU\n");
    EXPECT_EQ(finished.err, "");
    EXPECT_EQ(finished.exitCode, 0);
}

TEST_F(Cli, AFloorOutOfTimeIsUndecided) {
    const Finished finished = run(R"(row=$(printf '%0298d' 0 | tr 0 .)
        { echo "##$row"; yes "..$row" | head -n 299; } | gw solve floor --time-limit 0)");
    EXPECT_EQ(finished.out, "UNDECIDED\n");
    EXPECT_EQ(finished.exitCode, 4);
}

TEST_F(Cli, CheckKeepsATimeLimit) {
    expectExit(R"(printf 'S...\n.#..\n....\n' > in; echo IMPOSSIBLE | gw check floor in - --time-limit 0)", 3,
               "FAIL");
}

TEST_F(Cli, BadInputOrUsageIsExitTwoWithNoAnswerPrinted) {
    expectExit(R"(printf '2 2 1 1\n2 2 0 1\n' > in; gw solve robot in)", 2, "in, line 2: The start (0, 1)");
    expectExit("gw explain robot", 2, "The input is empty");
    expectExit("gw", 2, "A command is needed");
    expectExit("gw solve robots", 2, "Found \"robots\" where a problem was expected");
    expectExit("gw slove robot --loop", 2, "A command is needed");
    expectExit("gw solve", 2, "solve takes PROBLEM [FILE]");
    expectExit("gw solve robot in more", 2, "Found \"more\"");
    expectExit("gw puzzle 5", 2, "puzzle takes ROWS COLUMNS");
    expectExit("gw count robot --goal cover", 2, "\"--goal\" is not an option of this command");
    expectExit("gw solve robot --fast", 2, "--fast");
    expectExit("gw solve king --loop", 2, "--loop is for robot and floor");
    expectExit("gw solve floor --start 3", 2, "--start: Found \"3\"");
    expectExit("gw solve floor --time-limit nan", 2, "--time-limit: Found \"nan\"");
    expectExit("gw generate robot --seed=-1", 2, "--seed: Found \"-1\"");
    expectExit("gw generate robot --max-side 1", 2, "--max-side: Found \"1\"");
}

TEST_F(Cli, FailedReadingOrWritingIsExitOne) {
    expectExit("gw solve robot absent", 1, "cannot read absent: No such file");
    expectExit("gw solve robot .", 1, "cannot read .: Is a directory");
    expectExit("echo 2 2 1 1 | gw solve robot >/dev/full", 1, "No space left");
    expectExit("echo 2 2 1 1 | gw explain robot >&-", 1, "cannot write to standard output");
    expectExit("gw generate king >/dev/full", 1, "No space left");
    expectExit("gw --help >/dev/full", 1, "No space left");
    expectExit("{ echo 9000 9000 1 1 | gw solve robot; echo $? > code; } | true; exit $(cat code)", 1,
               "Broken pipe");
}

TEST_F(Cli, ExplainGivesReasonsWordsAndADrawing) {
    EXPECT_THAT(run("echo 1 3 1 2 | gw explain robot").out,
                AllOf(StartsWith("case 1 (1 3 1 2)\nverdict: IMPOSSIBLE\nreason: colour\nreason: cut\n"),
                      HasSubstr("\n  light              1              2\n"), HasSubstr("( 1 )"),
                      HasSubstr("/o/"), HasSubstr("/ /  hatched"), HasSubstr("( )  ringed")));
    EXPECT_THAT(run(R"(printf 'S#\n..\n' | gw explain floor)").out,
                AllOf(HasSubstr("verdict: solved\nanswer: DR\n"), HasSubstr("     1     2\n"
                                                                            " 1   1    ###\n"
                                                                            "     |\n"
                                                                            " 2   2  -  3\n")));
    EXPECT_THAT(run("echo 3 4 2 1 2 2 | gw explain route").out,
                AllOf(HasSubstr("reason: narrow\n"), HasSubstr(": :  dotted"), HasSubstr(" !   fence")));
    EXPECT_THAT(
        run("echo 9999 9999 1 2 | gw explain robot").out,
        AllOf(HasSubstr("too large to draw"), testing::ContainsRegex("hatched: \\([0-9]+, [0-9]+\\)\n")));
}

TEST_F(Cli, CheckFollowsTestlib) {
    run("echo 2 1 3 1 1 3 3 1 2 > in; echo RR IMPOSSIBLE > out");
    expectExit("gw check robot in out absent", 0, "ok All 2 answers are right.");
    expectExit("gw check robot - out < in", 0, "ok ");
    expectExit("echo RR RR | gw check robot in -", 1, "wrong answer in case 2 (3 3 1 2): Move 2 left");
    expectExit("echo IMPOSSIBLE | gw check robot in -", 1, "a walk exists. One right answer: RR\n");
    expectExit("gw check robot in out --loop", 1, "wrong answer in case 1");
    expectExit("echo RR | gw check robot in -", 2, "wrong output format in case 2");
    expectExit("gw check robot in /dev/zero", 2, "unknown character U+0000 at position 1");
    expectExit("gw check robot out out", 3, "FAIL out, line 1");
    expectExit("gw check robot in absent", 2, "wrong output format cannot read absent");
    expectExit("gw check robot - -", 3, "FAIL INPUT and OUTPUT");
    expectExit("gw check robot in", 3, "FAIL check takes INPUT and OUTPUT");
    expectExit("gw check robots in out", 3, "FAIL Found \"robots\"");
}

TEST_F(Cli, WhatIsGeneratedIsSolvedAndAccepted) {
    expectExit(R"(set -e
        for problem in robot route coaster king floor; do for seed in 1 2 3; do
            gw generate $problem --seed $seed > in$seed
            gw generate $problem --seed $seed | cmp - in$seed
            gw solve $problem in$seed > out
            gw check $problem in$seed out
        done; if cmp -s in1 in2; then exit 9; fi; done)",
               0, "ok ");
    EXPECT_THAT(run("gw generate king --max-side 2").out, StartsWith("2 2 "));
}

TEST_F(Cli, HelpHasExamples) {
    for (const std::string command : {"", "solve", "explain", "check", "generate"}) {
        const Finished finished = run("gw " + command + " --help");
        EXPECT_THAT(finished.out, AllOf(HasSubstr("Usage: gridwalk-cli " + command), HasSubstr("Examples:")));
        EXPECT_EQ(finished.exitCode, 0);
    }
    EXPECT_EQ(run("gw --version").out, "gridwalk-cli " GRIDWALK_VERSION "\n");
}

// The inputs made from /dev/zero never end, so only a reader that gives up early passes.
TEST_F(CappedCli, HugeClaimsEndlessWordsAndBinaryFilesAreRefused) {
    for (const std::string problem : {"robot", "route", "coaster", "king", "floor"}) {
        for (const char* filler : {"7", "0", "x", ".", "\\377"}) {
            expectExit(under(256, std::string("tr '\\0' '") + filler + "' </dev/zero | gw solve " + problem),
                       2, "line 1: ");
        }
        expectExit(under(256, "yes 1 | tr '\\n' ' ' | gw solve " + problem), 2, "line 1: ");
        expectExit(under(256, "gw solve " + problem + " /dev/zero"), 2, "not plain text");
        expectExit(under(256, "gw solve " + problem + " '" GRIDWALK_BIN "/gridwalk-cli'"), 2, "line 1: ");
    }
    expectExit(under(256, "echo 2000000000 2 2 1 1 | gw solve robot"), 2, "limit of 1,000,000");
    expectExit(under(256, "echo 1000000 2 2 1 1 | gw solve robot"), 2, "ends after 4");
    expectExit(under(256, "echo 100000 100000 1 | gw solve coaster"), 2, "limit for a side is 4,096");
    expectExit(under(32, "printf '4096 4096\\n1 2' | gw solve coaster"), 2, "cut off");
    expectExit(under(256, "echo type octile height 90000 width 90000 map | gw solve floor"), 2, "2,048");
    expectExit(under(256, "echo 9 9 1 1 > in; tr '\\0' R </dev/zero | gw check robot in -"), 1,
               "Move 9 left");
}

TEST_F(CappedCli, TheLargestInputsFitInModestMemory) {
    run("echo 10000 10000 3700 5800 > board; yes 2 2 1 1 | head -n 1000000 > cases");
    expectExit("(" + under(20, "gw solve robot board") + ") | (" + under(64, "gw check robot board -") + ")",
               0, "all 100,000,000 cells");
    expectExit(under(128, "gw solve robot cases | gw check robot cases -"), 0, "All 1,000,000 answers");
    EXPECT_EQ(run(under(128, R"({ printf '4096 4096 '; yes 7 | head -n 16777216 | tr '\n' ' '; } |
                                gw solve coaster | wc -c)"))
                  .out,
              "16777215\n");
}

}  // namespace
}  // namespace gw
