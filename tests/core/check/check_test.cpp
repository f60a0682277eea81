#include "check/check.h"

#include <gmock/gmock.h>

#include "formats/inputs.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/explanations.h"
#include "support/trickle_source.h"
#include "tasks/tasks.h"

namespace gw {
namespace {

using enum Grade;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Verdict solved(const Problem& problem) {
    return solve(problem).verdict();
}

std::vector<Judgement> judged(const CaseFormat* kind, std::string_view input, std::string_view output,
                              const ReadOptions& reading = {}, Judging options = {solved}) {
    options.format = kind;
    MemorySource inputSource(input);
    MemorySource outputSource(output);
    return *judgeAll(*readProblems(*kind, inputSource, reading), outputSource, options);
}

std::vector<Grade> gradesOf(const std::vector<Judgement>& judgements) {
    std::vector<Grade> grades(judgements.size());
    std::ranges::transform(judgements, grades.begin(), &Judgement::grade);
    return grades;
}

struct Row {
    const CaseFormat* kind;
    const char* input;
    const char* output;
    Grade grade;
    const char* summary;
    bool loop = false;
};

void expectRows(std::initializer_list<Row> rows) {
    for (const Row& row : rows) {
        for (const bool forDisplay : {true, false}) {
            const Judgement last =
                judged(row.kind, row.input, row.output, {row.loop}, {solved, forDisplay}).back();
            EXPECT_EQ(last.grade, row.grade) << row.input << " answered " << row.output;
            EXPECT_THAT(last.summary.english(), HasSubstr(row.summary))
                << row.input << " answered " << row.output;
        }
    }
}

TEST(Check, RightAnswersOfAnyShapeAreAccepted) {
    expectRows({
        {&robotFormat(), "4 6 3 2", "URDDRRRULLURRULLLLLDDDR", Accepted,
         "all 24 cells once each in 23 moves"},
        {&robotFormat(), "4 6 3 2", "\uFEFF\r\n RDLLUURRRDDRRULURULLLLL \r\n\r\n", Accepted,
         "ends at (1, 1)"},
        {&robotFormat(), "3 3 1 2", "IMPOSSIBLE", Accepted, "indeed no walk"},
        {&robotFormat(), "1 1 1 1", "", Accepted, "no moves"},
        {&robotFormat(), "2 2 1 1", "DRUL", Accepted, "4 moves", true},
        {&routeFormat(), "1 3 1 1 1 3", "YES RR", Accepted, "ends at (1, 3)"},
        {&routeFormat(), "1 1 1 1 1 1", "YES\n\n", Accepted, "no moves"},
        {&coasterFormat(), "3 3 5 1 3 2 4 8 1 1 2", "DDRUURDD", Accepted, "joy 27"},
        {&coasterFormat(), "2 2 1000000000 7 7 1000000000", "RD", Accepted, "joy 2,000,000,007"},
        {&coasterFormat(), "1 1 5", "\n", Accepted, "joy 5"},
        {&kingFormat(), "3 2 3 2", "1 1\n1 2\n2 1\n2 2\n3 1\n3 2\n", Accepted, "all 6 cells"},
        {&floorFormat(), ".#\n..", "2 2\nLU\n", Accepted, "all 3 cells"},
        {&floorFormat(), "#.", "1 2\n\n", Accepted, "no moves"},
        {&floorFormat(), "#S", "", Accepted, "no moves"},
    });
}

TEST(Check, EachFaultOfAWalkIsNamedWithItsNumbers) {
    expectRows({
        {&robotFormat(), "2 3 1 1", "RRRx", WrongAnswer,
         "Move 3 left the 2 × 3 board, from (1, 3) to (1, 4)."},
        {&robotFormat(), "3 3 1 1", "RRDLU", WrongAnswer,
         "Move 5 came back to (1, 2), the cell of step 1 (visit 2)."},
        {&robotFormat(), "2 2 1 1", "RDLU", WrongAnswer,
         "Move 4 came back to (1, 1), the cell of step 0 (visit 1)."},
        {&robotFormat(), "3 3 1 1", "RRDD", WrongAnswer,
         "after 4 moves with 4 cells unvisited, the first at (2, 1)."},
        {&robotFormat(), "2 2 1 1", "R D L", WrongAnswer, "\"D\" follows after white space"},
        {&robotFormat(), "3 3 1 1", "IMPOSSIBLE", WrongAnswer, "says IMPOSSIBLE, but a walk exists"},
        {&robotFormat(), "1 1 1 1", "IMPOSSIBLE", WrongAnswer, "a walk exists"},
        {&robotFormat(), "2 2 1 1", "RDL", WrongAnswer, "did not come back to its start (1, 1)", true},
        {&robotFormat(), "2 3 1 1", "RDLU", WrongAnswer,
         "back to the start (1, 1) with 2 cells still unvisited", true},
        {&robotFormat(), "2 2 1 1", "RDLUU", WrongAnswer, "Move 5 left", true},
        {&robotFormat(), "1 2 1 1", "RL", WrongAnswer, "A loop needs at least 4 cells", true},
        {&routeFormat(), "2 3 1 1 2 1", "YES DRURD", WrongAnswer, "ended on (2, 3), but must end on (2, 1)"},
        {&routeFormat(), "1 3 1 1 1 3", "NO", WrongAnswer, "says NO, but a walk exists"},
        {&coasterFormat(), "2 2 2 1 3 4", "RD", WrongAnswer, "joy 7 where 9 is possible"},
        {&coasterFormat(), "2 2 2 1 3 4", "D", WrongAnswer, "must end on (2, 2)"},
        {&kingFormat(), "3 2 3 2", "1 1 3 1", WrongAnswer,
         "Move 1, from (1, 1) to (3, 1), is not a king's move."},
        {&kingFormat(), "3 2 3 2", "1 1 1 1", WrongAnswer, "Move 1 stays on (1, 1)"},
        {&kingFormat(), "3 2 3 2", "1 1 -7 1", WrongAnswer, "Move 1 left"},
        {&kingFormat(), "3 2 3 2", "0 0 0 1", WrongAnswer, "counted from 0"},
        {&floorFormat(), "S#\n..", "R", WrongAnswer, "Move 1 went from (1, 1) into the blocked cell (1, 2)."},
        {&floorFormat(), ".#\n..", "1 2 D", WrongAnswer, "The start (1, 2) is a blocked cell."},
        {&floorFormat(), "S.\n..", "UNDECIDED", WrongAnswer, "says UNDECIDED, but a walk exists"},
        {&floorFormat(), ".S.", "UNDECIDED", WrongAnswer, "the right answer is IMPOSSIBLE"},
    });
}

TEST(Check, TextThatAJudgeWouldRefuseIsAFormatFault) {
    expectRows({
        {&robotFormat(), "2 2 1 1", "RD→", WrongFormat, "unknown character \"→\" at position 3"},
        {&robotFormat(), "2 2 1 1", "RDL\u00A0", WrongFormat, "unknown character U+00A0 at position 4"},
        {&robotFormat(), "2 2 1 1", "Rdl", WrongFormat, "Move 2 is in lower case"},
        {&robotFormat(), "2 2 1 1", "rr", WrongFormat, "U, D, L, R. Move 2 left"},
        {&robotFormat(), "3 3 1 2", "Impossible", WrongFormat,
         "only the spelling IMPOSSIBLE. Apart from that"},
        {&robotFormat(), "3 3 1 2", "NO", WrongFormat, "only the spelling IMPOSSIBLE"},
        {&robotFormat(), "3 3 1 2", "UNDECIDED", WrongFormat, "no answer to this problem"},
        {&robotFormat(), "2 2 1 1", "RDL\nRDL", WrongFormat, "Found \"RDL\" after the last answer"},
        {&robotFormat(), "2 2 1 1\n2 2 1 1", "RDL\n", WrongFormat, "ends before this case's answer"},
        {&routeFormat(), "1 3 1 1 1 3", "Yes\nRR", WrongFormat, "only the spelling YES"},
        {&routeFormat(), "1 3 1 1 1 3", "RR", WrongFormat, "Found \"RR\" where YES or NO was expected"},
        {&routeFormat(), "1 3 1 1 1 3", "YES", WrongFormat, "moves is missing"},
        {&kingFormat(), "1 2 1 2", "1 1 1 2.0", WrongFormat,
         "Found \"2.0\" where the row and column of step 1"},
        {&kingFormat(), "1 2 1 2", "1 1 01 2", WrongFormat, "Found \"01\""},
        {&kingFormat(), "1 2 1 2", "1 1 1 99999999999", WrongFormat, "Found \"99999999999\""},
        {&kingFormat(), "1 2 1 2", "1 1 1", WrongFormat, "with no column"},
        {&floorFormat(), "..", "R", WrongFormat, "Found \"R\" where the row and column of step 0"},
    });
}

TEST(Check, AMixUpOfAxesIsPointedOut) {
    expectRows({
        {&robotFormat(), "2 3 1 1", "DDRUU", WrongAnswer, "right with rows and columns swapped"},
        {&robotFormat(), "2 3 1 1", "RRULL", WrongAnswer, "right with up and down swapped"},
        {&robotFormat(), "3 4 1 3", "UURDDRUURDD", WrongAnswer, "its start or end swapped"},
        {&coasterFormat(), "2 2 2 1 3 4", "RD", WrongAnswer, "right with rows and columns swapped"},
        {&kingFormat(), "3 2 3 2", "1 1 2 1 1 2 2 2 1 3 2 3", WrongAnswer, "write the row first"},
    });
    EXPECT_THAT(judged(&robotFormat(), "2 3 1 1", "RRRRR").front().summary.english(),
                Not(HasSubstr("swapped")));
}

TEST(Check, TheReplayStopsAtTheFaultWhichIsMarked) {
    const Judgement again = judged(&robotFormat(), "3 3 1 1", "RRDLUUUU").front();
    EXPECT_EQ(again.explanation.headline.english(), "Wrong at move 5");
    EXPECT_EQ(again.replay->moveCount(), 4);
    EXPECT_THAT(test::cellsMarked(again.explanation, MarkStyle::Culprit), ElementsAre(Cell{1, 2}));

    EXPECT_EQ(judged(&robotFormat(), "2 2 1 1", "rdl").front().replay->end(), (Cell{2, 1}));

    const Judgement denied = judged(&robotFormat(), "2 2 1 1", "IMPOSSIBLE").front();
    EXPECT_TRUE(denied.deniesWalk);
    EXPECT_FALSE(denied.replay);

    const Explanation poor = judged(&coasterFormat(), "2 2 2 1 3 4", "RD").front().explanation;
    EXPECT_THAT(test::cellsMarked(poor, MarkStyle::Lost), ElementsAre(Cell{2, 1}));
    EXPECT_THAT(test::cellsMarked(poor, MarkStyle::Hint), ElementsAre(Cell{1, 2}));
}

TEST(Check, UnvisitedCellsAreAFewRectanglesOnAHugeBoardAndBoundedOnARaggedOne) {
    EXPECT_THAT(judged(&robotFormat(), "10000 10000 1 1", std::string(9'999, 'D') + "R")
                    .front()
                    .explanation.marks.front()
                    .area,
                ElementsAre(CellRect{1, 2, 9'999, 10'000}, CellRect{10'000, 3, 10'000, 10'000}));

    std::string chessboard = "S";
    for (int cell = 1; cell < 301 * 301; ++cell) {
        chessboard += (cell % 301 == 0 ? "\n" : "") + std::string(cell % 2 == 0 || cell == 1 ? "." : "#");
    }
    const Explanation ragged = judged(&floorFormat(), chessboard, "R").front().explanation;
    EXPECT_EQ(ragged.headline.english(), "45,300 cells unvisited");
    EXPECT_EQ(ragged.marks.front().label.english(), "first 20,000 unvisited");
}

TEST(Check, AFaultDoesNotSpillIntoOtherCases) {
    const char* robots = "2 2 1 1\n1 1 1 1\n3 3 1 2\n1 1 1 1\n2 2 1 1";
    EXPECT_THAT(gradesOf(judged(&robotFormat(), robots, "RDL IMPOSSIBLE DRU")), testing::Each(Accepted));
    EXPECT_THAT(gradesOf(judged(&robotFormat(), robots, "R?L\n\nIMPOSSIBLE\nIMPOSSIBLE\nDRU")),
                ElementsAre(WrongFormat, Accepted, Accepted, WrongAnswer, Accepted));
    EXPECT_THAT(gradesOf(judged(&robotFormat(), robots, "RDL\n\nRRR\n\nDRU", {},
                                {.decide = solved, .stopAtFirstFault = true})),
                ElementsAre(Accepted, Accepted, WrongAnswer));
    EXPECT_THAT(gradesOf(judged(&routeFormat(), "1 1 1 1 1 1\n1 2 1 1 1 2\n2 2 1 1 2 2", "YES YES NO")),
                ElementsAre(Accepted, WrongFormat, Accepted));
}

TEST(Check, AnUndecidedFloorFailsOnlyAnAnswerWithNoWalk) {
    const Judging outOfTime{[](const Problem&) { return Verdict::Undecided; }};
    EXPECT_EQ(judged(&floorFormat(), "S.", "IMPOSSIBLE", {}, outOfTime).front().grade, Fail);
    EXPECT_EQ(judged(&floorFormat(), "S.", "UNDECIDED", {}, outOfTime).front().grade, Fail);
    EXPECT_EQ(judged(&floorFormat(), "S.", "R", {}, outOfTime).front().grade, Accepted);
}

TEST(Check, AnOutputThatCannotBeReadIsAnErrorAndNoVerdict) {
    const Problem problem = test::robotFrom({2, 2}, {1, 1});
    test::TrickleSource output("RDL", 1, test::TrickleSource::Then::Fails);
    EXPECT_EQ(judgeAll({&problem, 1}, output, {solved}).error().cause, Error::Cause::InputOutput);
}

}  // namespace
}  // namespace gw
