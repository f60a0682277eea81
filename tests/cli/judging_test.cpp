#include "shell_test.h"

namespace gw {
namespace {

/// 12 × 12 with pillars: a cover needs repeats, and its first answer is neither the best nor proven.
constexpr const char* roughFloor =
    R"(echo 'S...#....#.. .#.....#.... ...#.#...#.# #.......#... ..#.#.#...#. .......#.... .#.#.#...#.# ......#..... #.#.#...#.#. .....#...... .#.#...#.#.# ....#.......' | tr ' ' '\n' > floor
)";

TEST_F(Cli, TheClockTurnsAVerdictOnAGoalIntoFailAndNeverIntoItsOpposite) {
    for (const std::string goal : {" --goal cover", " --goal longest"}) {
        run(roughFloor + ("gw solve floor floor" + goal + " > best"));
        run("gw solve floor floor --time-limit 0" + goal + " > first");
        expectExit("gw check floor floor best" + goal, 0, "ok");
        expectExit("gw check floor floor first" + goal, 1, "wrong answer");
        expectExit("gw check floor floor first --time-limit 0" + goal, 3, "FAIL");
        EXPECT_THAT(run("gw check floor floor best --time-limit 0" + goal).exitCode, testing::AnyOf(0, 3));
    }
}

TEST_F(Cli, AWalkThatMeetsTheBoundIsRightAndOneThatIsBeatenWrongWithNoTimeAtAll) {
    run(R"(printf 'S..\n#.#\n' > floor; echo RDUR > best; echo RRLLRRLD > poor)");
    expectExit("gw check floor floor best --goal cover --time-limit 0", 0, "ok");
    expectExit("gw check floor floor poor --goal cover --time-limit 0", 1, "wrong answer");
}

TEST_F(Cli, ACoverIsExplainedAndJudgedByItsMovesAndTurns) {
    run("echo 2 4 1 1 > in; echo RRRDLLL > lanes; echo DRURDRU > stairs");
    expectExit("gw check robot in stairs --goal cover", 0, "ok");
    expectExit("gw check robot in stairs --goal cover --turn-cost 0.25", 1,
               "7 moves and 6 turns, which cost 8.5. Gridwalk's own costs 7.5.");
    expectExit("gw check robot in stairs lanes --goal cover --turn-cost 1", 1, "The jury's answer costs 9.");
    expectExit("gw check robot in lanes stairs --goal cover --turn-cost 1", 0, "ok");
    expectExit("gw explain robot in --goal cover --walk straight >&2", 0,
               "turns: 2\ncost: 27\ncost bound: 27\n");
    expectExit("gw solve robot in --turn-cost 1", 2, "A turn cost goes with the goal cover.");
}

TEST_F(Cli, AWalkWorseThanTheJurysLawfulOneIsWrong) {
    run(roughFloor + std::string("gw solve floor floor --goal longest > jury; gw solve floor floor --goal "
                                 "longest --effort 0 > team; echo LLL > unlawful"));
    const std::string check = "gw check floor --goal longest --effort 0 floor team ";
    expectExit(check, 0, "The best is not proven");
    expectExit(check + "jury", 1, "The jury's answer visits");
    expectExit(check + "unlawful", 0, "ok");
    expectExit(check + "team", 0, "ok");
    expectExit(check + "absent", 3, "FAIL cannot read absent");
}

TEST_F(Cli, KattisIsToldByItsFolderAndMayPassMoreArguments) {
    run("echo 2 2 1 1 > in; echo RDL > good; echo RR > bad; mkdir feedback");
    expectExit("gw check robot in good missing/ < bad", 3, "FAIL Cannot write");
    expectExit("gw check robot in good feedback/ case_sensitive float_tolerance 1e-6 < bad", 43,
               "wrong answer");
    expectExit("gw check robot --kattis in bad feedback case_sensitive < good && test ! -e case_sensitive",
               42, "ok");
    expectExit("gw check robot in good good report extra", 3, "FAIL");
    expectExit("gw check robot in absent", 2, "wrong output format cannot read absent");
}

TEST_F(Cli, AReportReplacesNothingThatIsRead) {
    run("echo 2 2 1 1 > in; echo RDL > out; cp out jury; ln -s in link");
    for (const std::string files :
         {"in out jury link", "in out jury ./out", "in out jury jury", "in - jury out < out"}) {
        expectExit("gw check robot " + files, 3, "The report would replace");
    }
    EXPECT_EQ(run("cat in out jury").out, "2 2 1 1\nRDL\nRDL\n");
}

TEST_F(Cli, CheckReadsCellsAndGrids) {
    const auto judged = [this](const std::string& options, const std::string& input,
                               const std::string& output, int exitCode, const std::string& message) {
        expectExit("printf '" + input + "' > in; printf '" + output + "' | gw check " + options + " in -",
                   exitCode, message);
    };
    judged("robot --text cells", R"(1 2 1 1\n3 3 1 2\n1 1 1 1)", R"(1 1\n1 2\n\nIMPOSSIBLE\n\n1 1\n)", 0,
           "All 3");
    judged("robot --text grid", R"(1 2 1 2\n3 3 1 2\n1 1 1 1)", R"(2 1\n\nIMPOSSIBLE\n\n1\n)", 0, "All 3");
    judged("route --text grid", "1 2 1 1 1 2", "1 2", 0, "ok");
    judged("robot --loop --text grid", "2 2 1 1", R"(1 2\n4 3)", 0, "ok");
    judged("floor --goal cover --text grid", R"(S..\n#.#)", R"(1 2/4 5\n# 3 #)", 0, "ok");
    judged("robot --text cells", "2 2 1 1", R"(1 1\n2 2\n)", 1, "is not one step");
    judged("robot --text grid", "2 2 1 1", R"(1 2\n2 3)", 1, "Visit 2 stands on both (1, 2) and (2, 1)");
    judged("robot --text grid", "2 2 1 1", R"(1 2\n5 4)", 1, "No cell has visit 3");
    judged("robot --text grid", "2 2 1 1", R"(1 2\n. 3)", 1, "unvisited");
    judged("robot --text grid", "2 2 1 1", R"(1 2\n4 3/)", 2, "on (2, 2)");
    judged("robot --text grid", "2 2 1 1", R"(1 2\n4)", 2, "ends before the cell (2, 2)");
}

TEST_F(Cli, ASearchThatTheClockCutSaysSo) {
    run(roughFloor + std::string("echo 8 8 1 1 > board"));
    for (const std::string command :
         {"solve floor floor --goal cover", "solve robot board --walk random --seed 1", "count robot board",
          "repair floor floor"}) {
        EXPECT_THAT(run("gw " + command + " --time-limit 0").err,
                    HasSubstr("The time limit cut the search short"))
            << command;
    }
    EXPECT_EQ(run("gw solve robot board --walk random --seed 1 --time-limit 1000").err, "");
    EXPECT_EQ(run("gw explain floor floor --goal cover --time-limit 0 | grep ^stopped").out,
              "stopped: time limit\n");
    EXPECT_EQ(run("gw explain floor floor --goal cover --time-limit 1000 | grep ^stopped").out, "");
}

TEST_F(Cli, TheRuleForARectangleSaysWhichCountOfCellsItIsFor) {
    EXPECT_THAT(run("echo 4 4 1 1 3 2 | gw explain route --lesson").out,
                HasSubstr("An even number of cells needs one light end and one dark"));
}

}  // namespace
}  // namespace gw
