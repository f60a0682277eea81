#include <gmock/gmock.h>

#include "formats/any_problem.h"
#include "formats/input_formats.h"
#include "support/every_problem.h"

namespace gw::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// The case as Gridwalk writes it and then the remarks, or else the refusal.
std::string heard(const ProblemKind& kind, std::string_view text, const std::string& legend = {}) {
    std::string remarks;
    MemorySource source(text);
    const Result<Problems> read =
        readProblems(kind, source,
                     {.legend = legend.empty() ? Legend() : *readLegend(legend),
                      .onRemark = [&](const Message& one) { remarks += one.english(); }});
    if (!read) {
        return remarks + read.error().message().english();
    }
    StringSink written;
    writeInput(*read, written);
    return written.text() + remarks;
}

std::string heardFloor(std::string_view text, const std::string& legend = {}) {
    return heard(floorKind(), text, legend);
}

TEST(Misread, ABadRowOfValuesIsNoTitle) {
    EXPECT_THAT(heard(coasterKind(), "4O 2 6\n8 1 3\n5 5 7"), StartsWith("Line 1: Found \"4O\""));
    EXPECT_THAT(heard(coasterKind(), "O4 2 6\n8 1 3\n5 5 7"), StartsWith("Line 1: Found \"O4\""));
    EXPECT_THAT(heard(coasterKind(), "null,2,none\n8,1,3\n5,5,7"), StartsWith("Line 1: Found \"null\""));
    EXPECT_THAT(heard(coasterKind(), "NaN,NaN,NaN\n8,1,3\n5,5,7"), StartsWith("Line 1: Found \"NaN\""));
    EXPECT_THAT(heard(robotKind(), "or 4 6 3 2\n3 3 1 1"), StartsWith("Line 1: Found \"or\""));
    EXPECT_THAT(heard(robotKind(), "l0 6 3 2\n3 3 1 1"), StartsWith("Line 1: Found \"l0\""));
    EXPECT_THAT(heard(coasterKind(), "2\u00A0400;7;1\n3\u00A0100;8;2"),
                StartsWith("Line 1: Found \"2 400\""));
    EXPECT_THAT(heardFloor("dock,shelf,door\ntile,tile,tile\n", "tile=free"),
                AllOf(StartsWith("Line 1: Found \"dock\""), HasSubstr("\"shelf\", \"door\"")));
}

TEST(Misread, WhatIsSkippedIsSaidWithTheSizeThatWasRead) {
    const std::string coaster = "2 3\n4 2 6\n8 1 3\n";
    EXPECT_EQ(heard(coasterKind(), "4,2,6\n,,\n8,1,3"), coaster + "Skipped 1 empty row. Read 2 × 3 cells.");
    EXPECT_EQ(heard(coasterKind(), "a;b;c\n4;2;6\n8;1;3"),
              coaster + "Skipped 1 line as a title, from line 1: \"a;b;c\". Read 2 × 3 cells.");
    EXPECT_EQ(heard(robotKind(), "Sample\n2 2 1 1\n,,,\n3 3 1 1"),
              "2\n2 2 1 1\n3 3 1 1\nSkipped 1 line as a title, from line 1: \"Sample\". Skipped 1 empty row. "
              "Read 2 cases.");
    EXPECT_EQ(heardFloor(",,,\n,,.,S\n,,#,.\n"),
              ".S\n#.\nSkipped 1 empty row. Skipped 2 empty columns at the edge. Read 2 × 2 cells.");
    EXPECT_EQ(heardFloor("_,S,\n#,_,\n,,\n", "_=free"),
              ".S\n#.\nSkipped 1 empty row. Skipped 1 empty column at the edge. Read 2 × 2 cells.");
    EXPECT_EQ(heardFloor(".S\n\n#.\n"), ".S\n#.\nSkipped 1 empty row. Read 2 × 2 cells.");
    EXPECT_THAT(heardFloor("type B room\n.S.\n#..\n"), StartsWith(".S.\n#..\nSkipped 1 line as a title"));
    for (const char* clean : {"2 3\n4 2 6\n8 1 3\n", "4,2,6\r\n8,1,3\r\n\r\n", "```csv\n4,2,6\n8,1,3\n```\n",
                              "```\n2 3\n4 2 6 8 1 3\n```", "[[4, 2, 6], [8, 1, 3]]"}) {
        EXPECT_EQ(heard(coasterKind(), clean), coaster) << clean;
    }
}

