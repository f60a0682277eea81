#include "problems/robot/floor/puzzle.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "check/replay.h"
#include "floor/floor_cases.h"
#include "formats/inputs.h"
#include "lesson/puzzle_play.h"
#include "problems/robot/robot.h"
#include "puzzle/pencil.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/explanations.h"
#include "support/naive_walk.h"
#include "tasks/count.h"
#include "tasks/tasks.h"

namespace gw::test {
namespace {

using testing::HasSubstr;

std::vector<Walk> walksOver(const Problem& floor) {
    std::vector<Walk> walks;
    forEveryWalk(floor.withoutClues(), [&](const Walk& walk) { walks.push_back(walk); });
    return walks;
}

/// Its numbers come from one of its walks, if it has any, and now and then one is spoilt.
Problem anyNumbered(Numbering numbering, Random& random) {
    const Board board{random.between(1, 4), random.between(2, 5)};
    const Problem floor =
        withWalls(anyFloor(board, random.between(0, 8), random), random.between(0, 10), random).with(Ends());
    const std::vector<Walk> walks = walksOver(floor);
    const Walk walk = walks.empty() ? Walk() : walks[random.between(0, static_cast<int>(walks.size()) - 1)];
    std::vector<Clue> clues;
    for (int step = 0, share = random.between(5, 50); step < floor.terrain.freeColours().total(); ++step) {
        const Cell cell = walks.empty() || random.chance(8) ? random.cellOf(board) : walk.cellAt(step);
        const bool isLast = step + 1 == floor.terrain.freeColours().total();
        if (random.chance(step == 0 || isLast ? 70 : share) && floor.terrain.isFree(cell) &&
            std::ranges::count(clues, cell, &Clue::cell) == 0) {
            clues.push_back({cell, step + (isLast && random.chance(10) ? 2 : 1)});
        }
    }
    return floor.with(Clues(numbering, clues));
}

bool isAccepted(const Problem& problem, const Walk& walk) {
    if (!mayStartAt(problem, walk.start())) {
        return false;
    }
    Replay replay(problem, walk.start());
    for (const Run& run : walk.runs()) {
        replay.go(run.direction, run.length);
    }
    return replay.isRight();
}

/// What is wrong with the solver, the count or the judge on this floor.
std::string disagreementOn(const Problem& problem, const Answer& answer) {
    std::vector<Walk> right;
    for (const Walk& walk : walksOver(problem)) {
        if (isAccepted(problem, walk) == faultOf(problem, walk).has_value()) {
            return "the judge";
        }
        if (!faultOf(problem, walk) && std::ranges::count(right, walk.reversed()) == 0) {
            right.push_back(walk);
        }
    }
    if (answer.verdict() != (right.empty() ? Verdict::Impossible : Verdict::Solved) ||
        (answer.walk() != nullptr && faultOf(problem, *answer.walk()))) {
        return "the answer";
    }
    const Census census = countWalks(problem, answer, SecondWalk::Wanted, {});
    return census.isExact && census.count == std::to_string(right.size()) &&
                   census.differences.empty() == (right.size() < 2)
               ? ""
               : "the count";
}

std::string longSlideOf(const Problem& problem, const Answer& answer) {
    for (const Slide& slide : lessonOn(problem, answer)) {
        const std::string line = lineOf(slide, 1).english();
        if (std::ranges::count(line, ' ') > 46) {
            return line;
        }
    }
    return "";
}

/// Follows the hints from these pieces to the end, and gives the first that the answer belies.
std::string falseHintOn(const Problem& puzzle, const Walk& answer, Pieces pieces, Level& deepest) {
    const Pieces whole = piecesOf(answer);
    const auto isTrue = [&](const Way& way) {
        return (whole.styleBetween(way.from, way.to) == WayStyle::Taken) == (way.style == WayStyle::Taken);
    };
    while (assessPieces(puzzle, pieces, walkOf(puzzle, pieces, answer.start())).tone != Tone::Good) {
        const Advice advice = *hintFor(puzzle, pieces, {})->advice;
        const auto wrong = std::ranges::find_if_not(pieces.ways, isTrue);
        const bool isDrawable = std::ranges::none_of(
            advice.step.ways, [&](const Way& way) { return refusalOf(puzzle, pieces, way).has_value(); });
        if (!std::ranges::all_of(advice.step.ways, isTrue) || following(advice, pieces) == pieces ||
            (wrong != pieces.ways.end() ? advice.mistake != *wrong : advice.mistake || !isDrawable)) {
            return wordsOf(explanationOf(puzzle, advice));
        }
        deepest = advice.mistake ? deepest : std::max(deepest, advice.step.level);
        pieces = following(advice, pieces);
    }
    return "";
}

TEST(Numbers, SolveCountAndJudgeEqualBruteForce) {
    Random random(23);
    std::set<std::string_view> outcomes;
    for (int round = 0; round < 500; ++round) {
        const Problem problem = anyNumbered(round % 2 == 0 ? Numbering::Order : Numbering::Visits, random);
        const Answer answer = solve(problem);
        Level deepest = Level::Easy;
        const bool isUnique = answer.walk() != nullptr && countWalks(problem, {}).count == "1";
        ASSERT_EQ(disagreementOn(problem, answer) + longSlideOf(problem, answer) +
                      (floorOf(inputText(problem)) == problem ? "" : "the text") +
                      (isUnique ? falseHintOn(problem, *answer.walk(), {}, deepest) : ""),
                  "")
            << inputText(problem);
        outcomes.insert(answer.reasons().empty() ? "solved" : keyOf(answer.reasons().front().kind));
    }
    EXPECT_THAT(outcomes,
                testing::IsSupersetOf({"solved", "parity", "distance", "numbers", "search", "colour"}));
}

TEST(Numbers, ALargeBoardWithManyAnswersIsSolved) {
    for (const auto& [numbering, every] :
         {std::pair{Numbering::Order, 7}, {Numbering::Order, 200}, {Numbering::Visits, 23}}) {
        const Problem bare{Terrain(Board{30, 30})};
        std::vector<Clue> clues;
        for (int step = 0; step < 900; step = step == 899 ? 900 : std::min(step + every, 899)) {
            clues.push_back(
                {{1 + (step / 30), step / 30 % 2 == 0 ? 1 + (step % 30) : 30 - (step % 30)}, step + 1});
        }
        const Problem problem = bare.with(Clues(numbering, clues));
        EXPECT_EQ(faultOf(problem, walkIn(solve(problem, {SolveOptions::forEver}))), std::nullopt);
    }
}

TEST(Numbers, AnImpossibleFloorSaysWhy) {
    for (const auto& [floor, words] :
         {std::pair{"numbers: visits/1 3 ./. . ./. . .", "But 1 and 3 are on different colours."},
          {"numbers: visits/. 3 ./. . ./. . .", "one more light cell"},
          {"numbers: visits/1 . ./. . ./. . 3", "From 1 to 3 must take exactly 2 moves"},
          {"numbers: visits/1 . ./. 11 .", "only 6 free cells, so none can be visit 11"},
          {"numbers: order/1 3 2 4", "too few ways"}}) {
        EXPECT_THAT(wordsOf(explain(floorOf(floor), solve(floorOf(floor)))), HasSubstr(words));
    }
}

TEST(Numbers, ReadAlikeHoweverTheyAreTypedOrNameTheCause) {
    const std::string clean = "numbers: visits\n 2  3  .\n 1  .  #\n .  . 10\n";
    const std::string wide = "numbers: order\n" + std::string(31, '.');
    const std::vector<std::pair<std::string, std::string>> readings{
        {clean, clean},
        {"Monday\nNumbers: Visits,,\r\n2,3,\r\n1,,X\r\n,,10\r\n", clean},
        {"numbers: visits\n3 3\n2\t3\t-\n1\t_\t#\n0\t0\t10.0\n", clean},
        {"numbers: visits\n[[2,3,0],[1,0,\"#\"],[0,0,10]]", clean},
        {"numbers: visits\n1\t\t\n\t\t\n10\t\t\n", "numbers: visits\n 1  .  .\n .  .  .\n10  .  .\n"},
        {"numbers: order\n1.\n.2\n", "numbers: order\n1 .\n. 2\n"},
        {"numbers: order\n1 .\n. 1\n", "Line 3: The number 1 is on both (1, 1) and (2, 2)."},
        {"numbers: order\nS .\n. 2\n", "Line 2: Found \"S\" at (1, 1)."},
        {"numbers: zip\n1 .\n. 2\n", "Line 1: Found \"zip\" where"},
        {"numbers order\n1 . .\n. . 2\n", "begins with \"numbers:\""},
        {"finish: loop\nnumbers: order\n1 .\n. 2\n", "Line 1: The numbers say where"},
        {"1 0 0\n0 2 3\n", "--numbers order"},
        {wide, "at most 30 rows and 30 columns"}};
    for (const auto& [text, result] : readings) {
        MemorySource source(text);
        const Result<Problems> read = readProblems(floorFormat(), source);
        EXPECT_THAT(read ? inputText(read->front()) : read.error().message().english(), HasSubstr(result))
            << text;
    }
}

class MadePuzzle : public testing::TestWithParam<int> {};

TEST_P(MadePuzzle, HasOneAnswerItsLevelAndTrueHints) {
    const int kind = GetParam();
    Random random(kind);
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
        const PuzzleOrder order{{kind < 2 ? 5 : 6, 6},
                                kind == 2,
                                7,
                                kind < 2 ? std::optional(static_cast<Numbering>(kind)) : std::nullopt,
                                level};
        const Problem puzzle = *puzzleFor(order);
        std::vector<Walk> walks = walksOver(puzzle);
        std::erase_if(walks, [&](const Walk& walk) { return faultOf(puzzle, walk).has_value(); });
        SCOPED_TRACE(inputText(puzzle));
        ASSERT_EQ(order.loop ? bruteForceCount(puzzle) : std::ssize(walks), 1);
        EXPECT_TRUE(pencilFinishes(puzzle, level) && levelOf(puzzle, {}) == level &&
                    10 * puzzle.terrain.freeColours().total() >= 7 * order.board.cellCount());
        EXPECT_TRUE(level == Level::Easy ||
                    !pencilFinishes(puzzle, level == Level::Hard ? Level::Medium : Level::Easy));

        Pieces scribbled;
        while (scribbled.ways.size() < 8) {
            const Cell cell = random.cellOf(order.board);
            const Way way{cell, moved(cell, straightDirections[random.between(0, 3)]),
                          random.chance(70) ? WayStyle::Taken : WayStyle::Closed};
            scribbled.put(refusalOf(puzzle, scribbled, way) ? Way() : way);
        }
        Level deepest = Level::Easy;
        EXPECT_EQ(falseHintOn(puzzle, walks.front(), {}, deepest) +
                      falseHintOn(puzzle, walks.front(), scribbled, deepest) +
                      longSlideOf(puzzle, solve(puzzle)),
                  "");
        EXPECT_EQ(deepest, level);
    }
}

INSTANTIATE_TEST_SUITE_P(EachKind, MadePuzzle, testing::Range(0, 4));

TEST(Clock, ShowsHoursFromTheFirstOn) {
    EXPECT_EQ(clockTime(5).english(), "0:05");
    EXPECT_EQ(clockTime(3'599).english(), "59:59");
    EXPECT_EQ(clockTime(7'302).english(), "2:01:42");
}

}  // namespace
}  // namespace gw::test
