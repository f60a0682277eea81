#include <gmock/gmock.h>

#include <algorithm>

#include "formats/inputs.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/trickle_source.h"
#include "tasks/tasks.h"
#include "text/ranges.h"

namespace gw {
namespace {

using namespace std::string_literals;
using test::TrickleSource;
using testing::HasSubstr;
using Read = std::vector<Problem>;

/// Reads a byte at a time, so that every character and line end is split somewhere.
Read problemsIn(const CaseFormat* kind, std::string_view text, const ReadOptions& options = {}) {
    TrickleSource source(text, 1);
    const Result<Read> problems = readProblems(*kind, source, options);
    EXPECT_TRUE(problems) << text << ": " << problems.error().message().english();
    return problems ? *problems : Read{};
}

std::string refusalOf(const CaseFormat* kind, std::string_view text, const ReadOptions& options = {}) {
    MemorySource source(text);
    const Result<Read> problems = readProblems(*kind, source, options);
    return problems ? "accepted" : problems.error().message().english();
}

struct Refusal {
    std::string text;
    const char* message;
};

void expectRefusals(const CaseFormat* kind, const std::vector<Refusal>& refusals) {
    for (const auto& [text, message] : refusals) {
        EXPECT_THAT(refusalOf(kind, text), HasSubstr(message)) << text.substr(0, 80);
    }
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8U : unit & 0xFFU);
        bytes += static_cast<char>(bigEndian ? unit & 0xFFU : unit >> 8U);
    }
    return bytes;
}

std::string repeated(std::string_view piece, int times) {
    std::string text;
    for (int time = 0; time < times; ++time) {
        text += piece;
    }
    return text;
}

Read coaster(std::vector<JoyTable::Row> rows) {
    return {coasterOn(JoyTable(std::move(rows)))};
}

TEST(ReadCases, EveryFormThatPeopleBringGivesTheSameCases) {
    const Read clean{test::robotFrom({4, 6}, {3, 2}), test::robotFrom({10, 3}, {1, 2})};
    for (const std::string& text : std::vector<std::string>{
             "2\n4 6 3 2\n10 3 1 2\n",
             "2\r\n4 6 3 2\r\n10 3 1 2\r\n",
             "2\r4 6 3 2\r10 3 1 2",
             "\uFEFF2\n4 6 3 2\n10 3 1 2",
             "\n \n2\n\n\n 4  6 3 2 \n\n10 3 1 2\n\n",
             "2 4 6 3 2 10 3 1 2",
             "2 4 6 3\n2 10 3 1\n2",
             "2\n4 6\n3 2\n10 3\n1 2",
             "4 6 3 2\n10 3 1 2",
             "2\n4\u00A06\u00A03\u30002\n10\u00A0 3 1 2",
             "2,,,\n4,6,3,2\n10;3;1;2\n,,,",
             "4\t6\t3\t2\n10, 3, 1, 2",
             "\"2\",\"\",\"\"\n\"4\",'6',“3”,\"2\"\n10 3 1 2",
             "2.0\n4.0 6.00 +3 02\n10 3 1 2",
             "예제 입력 1\n복사\n2\n4 6 3 2\n10 3 1 2",
             "\xBF\xB9\xC1\xA6 1\n2\n4 6 3 2\n10 3 1 2",
             "\"R\",\"C\",\"r\",\"c\"\n4,6,3,2\n10,3,1,2",
             utf16(u"\uFEFF예제 😀 1\r\n2\r\n4 6 3 2\r\n10 3 1 2\r\n", false),
             utf16(u"\uFEFF2\n4\u00A06 3 2\n10 3 1 2", true),
         }) {
        EXPECT_EQ(problemsIn(&robotFormat(), text), clean) << text;
    }
}