TEST(Misread, EmptyCellsAreFreeWhereNoFreeCellIsSpelled) {
    EXPECT_EQ(heardFloor("#\t\t\t\nS\t\t\t\n"),
              "#...\nS...\nNo free cell is spelled, so the empty rows and columns at the edge are floor. "
              "Read 2 × 4 cells.");
    EXPECT_EQ(heardFloor("####\n# S#\n# ##\n"), "####\n#.S#\n#.##\n");
    EXPECT_EQ(heardFloor("2,3\n,S,.\n,.,.\n"), ".S.\n...\n");
    EXPECT_THAT(heardFloor("E\n\nS\n"), HasSubstr("gaps or free cells"));
    EXPECT_THAT(heardFloor(",S,.\n,,.\n"), HasSubstr("floor or margin"));
    EXPECT_THAT(heardFloor("S,,.\n.,,.\n"), HasSubstr("The column after value 1"));
}

TEST(Misread, AProgramsListKeepsItsRows) {
    const std::string legend = "0=free,1=blocked";
    for (const char* text : {"{0, 1, 0,\n 0, 0, 1,\n}", "M = [0 1 0; 0 0 1];", "[0,1,0;\n0,0,1]",
                             "{\"grid\": [[0,1,0],[0,0,1]]}"}) {
        EXPECT_EQ(heardFloor(text, legend), ".#.\n..#\n") << text;
    }
    EXPECT_THAT(heardFloor("[[0,1],\n [0,0],\n", legend), HasSubstr("cut off"));
    EXPECT_THAT(heardFloor("{\"grid\": [[0,1],[0,0]], \"from\": [0,0]}", legend), HasSubstr("Another value"));
}

TEST(Misread, BytesThatAreNoTextAreNoSymbols) {
    EXPECT_THAT(heardFloor("S,\xE9,\xE9\n\xE8,\xE9,\xE9\n"), HasSubstr("Save the file as UTF-8"));
    for (const ProblemKind* kind : allKinds()) {
        EXPECT_THAT(heard(*kind, "2\0 \0002\0"s), HasSubstr("UTF-16 without a byte-order mark"));
        EXPECT_THAT(heard(*kind, "\0S\0."s), HasSubstr("UTF-16 without a byte-order mark"));
    }
}

/// What a POSIX shell makes of one word.
std::string afterShell(std::string_view word) {
    std::string text;
    bool isQuoted = false;
    for (std::size_t at = 0; at < word.size(); ++at) {
        if (word[at] == '\'') {
            isQuoted = !isQuoted;
        } else if (isQuoted || word[at] != '\\') {
            EXPECT_TRUE(isQuoted ||
                        std::string_view(" \"$`*?~!&|;<>(){}[]#").find(word[at]) == std::string_view::npos)
                << word;
            text += word[at];
        } else {
            text += word[++at];
        }
    }
    return text;
}

