#include <gmock/gmock.h>

#include "floor/floor_cases.h"
#include "formats/any_problem.h"
#include "formats/input_formats.h"
#include "formats/inputs.h"
#include "support/cases.h"
#include "support/every_problem.h"

namespace gw::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// The case as Gridwalk writes it and then the remarks, or else the refusal.
std::string heard(const CaseFormat& kind, std::string_view text, const std::string& legend = {}) {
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
    writeInput(*read, &kind, written);
    return written.text() + remarks;
}

std::string heardFloor(std::string_view text, const std::string& legend = {}) {
    return heard(floorFormat(), text, legend);
}

TEST(Misread, ABadRowOfValuesIsNoTitle) {
    EXPECT_THAT(heard(coasterFormat(), "4O 2 6\n8 1 3\n5 5 7"), StartsWith("Line 1: Found \"4O\""));
    EXPECT_THAT(heard(coasterFormat(), "O4 2 6\n8 1 3\n5 5 7"), StartsWith("Line 1: Found \"O4\""));
    EXPECT_THAT(heard(coasterFormat(), "null,2,none\n8,1,3\n5,5,7"), StartsWith("Line 1: Found \"null\""));
    EXPECT_THAT(heard(coasterFormat(), "NaN,NaN,NaN\n8,1,3\n5,5,7"), StartsWith("Line 1: Found \"NaN\""));
    EXPECT_THAT(heard(robotFormat(), "or 4 6 3 2\n3 3 1 1"), StartsWith("Line 1: Found \"or\""));
    EXPECT_THAT(heard(robotFormat(), "l0 6 3 2\n3 3 1 1"), StartsWith("Line 1: Found \"l0\""));
    EXPECT_THAT(heard(coasterFormat(), "2\u00A0400;7;1\n3\u00A0100;8;2"),
                StartsWith("Line 1: Found \"2 400\""));
    EXPECT_THAT(heardFloor("dock,shelf,door\ntile,tile,tile\n", "tile=free"),
                AllOf(StartsWith("Line 1: Found \"dock\""), HasSubstr("\"shelf\", \"door\"")));
}

