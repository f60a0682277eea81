#include <gmock/gmock.h>

#include "floor/floor_cases.h"
#include "formats/inputs.h"
#include "support/cases.h"
#include "support/every_problem.h"

namespace gw::test {
namespace {

std::string cleaned(std::string_view text, const CaseFormat& format = floorFormat()) {
    MemorySource source(text);
    const Result<Problems> read = readProblems(format, source);
    return read ? inputText(read->front()) : read.error().message().english();
}

TEST(WallLines, ReadAlikeHoweverTheyAreTyped) {
    const std::string clean = "finish: loop\nwall: 1,2 2,2\nwall: 2,2 2,3\nS..\n...\n...\n";
    for (const char* text : {"Wall: 2,3 2,2\nFINISH: Loop\nWALL: (1, 2) - (2, 2)\nS..\n...\n...\n",
                             "\"wall: 2,2 2,3\",,\r\nwall: 2,2 1,2,,\r\nwall: 2,2 1,2,,\r\nfinish: "
                             "loop,,\r\nS,,\r\n,,\r\n,,\r\n"}) {
        EXPECT_EQ(cleaned(text), clean) << text;
    }
    EXPECT_EQ(cleaned(clean), clean);
}

TEST(WallLines, ABadOneIsNamedWithItsLine) {
    for (const auto& [line, cause] : {std::pair{"wall: 1,1", "two cells were expected"},
                                      {"wall: 1,1 a,2", "two cells were expected"},
                                      {"wall 1,2 2,2", "begins with \"wall:\""},
                                      {"Walls: 1,2 2,2", "begins with \"wall:\""},
                                      {"finish loop", "begins with \"finish:\""},
                                      {"wall: 1,1 2,2", "share a side"},
                                      {"wall: 1,1 1,1", "share a side"},
                                      {"wall: 0,1 1,1", "count from 1"},
                                      {"wall: 2,2 2,3", "not on the 2 × 2 floor"}}) {
        EXPECT_THAT(cleaned("wall: 1,1 1,2\n" + std::string(line) + "\nS.\n..\n"),
                    testing::AllOf(testing::HasSubstr("ine 2"), testing::HasSubstr(cause)));
    }
    EXPECT_EQ(cleaned("Wall 12\nS.#\n...\n"), "S.#\n...\n");
    for (const char* text : {"2 3\nwall: 1,1 1,2\nS..\n...\n", "S..\n...\nwall: 1,1 1,2\n"}) {
        EXPECT_THAT(cleaned(text), testing::HasSubstr("Move this line up")) << text;
    }
    EXPECT_THAT(cleaned("wall: 1,1 1,2\n2 2 1 1\n", robotFormat()),
                testing::HasSubstr("for floor, not for robot"));
}

TEST(WallLines, TheJudgeStopsARunAtOne) {
    const Problems floors{floorOf("wall: 1,3 1,4/S.../....")};
    MemorySource output("RRRDLLL");
    const Judgement judgement =
        judgeAll(floors, output, {.decide = [](const Problem&) { return Verdict::Solved; }})->front();
    EXPECT_EQ(judgement.grade, Grade::WrongAnswer);
    EXPECT_THAT(judgement.summary.english(),
                testing::HasSubstr("Move 3 went through the wall between (1, 3) and (1, 4)."));
}

}  // namespace
}  // namespace gw::test