TEST(Misread, AProposedLegendWorksWhenFollowed) {
    const std::vector<std::string> symbols{"0", "1", "-1",   "2.0", ".", "#", "S", "",
                                           " ", "o", "wall", "a b", "=", ",", "'", "$",
                                           "*", "■", "벽",   "\\",  "-", "~", "\""};
    const std::array<std::string, 5> separators{"", " ", ",", ";", "\t"};
    Random random(19);
    int proposals = 0;
    for (int round = 0; round < 3'000; ++round) {
        std::vector<std::string> used(random.between(1, 5));
        std::ranges::generate(
            used, [&] { return symbols[random.between(0, static_cast<int>(symbols.size()) - 1)]; });
        const Board board{random.between(1, 4), random.between(1, 4)};
        std::string text = std::array{"", "", "Upper hall\n", "finish: loop\n"}[random.between(0, 3)];
        for (int cell = 1; cell <= board.cellCount(); ++cell) {
            text += used[random.between(0, static_cast<int>(used.size()) - 1)] +
                    (cell % board.columns == 0 ? "\n" : separators[round % separators.size()]);
        }
        const std::string refusal = heardFloor(text);
        if (const std::size_t at = refusal.find("--legend "); at != std::string::npos) {
            ++proposals;
            const Result<Legend> legend = readLegend(afterShell(refusal.substr(at + 9)));
            ASSERT_TRUE(legend) << refusal;
            MemorySource source(text);
            ASSERT_TRUE(readProblems(floorKind(), source, {.legend = *legend})) << text << refusal;
        }
    }
    EXPECT_GT(proposals, 1'000);
}

TEST(PuzzleLinks, EverySpellingOfOnePuzzleIsThatPuzzle) {
    for (const char* text :
         {"https://puzz.link/p?simpleloop_edit/3/2/8g", "http://pzv.jp/p.html?simpleloop_play/3/2/8g/",
          "https://puzz.link/p?type=editor&simpleloop/3/2/8G",
          "https://puzz.link/p?simpleloop%2F3%2F2%2F8g&from=x",
          "https://puzz.link/p?pzprv3/simpleloop/2/3/.%20*%20.%20/.%20.%20*%20/0%200%20/0%200%20/"
          "0%200%200%20/",
          "pzprv3.1\r\nsimpleloop\r\n2\r\n3\r\n. * . \r\n. . * \r\n0 0 \r\n",
          "pzprv3/simpleloop/2/3/. * . /. . * /",
          "problem: floor\n```\nhttps://puzz.link/p?simpleloop/3/2/8g\n```\n"}) {
        EXPECT_EQ(heardFloor(text), "finish: loop\n.#.\n..#\n") << text;
    }
    EXPECT_EQ(heardFloor("https://puzz.link/p?simpleloop/3/2/"), "finish: loop\n...\n...\n");
    EXPECT_THAT(heardFloor("https://puzz.link/p?simpleloop/v:/3/2/8g"), HasSubstr("..#\nSkipped the mark"));
    EXPECT_THAT(heardFloor("pzprv3\nsimpleloop\n2\n3\n. * .\n. ."), StartsWith("Line 6: Found \". .\""));
    EXPECT_THAT(heardFloor("pzprv3\nmashu\n2\n3\n"), HasSubstr("mashu"));
}

TEST(HeaderLines, StandInAnyOrderAndLetterCase) {
    EXPECT_EQ(heardFloor("FINISH : Loop\nS.\n.."), "finish: loop\nS.\n..\n");
    EXPECT_EQ(heardFloor("\"End: 1,1\",\n2,2\nS,\n,#"), "end: 1,1\nS.\n.#\n");
    EXPECT_EQ(heardFloor("end: 2 2\nProblem: Floor\nS.\n.."), "S.\n.E\n");
    EXPECT_THAT(heardFloor("Porch\nfinish: loop\nS.\n.."),
                StartsWith("finish: loop\nS.\n..\nSkipped 1 line"));
    EXPECT_EQ(heard(robotKind(), "finish: loop\n2 2 1 1"), "finish: loop\n1\n2 2 1 1\n");
    EXPECT_THAT(heardFloor("finish: lop\nS."), StartsWith("Line 1: Found \"lop\""));
    EXPECT_THAT(heardFloor("finish: loop\nSE"), StartsWith("Line 1: A loop ends at its start"));
    EXPECT_THAT(heardFloor("\nend: 1,2\nS#"), StartsWith("Line 2: The end (1, 2) is a blocked cell"));
    EXPECT_THAT(heardFloor("end: 1,1\nSE"), StartsWith("Line 1: Found a second E"));
    EXPECT_THAT(heard(kingKind(), "finish: loop\n2 2 1 2"),
                StartsWith("Line 1: This line is for robot and floor"));
    EXPECT_THAT(heardFloor("problem: floor\nS.\nproblem: king\n2 2 1 2"),
                StartsWith("Line 3: This is an input for king"));
    EXPECT_THAT(heardFloor("problem: floor\nS.\nproblem: floor\nS.\n."), StartsWith("Line 5: This row"));
}

Problem anyCase(const ProblemKind& kind, Random& random) {
    const Board board{random.between(1, 5), random.between(1, 5)};
    Problem problem{.kind = &kind, .board = board, .loop = kind.givens.loop && random.chance(40)};
    const auto cellIf = [&](Given given) {
        const bool isGiven = given == Given::Always || (given == Given::Optional && random.chance(60));
        return isGiven ? std::optional(random.cellOf(board)) : std::nullopt;
    };
    problem.start = cellIf(kind.givens.start);
    problem.end = problem.loop ? std::nullopt : cellIf(kind.givens.end);
    if (kind.givens.table == Table::Joys) {
        problem.joy = randomJoy(board, random.nextSeed(), 0, random.chance(50) ? 4 : 1'000'000'000);
    } else if (kind.givens.table == Table::Tiles) {
        problem.plan = FloorPlan(board, Tile::Free);
        for (int blocked = random.between(0, 30); blocked > 0; --blocked) {
            problem.plan = problem.plan.with(random.cellOf(board), Tile::Blocked);
        }
        for (const std::optional<Cell> cell :
             {problem.start, problem.end, std::optional(random.cellOf(board))}) {
            problem.plan = cell ? problem.plan.with(*cell, Tile::Free) : problem.plan;
        }
    }
    return problem;
}

TEST(WriteInput, AnyCaseOrListReadsBackTheSameWithNoRemark) {
    Random random(23);
    for (int round = 0; round < 4'000; ++round) {
        const ProblemKind& kind = *allKinds()[round % allKinds().size()];
        const bool isMixed = random.chance(25);
        Problems problems(round < 5 ? 500 : (random.chance(60) ? 1 : random.between(2, 6)));
        std::ranges::generate(problems, [&] {
            return anyCase(
                isMixed ? *allKinds()[random.between(0, static_cast<int>(allKinds().size()) - 1)] : kind,
                random);
        });
        StringSink written;
        ASSERT_TRUE(writeInput(problems, written));
        MemorySource source(written.text());
        const Result<Fitted> read = readAsAnyProblem(
            {.opening = written.text(),
             .fromStart = [&]() -> ByteSource& { return source = MemorySource(written.text()); },
             .asked = problems.front().kind,
             .tryOtherKinds = true},
            {});
        ASSERT_TRUE(read) << written.text() << read.error().message().english();
        ASSERT_EQ(read->problems, problems) << written.text();
        ASSERT_TRUE(read->remarks.empty()) << written.text();
        if (!isMixed) {
            ASSERT_EQ(heard(kind, written.text()), written.text());
        }
    }
}

TEST(WriteInput, AProgramIsGivenNoHeaderLine) {
    StringSink written;
    writeJudgeInput(Problems{RobotProblem{{2, 2}, {1, 1}, true}}, written);
    EXPECT_EQ(written.text(), "1\n2 2 1 1\n");
}

TEST(InputFormats, EachIsToldByItsFirstBytes) {
    for (const auto& [text, format] : {std::pair{"{\n \"format\": \"gridwalk\"}", Format::Saved},
                                       {"{\"grid\": [[0]]}", Format::Table},
                                       {"P2\n# made by hand\n2 1\n255\n0 255\n", Format::Picture},
                                       {"P2\n1\n2 2 1 1\n", Format::Numbers},
                                       {"Homework\nproblem: king\n2 2 1 2", Format::List},
                                       {"Problem: a hall\nS.", Format::Table},
                                       {"type octile\nwidth 1", Format::Map}}) {
        EXPECT_EQ(formatOf(text).id, format) << text;
    }
    for (const ProblemKind* kind : allKinds()) {
        EXPECT_THAT(heard(*kind, "{\"format\": \"gridwalk\"}"),
                    AllOf(HasSubstr("saved Gridwalk file"), HasSubstr("--export")));
    }
    EXPECT_THAT(heard(coasterKind(), "type octile\nheight 1\nwidth 1\nmap\n."), HasSubstr("input for floor"));
}

}  // namespace
}  // namespace gw::test