TEST(ReadCases, EachProblemTakesItsOwnNumbers) {
    EXPECT_EQ(problemsIn(&robotFormat(), "10000 1 7 1", {.loop = true}),
              (Read{test::robotFrom({10'000, 1}, {7, 1}, true)}));
    EXPECT_EQ(problemsIn(&routeFormat(), "1\n2 3 1 2 2 3"),
              (Read{test::routeBetween({2, 3}, {1, 2}, {2, 3})}));
    EXPECT_EQ(problemsIn(&kingFormat(), "H W a b\n3 2\n3 1"), (Read{test::kingTo({3, 2}, {3, 1})}));
    EXPECT_EQ(problemsIn(&kingFormat(), "1 1 1 1"), (Read{test::kingTo({1, 1}, {1, 1})}));
}

TEST(ReadCases, RefusalsNameTheLineWhatWasFoundAndWhatWasExpected) {
    expectRefusals(
        &robotFormat(),
        {
            {" \n", "The input is empty. Expected a count, then R C r c"},
            {"hello", "Line 1: Found \"hello\" and no line that begins with a number"},
            {"4 6 3", "Line 1: Found 3 numbers, but a case has 4: R C r c."},
            {"2,,1,1\n3,3,1,2\n4,6,3,2", "Line 1: Found 3 numbers, but a case has 4"},
            {"4 6 3 2\r\n\r\n3 3 1 2 2 2", "Line 3: Found 6 numbers, but a case has 4"},
            {"2\r4 6 3\r30 30 1 2", "Line 2: Found 3 numbers, but a case has 4"},
            {"3\n4 6 3 2\n3 3 1 2\n\n",
             "Line 3: The count says 3 cases, which is 12 numbers, but the input ends after 8"},
            {"1\n4 6 3 2\n3 3 1 2", "Line 3: The count says 1 case, but more numbers follow"},
            {"0", "Line 1: The count of cases is 0"},
            {"1000001\n1 1 1 1", "limit of 1,000,000"},
            {"1\n10001 6 3 2", "Line 2: Found a board of 10,001 × 6, but the limit for a side is 10,000"},
            {"4 -6 3 2", "each side must be at least 1"},
            {"4 6 5 2", "The start (5, 2) is off the board: rows are 1 to 4 and columns 1 to 6."},
            {"4 6 4294967297 2", "The start (4294967297, 2) is off the board"},
            {"4 6 0 2", "It looks counted from 0"},
            {"4 6 3 9223372036854775808", "The number \"9223372036854775808\" has too many digits"},
            {"4 6 3 2.5", "Found \"2.5\" where a whole number was expected"},
            {"4 1.000 3 2", "\"1.000\" could mean 1 or 1,000"},
            {"４ 6 3 2\n2 2 1 1", "Line 1: Found \"４\""},
            {"4 6 3 2\nthe end", "Line 2: Found \"the\""},
            {"4 6 \"3 2", "where a whole number was expected"},
            {"PK\3\4", "control character U+0003, so this is not plain text"},
            {"4 6 3 2\0"s, "control character U+0000"},
            {"4 6 3 2\n" + repeated("1 ", 5'000), "Line 2: Found more than 1,000 numbers"},
            {repeated("word\n", 2'000), "more than 1,000 lines that begin with a word"},
        });
    expectRefusals(&routeFormat(), {{"3 4 2 1", "Found 4 numbers, but a case has 6: R C r c r2 c2"},
                                    {"3 4 2 1 2 5", "The end (2, 5) is off the board"}});
    expectRefusals(&kingFormat(), {{"3 2 3", "Found 3 numbers, but a case has 4: H W a b"},
                                   {"1\n3 2 3 2", "Line 2: Found a fifth number"},
                                   {"3 2 1 1", "the end must be another cell"}});
}

TEST(ReadCases, AMillionCasesIsTheLimitWithoutACountToo) {
    EXPECT_EQ(refusalOf(&robotFormat(), repeated("2 1 1 1\n", 1'000'001)),
              "Line 1,000,001: Found more cases than the limit of 1,000,000.");
}

TEST(ReadCases, QuotedTextIsShortAndCannotSteerATerminal) {
    EXPECT_EQ(refusalOf(&robotFormat(), "4 -\x7F\xC2\x9B\xFF\xE2\x80\xAE" + repeated("가", 500)),
              "Line 1: Found \"-" + repeated("\uFFFD", 4) + repeated("가", 19) +
                  "\", which is not valid text. Save the file as UTF-8.");
    EXPECT_THAT(refusalOf(&robotFormat(), repeated("x", 500)), HasSubstr('"' + repeated("x", 24) + "…\""));
}

TEST(ReadCases, OptionsMustFitTheProblem) {
    EXPECT_EQ(refusalOf(&kingFormat(), "3 2 3 2", {.loop = true}),
              "--loop is for robot and floor, not for king.");
    EXPECT_THAT(refusalOf(&robotFormat(), "3 2 3 2", {.end = Cell{1, 1}}), HasSubstr("are for floor"));
}

TEST(Read, TextThatIsNeitherUtf8NorUtf16IsRefusedWhereItStands) {
    EXPECT_THAT(refusalOf(&robotFormat(),
                          "4\xA0"
                          "6 3 2"),
                HasSubstr("\"4\uFFFD6\""));
    for (const std::string& text : {utf16(u"\uFEFF4 6 3 2", false) + "\n",
                                    utf16(std::u16string(u"\uFEFF4 6 3 2") + char16_t{0xDC00}, true)}) {
        EXPECT_THAT(refusalOf(&robotFormat(), text), HasSubstr("\"2\uFFFD\""));
    }
}

TEST(Read, ACoasterReadForItsAnswerAloneHasTheSameAnswer) {
    Random random(4);
    for (int round = 0; round < 300; ++round) {
        const Joy lowest = round % 10 == 0 ? 1'000'000'000 : 0;
        const Problem whole = coasterOn(
            randomJoy({random.between(1, 6), random.between(1, 6)}, round, lowest, std::max(lowest, 9)));
        StringSink text;
        writeInput({&whole, 1}, &coasterFormat(), text);
        MemorySource source(text.text());
        ASSERT_EQ(readBestRides(source)->front(), test::walkIn(solve(whole))) << text.text();
    }
}

TEST(Read, AFailedSourceIsNeverTakenForTheEndOfTheText) {
    const std::array<std::string, 5> texts{"4 6 3 2\n", "1 3 1 1 1 3", utf16(u"\uFEFF1 1 5", false), "3 2 3",
                                           "S.\n.."};
    for (std::size_t index = 0; const CaseFormat* kind : allFormats()) {
        TrickleSource source(texts.at(index++), 2, TrickleSource::Then::Fails);
        const Result<Read> problems = readProblems(*kind, source);
        ASSERT_FALSE(problems);
        EXPECT_EQ(problems.error().cause, Error::Cause::InputOutput);
    }
}

TEST(ReadCoaster, TheFirstTwoNumbersAreTheSidesExactlyWhenThatManyValuesFollow) {
    const Read wide = coaster({{5, 0, 3}, {2, 4, 1'000'000'000}});
    for (const char* text : {"2 3\n5 0 3\n2 4 1000000000\n", "2 3 5 0 3 2 4 1000000000",
                             "2\n3\n5 0\n3 2 4 1000000000", "2,3,\n5,0,3\n2,4,1000000000",
                             "2 3 5 0 3\n2 4 1000000000", "2,3,5,0,3,2,4,1E+09", "5 0 3\n2 4 1000000000",
                             "A;B;C\n5;0;3\n2;4;1000000000", "Table 1 2\n\t5\t0\t3\n\t2\t4\t1000000000"}) {
        EXPECT_EQ(problemsIn(&coasterFormat(), text), wide) << text;
    }
    EXPECT_EQ(problemsIn(&coasterFormat(), "1 1 7"), coaster({{7}}));
    EXPECT_EQ(problemsIn(&coasterFormat(), "2 3 9\n1 1 1"), coaster({{2, 3, 9}, {1, 1, 1}}));
    EXPECT_EQ(problemsIn(&coasterFormat(), "2 4096 " + repeated("7 ", 8'192)),
              Read{coasterOn(JoyTable({2, 4'096}, 7))});
}

TEST(ReadCoaster, ASpreadsheetsRectangleIsATableWhateverItsFirstValues) {
    for (const char border : {',', ';', '\t'}) {
        std::string text = "1 4 7\n9 3 6\n";
        std::ranges::replace(text, ' ', border);
        EXPECT_EQ(problemsIn(&coasterFormat(), text), coaster({{1, 4, 7}, {9, 3, 6}})) << text;
    }
    EXPECT_EQ(problemsIn(&coasterFormat(), ",1,4,7,\n,9,3,6,\n"), coaster({{1, 4, 7}, {9, 3, 6}}));
    expectRefusals(&coasterFormat(),
                   {{"1 4 7\n9 3 6",
                     "Line 1: This could be a table of 2 × 3, or R C and the values of a board of 1 × 4"},
                    {"2,,2\n1,,2\n3,,4", "Line 1: The column after value 1 of each row is empty"},
                    {"1,4,,7\n9,3,,6", "Line 1: The column after value 2 of each row is empty"},
                    {"Joy\n5\t\t4\t7\n9\t\t3\t6", "Line 2: The column after value 1 of each row is empty"},
                    {"1,,4,7\n9,3,,6", "Line 1: The cell in column 2 is empty"}});
    MemorySource pasted("1\t\t2\n3\t\t4");
    EXPECT_THAT(readJoyBlock(pasted).error().message().english(), HasSubstr("column after value 1"));
}

TEST(Read, AnExponentThatLeavesAWholeNumberIsThatNumber) {
    EXPECT_EQ(problemsIn(&coasterFormat(), "5E+00;1.5e2;1.234E+03\n70E-1;0.00E+00;1.000E+00"),
              coaster({{5, 150, 1'234}, {7, 0, 1}}));
    for (const std::string word : {"5E-01", "1.25E+1", "5E", "5E+", "5E1.0", "5E+-1", "1.2.3E4"}) {
        EXPECT_THAT(refusalOf(&coasterFormat(), "1 1 " + word),
                    HasSubstr("Found \"" + word + "\" where a whole"));
    }
    EXPECT_THAT(refusalOf(&coasterFormat(), "1 1 1E+300"), HasSubstr("too many digits"));
}

TEST(ReadCoaster, WhatIsNeitherIsRefused) {
    expectRefusals(
        &coasterFormat(),
        {
            {"3", "The file may be cut off"},
            {"3 3\n5 1 3\n2 4",
             "Line 3: A board of 3 × 3 needs 9 values, but the input ends after 5. The file may be cut off."},
            {"3 3 5 1 3", "needs 9 values, but the input ends after 3"},
            {"2 1\n3 4\n5 6", "Line 3: A board of 2 × 1 needs 2 values, but more follow"},
            {"1 1 5 6", "needs 1 value, but more follow"},
            {"5 1 3\n2 4 8\n1 1", "Line 3: This row has 2 cells, but the first has 3"},
            {"5,,1,3\n2,4,,8", "Line 1: The cell in column 2 is empty"},
            {"1,000\t2,000\t5\n3,000\t4,000\t6", "Line 1: Found \"1,000\""},
            {"5,1,\"1,200\"\n2,4,8", "Line 1: Found \"1,200\""},
            {"NaN,1,3\n2,4,8\n1,1,2", "Line 1: Found \"NaN\" where a whole number was expected"},
            {"5 1 3\n2 4 x", "Line 2: Found \"x\""},
            {"2 2\n1 2\n3 -4", "Line 3: Found the joy -4, but a joy cannot be negative"},
            {"5 1 3\n2 4 1000000001", "the limit for a joy is 1,000,000,000"},
            {"4097 2\n1 2", "Line 1: Found a board of 4,097 × 2, but the limit for a side is 4,096"},
            {"2 4097 1 2", "the limit for a side is 4,096"},
            {repeated("1 1 1\n", 4'097),
             "Line 4,097: The table has more rows or columns than the limit of 4,096"},
            {repeated(repeated("0 ", 4'097) + "\n", 2), "more rows or columns than the limit of 4,096"},
        });
}

TEST(ReadJoyBlock, TakesAnyRectangleAndNoSides) {
    MemorySource square("1\t2\r\n3\t4\r\n");
    EXPECT_EQ(*readJoyBlock(square), JoyTable({JoyTable::Row{1, 2}, JoyTable::Row{3, 4}}));
    MemorySource one("7");
    EXPECT_EQ(*readJoyBlock(one), JoyTable(Board{1, 1}, 7));
    for (const char* text : {"", "1\t2\n3", "1\t\t2\n\t3\t4", "1\t?"}) {
        MemorySource source(text);
        EXPECT_FALSE(readJoyBlock(source)) << text;
    }
}

TEST(ReadFloor, TextAndMapsGiveTheSamePlan) {
    const FloorPlan plan = FloorPlan(Board{2, 3}, Tile::Free).with({1, 3}, Tile::Blocked);
    const Read marked{Problem{Terrain(plan), {Cell{1, 1}, Cell{2, 3}}}};
    for (const std::string& text :
         {"S.#\n..E\n"s, "\uFEFF\r\ns.x \r\n\r\n..e"s, utf16(u"\uFEFFS.X\r..E", false)}) {
        EXPECT_EQ(problemsIn(&floorFormat(), text), marked) << text;
    }
    EXPECT_EQ(problemsIn(&floorFormat(), "ES#\n...", {.start = Cell{1, 1}, .end = Cell{2, 3}}), marked);
    for (const std::string blocked : {"@", "O", "T", "W"}) {
        EXPECT_EQ(problemsIn(&floorFormat(),
                             "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nS." + blocked + "\r\nG.S\r\n"),
                  Read{Problem{Terrain(plan)}});
    }
}

TEST(ReadFloor, RefusalsNameThePlace) {
    const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
    expectRefusals(
        &floorFormat(),
        {
            {"\n", "The input is empty"},
            {"S..\n..", "Line 2: This row has 2 cells, but the first has 3."},
            {"S..\n.o.", "Line 2: Found \"o\" in column 2"},
            {"S .\n...", "Line 1: The cell in column 2 is empty"},
            {"S..\n..s", "Line 2: Found a second S at (2, 3); the first is at (1, 1)"},
            {"##\nXX", "Every cell of the floor is blocked"},
            {repeated(".", 2'049), "Line 1: The table has more rows or columns than the limit of 2,048"},
            {repeated(".\n", 2'049), "Line 2,049: The table has more"},
            {header + "...\n", "Line 5: The header says 2 rows, but the map ends after 1"},
            {header + "...\n...\n...", "Line 7: The header says 2 rows, but more follow"},
            {header + "....", "Line 5: This row has 4 cells, but the header says 3"},
            {header + "..#", "Line 5: Found \"#\" in column 3. A Moving AI map"},
            {"type octile\nheight 2\nmap", "Line 3: Found \"map\" where the map's header should have width"},
            {"type octile\nheight two", "Line 2: Found \"two\" where a side"},
            {"type octile\nheight 2049\nwidth 3\nmap", "the limit for a side is 2,048"},
        });
    EXPECT_EQ(refusalOf(&floorFormat(), "S#", {.start = Cell{1, 2}}), "The start (1, 2) is a blocked cell.");
    EXPECT_THAT(refusalOf(&floorFormat(), "S#", {.end = Cell{2, 1}}),
                HasSubstr("The end (2, 1) is off the board"));
    EXPECT_THAT(refusalOf(&floorFormat(), "SE", {.loop = true}), HasSubstr("A loop ends at its start"));
}

TEST(ReadCell, TakesARowAndAColumn) {
    EXPECT_EQ(*readCell("3,2"), (Cell{3, 2}));
    EXPECT_THAT(readCell("0,2").error().what.english(), HasSubstr("counted from 0"));
    for (const char* text : {"", "3", "3,2,1", "3,x", "3,2,x", "-3,2", "3,99999999999"}) {
        EXPECT_FALSE(readCell(text)) << text;
    }
}

}  // namespace
}  // namespace gw
