#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <string>

#include "floor/floor_cases.h"
#include "lesson/hint.h"
#include "lesson/lesson_cases.h"
#include "support/cases.h"

namespace gw::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

std::string allWordsOf(const Slide& slide) {
    std::string words = slide.title.english();
    for (const Message& paragraph : slide.text) {
        words += " " + paragraph.english();
    }
    return words;
}

void expectRulesFirst(const Lesson& lesson) {
    const Problem& problem = lesson.front().problem;
    const std::string words = allWordsOf(lesson.front());
    EXPECT_THAT(words,
                HasSubstr(problem.terrain.hasDiagonals() ? "straight or diagonally" : "never diagonally"));
    if (problem.mayRepeat()) {
        EXPECT_THAT(words, HasSubstr("every cell in reach, and may repeat"));
    } else if (problem.mayLeaveOut()) {
        EXPECT_THAT(words, HasSubstr("may skip cells, but enters none twice"));
    } else {
        EXPECT_THAT(words,
                    AnyOf(HasSubstr("every cell exactly once"), HasSubstr("every free cell exactly once")));
    }
    EXPECT_EQ(words.find("wall") != std::string::npos, problem.terrain.hasWalls());
}

/// Written moves and a cell's two numbers count as words too.
void expectPlainWords(const Slide& slide) {
    const std::string words = allWordsOf(slide);
    std::istringstream stream(words);
    EXPECT_LE(std::distance(std::istream_iterator<std::string>(stream), {}), 45) << words;
    for (const char* term :
         {"bipartite", "matching", "parity", "Hamilton", "graph", "vertex", "theorem", "starved"}) {
        EXPECT_EQ(words.find(term), std::string::npos) << words;
    }
}

void expectNotationExplained(const Lesson& lesson) {
    std::string said;
    for (const Slide& slide : lesson) {
        said += allWordsOf(slide);
        const auto expectKey = [&](std::initializer_list<const char*> signs, const char* key) {
            if (std::ranges::any_of(signs,
                                    [&](const char* sign) { return said.find(sign) != std::string::npos; })) {
                EXPECT_THAT(said, HasSubstr(key));
            }
        };
        expectKey({"U×", "D×", "L×", "R×", " U ", " D ", " L ", " R "},
                  "U up, D down, L left, R right; R×5 means R five times");
        expectKey({")×"}, "Brackets repeat");
        expectKey({"↖", "↗", "↙", "↘"}, "An arrow is a diagonal move");
    }
}

void expectTeachable(const Lesson& lesson) {
    expectRulesFirst(lesson);
    std::ranges::for_each(lesson, expectPlainWords);
    expectNotationExplained(lesson);
    EXPECT_EQ(lesson.back().title.english(), "The general rule");
    EXPECT_FALSE(lesson.back().text.empty());
    for (const Message& sentence : lesson.back().text) {
        EXPECT_EQ(sentence.english().find_first_of("0123456789"), std::string::npos)
            << "it speaks of one case";
    }
}

TEST(Wording, EveryLessonGivesTheRulesFirstAndTheGeneralRuleLastInFewPlainWords) {
    for (const Problem& problem : seededCases()) {
        SCOPED_TRACE(nameOf(problem));
        expectTeachable(lessonOf(problem));
        ASSERT_FALSE(HasFailure());
    }
}

TEST(Wording, SoDoTheLargestBoardsInAFewSlides) {
    Random random(5);
    Problems cases{robotFrom({9'999, 9'999}, {3'700, 5'800}),
                   routeBetween({3, 10'000}, {2, 5'001}, {1, 9'001})};
    for (int round = 0; round < 12; ++round) {
        const Board board{10'000 - (round % 2), round % 3 == 0 ? 3 : 10'000 - (round % 4 / 2)};
        cases.insert(cases.end(), {robotFrom(board, random.cellOf(board)),
                                   routeBetween(board, random.cellOf(board), random.cellOf(board)),
                                   kingTo(board, random.cellOf(board))});
    }
    for (const Problem& problem : cases) {
        SCOPED_TRACE(nameOf(problem));
        const Lesson lesson = lessonOf(problem);
        expectTeachable(lesson);
        EXPECT_LE(lesson.size(), 20U);
    }
}

TEST(Wording, SoDoTheLessonsOnOtherTasksAndOnMistakes) {
    Random random(8);
    int mistakes = 0;
    for (int round = 0; round < 30; ++round) {
        const Board board{random.between(2, 4), random.between(3, 5)};
        const Problem plain = robotFrom(board, random.cellOf(board));
        const Problem floor = withWalls(anyFloor(board, 10, random), round % 2 * 10, random);
        SCOPED_TRACE(drawingOf(floor));
        for (const Task& task : {Task(Cover()), Task(Longest()), Task(Restyle())}) {
            expectTeachable(lessonOf(floor.with(task)));
            expectTeachable(lessonOf(plain.with(task)));
        }
        const Walk walk = wanderUntilStuck(plain, random);
        if (const Hint hint = *hintFor(plain, walk, {}); hint.kept && hint.kept != walk) {
            expectTeachable(lessonOnMistake(plain, walk, hint, {}));
            ++mistakes;
        }
        ASSERT_FALSE(HasFailure());
    }
    EXPECT_GT(mistakes, 5);
}

TEST(Wording, ASearchIsOneSlideThatSaysSo) {
    const Lesson lesson = lessonOf(floorOf("....../...##./..S#../....../#....#/....../......"));
    ASSERT_EQ(lesson.size(), 3U);
    EXPECT_THAT(allWordsOf(lesson[1]), HasSubstr("tried every way"));
}

TEST(Pictures, TheRoomsOfACutDifferInTextureAndName) {
    const Slide rooms = lessonOf(floorOf("...#..../...#..../......../###.####/......../.S......"))[1];
    ASSERT_GE(rooms.marks.size(), 2U);
    EXPECT_NE(rooms.marks[0].style, rooms.marks[1].style);
    EXPECT_EQ(rooms.marks[0].label.english(), "room A");
    EXPECT_EQ(rooms.marks[1].label.english(), "room B");
}

TEST(Pictures, AFenceIsNamedAndCountedWithTheEndsInView) {
    for (const Board board : {Board{3, 8}, Board{3, 60}}) {
        const Problem route = routeBetween(board, {2, 3}, {1, board.columns - 1});
        const Lesson lesson = lessonOf(route);
        EXPECT_THAT(allWordsOf(lesson[2]), HasSubstr("fence"));
        const CellRect view = lesson[2].focus.value_or(board.bounds());
        EXPECT_TRUE(view.contains(*route.ends.start) && view.contains(*route.ends.end));
        for (const Slide& slide : lesson) {
            EXPECT_LE(slide.badges.size(), 6U);
            EXPECT_TRUE(board.columns > 8 || !slide.focus);
        }
    }
}

}  // namespace

}  // namespace gw::test