TEST(Misread, WhatIsSkippedIsSaidWithTheSizeThatWasRead) {
    const std::string coaster = "2 3\n4 2 6\n8 1 3\n";
    EXPECT_EQ(heard(coasterFormat(), "4,2,6\n,,\n8,1,3"), coaster + "Skipped 1 empty row. Read 2 × 3 cells.");
    EXPECT_EQ(heard(coasterFormat(), "a;b;c\n4;2;6\n8;1;3"),
              coaster + "Skipped 1 line as a title, from line 1: \"a;b;c\". Read 2 × 3 cells.");
    EXPECT_EQ(heard(robotFormat(), "Sample\n2 2 1 1\n,,,\n3 3 1 1"),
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
        EXPECT_EQ(heard(coasterFormat(), clean), coaster) << clean;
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

TEST(Misread, SpacesAreFreeWhereADrawingHasNoOtherSignForThat) {
    EXPECT_EQ(heardFloor("S  #\n#  #\n#  E\n"), "S..#\n#..#\n#..E\n");
    EXPECT_EQ(heardFloor("  S  #\r\n      \r\n  ## E  \r\n"), "S..#\n....\n##.E\n");
    EXPECT_EQ(heardFloor("S# \n #E\n"), "S#.\n.#E\n");
    EXPECT_EQ(heardFloor("##\n  \nSE\n"), "##\n..\nSE\n");
    EXPECT_EQ(heardFloor("S  ■\n■  ■\n", "■=blocked"), "S..#\n#..#\n");
    EXPECT_THAT(heardFloor("My hall\nS  #\n#  E\n"), StartsWith("S..#\n#..E\nSkipped 1 line as a title"));
    EXPECT_EQ(heardFloor("S  .\n#  E\n"), "S.\n#E\n");
    EXPECT_EQ(heardFloor("2  1\n1  1\n", "0=free,1=blocked,2=start"), "S#\n##\n");
}

TEST(Misread, SpacesThatMayOrMayNotBeCellsAreRefused) {
    for (const char* text : {"S #\n# E\n", "S # #\n# # E\n", "S  #  #\n#  #  E\n"}) {
        EXPECT_THAT(heardFloor(text), StartsWith("Line 1: The spaces here could part the cells")) << text;
    }
    EXPECT_EQ(heardFloor("2 2\nS #\n# E\n"), "S#\n#E\n");
    EXPECT_EQ(heardFloor("2 3\nS #\n# E\n"), "S.#\n#.E\n");
    for (const char* text : {"S  #\n\n#  E\n", "S  #\n#\n#  E\n"}) {
        EXPECT_THAT(heardFloor(text), AllOf(StartsWith("Line 2:"), HasSubstr("shorter"))) << text;
    }
    EXPECT_THAT(heardFloor("    \nS  #\n#  E\n"), StartsWith("Line 1: This line of spaces"));
    EXPECT_THAT(heardFloor("S  #\n#  E\n    \n"), StartsWith("Line 3: This line of spaces"));
}

TEST(Misread, ADrawingWithSpacesIsReadRightOrRefused) {
    Random random(31);
    int read = 0;
    for (int round = 0; round < 2'000; ++round) {
        const Board board{random.between(1, 5), random.between(1, 5)};
        std::string dotted;
        for (const Cell cell : cellsOf(board.bounds())) {
            dotted += cell == Cell{1, 1} ? 'S' : (cell == board.lastCell() || random.chance(40) ? '#' : '.');
            dotted += cell.column == board.columns ? "\n" : "";
        }
        std::string spaced = dotted;
        std::ranges::replace(spaced, '.', ' ');
        const std::string result = heardFloor(spaced);
        read += result == dotted ? 1 : 0;
        ASSERT_TRUE(result == dotted || result.starts_with("Line 1: The spaces here")) << spaced << result;
    }
    EXPECT_GT(read, 1'800);
}

TEST(Misread, ASpreadsheetsErrorValuesAreABadRow) {
    for (const char* row : {"#N/A,#REF!,#DIV/0!", "#NV,#WERT!,#BEZUG!", "#NAME?,,", "Err:502,Err:504,Err:511",
                            "NA,NaN,null", "low,#VALUE!,high"}) {
        EXPECT_THAT(heard(coasterFormat(), row + "\n5,1,9\n7,8,3\n"s), StartsWith("Line 1: ")) << row;
    }
    EXPECT_THAT(heard(robotFormat(), "#N/A,#REF!,#NUM!,#NULL!\n3,3,1,1"),
                StartsWith("Line 1: Found \"#N/A\""));
    EXPECT_THAT(heardFloor("#REF!,,\nS,.,#\n.,.,.\n"), StartsWith("Line 1: "));
    EXPECT_THAT(heard(coasterFormat(), "# joy!\n5,1,9\n7,8,3\n"), HasSubstr("Skipped 1 line as a title"));
}

TEST(Misread, NoLegendIsProposedThatWouldMakeARowOfATitle) {
    for (const char* text : {"Kitchen,,\nS,,#\n,,\n", ",1F,\nS,,#\n,,\n", "Kitchen,,\n2,,1\n,,1\n"}) {
        EXPECT_THAT(heardFloor(text),
                    AllOf(HasSubstr("If this line is a title"), testing::Not(HasSubstr("--legend"))))
            << text;
    }
    EXPECT_EQ(heardFloor("dock,,\n,,#\n,#,\n", "dock=start"), "S..\n..#\n.#.\n");
}

TEST(Misread, ANoteUnderATableIsNamed) {
    for (const char* text : {"S.#\n...\n# comment\n", "S,.,#\n.,.,.\ndrawn by Kim; May\nand checked\n",
                             "S  #\n#  E\n# comment\n"}) {
        EXPECT_THAT(heardFloor(text), AllOf(StartsWith("Line 3: Found"), HasSubstr("If it is a note")))
            << text;
    }
    EXPECT_THAT(heard(coasterFormat(), "5,1,9\n7,8,3\nsum of all\n"),
                StartsWith("Line 3: Found \"sum of all\""));
    EXPECT_THAT(heardFloor("S.#\n..\n# comment\n"),
                StartsWith("Line 2: This row has 2 cells, but the first has 3"));
}

TEST(Misread, ABadFloorGetsTheFloorsComplaintWhateverWasAsked) {
    for (const std::string text : {"S,,\n,#\n,,\n", "2 2\nS#\n#\n", "Hall 2\nS;;X\n;\n"}) {
        for (const bool isPipe : {false, true}) {
            MemorySource source(text);
            const Result<Fitted> read =
                readAsAnyProblem({.opening = text,
                                  .fromStart = [&]() -> ByteSource& { return source = MemorySource(text); },
                                  .isReadOnce = isPipe,
                                  .asked = &robotFormat(),
                                  .tryOtherFormats = true},
                                 {});
            ASSERT_FALSE(read);
            EXPECT_EQ(read.error().message().english(), heardFloor(text));
        }
    }
}

TEST(HeaderLines, MayBeAnyNumberAboveAFloor) {
    std::string lines;
    for (int line = 0; line < 20'000; ++line) {
        lines += "finish: loop\n";
    }
    for (const char* table : {"S.\n..\n", "2 2\nS,\n,.\n", "[['S', '.'], ['.', '.']]"}) {
        EXPECT_EQ(heardFloor(lines + table), "finish: loop\nS.\n..\n") << table;
    }
    EXPECT_THAT(heardFloor("Pool\n" + lines + "S.\n..\n"),
                StartsWith("finish: loop\nS.\n..\nSkipped 1 line"));
    EXPECT_EQ(likelyFormat(lines, &robotFormat()), &floorFormat());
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
    for (const CaseFormat* kind : allFormats()) {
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
            ASSERT_TRUE(readProblems(floorFormat(), source, {.legend = *legend})) << text << refusal;
        }
    }
    EXPECT_GT(proposals, 1'000);
}

TEST(PuzzleLinks, EverySpellingOfOnePuzzleIsThatPuzzle) {
    for (const char* text :
         {"https://puzz.link/p?simpleloop_edit/3/2/8g", "http://pzv.jp/p.html?simpleloop_play/3/2/8g/",
          "https://puzz.link/p?type=editor&simpleloop/3/2/8G",
          "https://puzz.link/p?simpleloop%2F3%2F2%2F8g&from=x",
          ("https://puzz.link/p?pzprv3/simpleloop/2/3/.%20*%20.%20/.%20.%20*%20/0%200%20/0%200%20/"
           "0%200%200%20/"),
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
    EXPECT_EQ(heard(robotFormat(), "finish: loop\n2 2 1 1"), "finish: loop\n1\n2 2 1 1\n");
    EXPECT_THAT(heardFloor("finish: lop\nS."), StartsWith("Line 1: Found \"lop\""));
    EXPECT_THAT(heardFloor("finish: loop\nSE"), StartsWith("Line 1: A loop ends at its start"));
    EXPECT_THAT(heardFloor("\nend: 1,2\nS#"), StartsWith("Line 2: The end (1, 2) is a blocked cell"));
    EXPECT_THAT(heardFloor("end: 1,1\nSE"), StartsWith("Line 1: Found a second E"));
    EXPECT_THAT(heard(kingFormat(), "finish: loop\n2 2 1 2"),
                StartsWith("Line 1: This line is for robot and floor"));
    EXPECT_THAT(heardFloor("problem: floor\nS.\nproblem: king\n2 2 1 2"),
                StartsWith("Line 3: This is an input for king"));
    EXPECT_THAT(heardFloor("problem: floor\nS.\nproblem: floor\nS.\n."), StartsWith("Line 5: This row"));
}

Problem anyCase(const CaseFormat& kind, Random& random) {
    const Board board{random.between(1, 5), random.between(1, 5)};
    Problem problem = kind.kind().blank(board);
    problem.ends.loop = kind.givens.loop && random.chance(40);
    const auto cellIf = [&](Given given, std::optional<Cell> fixed) {
        const bool isGiven = given == Given::Always || (given == Given::Optional && random.chance(60));
        return isGiven ? std::optional(random.cellOf(board)) : fixed;
    };
    problem.ends.start = cellIf(kind.givens.start, problem.ends.start);
    problem.ends.end = problem.ends.loop ? std::nullopt : cellIf(kind.givens.end, problem.ends.end);
    if (kind.givens.table == Table::Joys) {
        problem = coasterOn(randomJoy(board, random.nextSeed(), 0, random.chance(50) ? 4 : 1'000'000'000));
    } else if (kind.givens.table == Table::Tiles) {
        for (int blocked = random.between(0, 30); blocked > 0; --blocked) {
            problem.terrain = problem.terrain.with(random.cellOf(board), Tile::Blocked);
        }
        for (const std::optional<Cell> cell :
             {problem.ends.start, problem.ends.end, std::optional(random.cellOf(board))}) {
            problem.terrain = cell ? problem.terrain.with(*cell, Tile::Free) : problem.terrain;
        }
        problem = withWalls(problem, random.chance(30) ? 25 : 0, random);
    }
    return problem;
}

TEST(WriteInput, AnyCaseOrListReadsBackTheSameWithNoRemark) {
    Random random(23);
    for (int round = 0; round < 4'000; ++round) {
        const CaseFormat& kind = *allFormats()[round % allFormats().size()];
        const bool isMixed = random.chance(25);
        Problems problems(round < 5 ? 500 : (random.chance(60) ? 1 : random.between(2, 6)));
        std::ranges::generate(problems, [&] {
            return anyCase(
                isMixed ? *allFormats()[random.between(0, static_cast<int>(allFormats().size()) - 1)] : kind,
                random);
        });
        StringSink written;
        ASSERT_TRUE(writeInput(problems, &kind, written));
        MemorySource source(written.text());
        const Result<Fitted> read = readAsAnyProblem(
            {.opening = written.text(),
             .fromStart = [&]() -> ByteSource& { return source = MemorySource(written.text()); },
             .asked = &formatOf(problems.front(), &kind),
             .tryOtherFormats = true},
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
    writeJudgeInput(Problems{robotFrom({2, 2}, {1, 1}, true)}, robotFormat(), written);
    EXPECT_EQ(written.text(), "1\n2 2 1 1\n");
}

TEST(InputFormats, EachIsToldByItsFirstBytes) {
    for (const auto& [text, format] : {std::pair{"{\n \"format\": \"gridwalk\"}", InputKind::Saved},
                                       {"{\"grid\": [[0]]}", InputKind::Table},
                                       {"P2\n# made by hand\n2 1\n255\n0 255\n", InputKind::Picture},
                                       {"P2\n1\n2 2 1 1\n", InputKind::Numbers},
                                       {"Homework\nproblem: king\n2 2 1 2", InputKind::List},
                                       {"Problem: a hall\nS.", InputKind::Table},
                                       {"type octile\nwidth 1", InputKind::Map}}) {
        EXPECT_EQ(inputFormatOf(text).id, format) << text;
    }
    for (const CaseFormat* kind : allFormats()) {
        EXPECT_THAT(heard(*kind, "{\"format\": \"gridwalk\"}"),
                    AllOf(HasSubstr("saved Gridwalk file"), HasSubstr("--export")));
    }
    EXPECT_THAT(heard(coasterFormat(), "type octile\nheight 1\nwidth 1\nmap\n."),
                HasSubstr("input for floor"));
}

}  // namespace
}  // namespace gw::test
