#include <gmock/gmock.h>
#include <gridwalk/gridwalk.h>

#include <set>

namespace gridwalk {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

using Seconds = std::chrono::duration<double>;

constexpr std::string_view ringFloor = "....\n.##.\n....\n";

auto graded(Grade grade) {
    return Field(&Judgement::grade, grade);
}

TEST(Facade, SolvesEveryCaseOfAnInput) {
    const std::vector<Solution> solutions = solve("robot", "3\n1 4 1 4\n3 3 1 2\n1 3 1 2\n");
    ASSERT_EQ(solutions.size(), 3U);
    EXPECT_EQ(solutions[0].verdict(), Verdict::Solved);
    EXPECT_EQ(solutions[0].output(), "LLL\n");
    EXPECT_THAT(solutions[0].reasons(), IsEmpty());
    EXPECT_EQ(solutions[1].verdict(), Verdict::Impossible);
    EXPECT_EQ(solutions[1].output(), "IMPOSSIBLE\n");
    EXPECT_THAT(solutions[1].reasons(), ElementsAre("colour"));
    EXPECT_THAT(solutions[1].explanation(),
                HasSubstr("needs 4 light and 5 dark; the board has 5 light and 4 dark.\n"));
    EXPECT_THAT(solutions[2].reasons(), testing::UnorderedElementsAre("colour", "cut"));
}

TEST(Facade, GivesTheCellAtEachStepAndAtNoOther) {
    const Solution king = solve("king", "3 4 2 2").front();
    ASSERT_EQ(king.moveCount(), 11);
    std::set<std::pair<int, int>> visited;
    for (int step = 0; step <= 11; ++step) {
        visited.emplace(king.cellAt(step).row, king.cellAt(step).column);
    }
    EXPECT_EQ(visited.size(), 12U);
    EXPECT_EQ(king.cellAt(11), (Cell{2, 2}));
    for (const std::int64_t step : {-1LL, 12LL, 1LL << 32}) {
        EXPECT_THROW(king.cellAt(step), std::out_of_range) << step;
    }

    const Solution impossible = solve("robot", "3 3 1 2").front();
    EXPECT_EQ(impossible.moveCount(), 0);
    EXPECT_THROW(impossible.cellAt(0), std::out_of_range);
}

TEST(Facade, FollowsTheOptions) {
    EXPECT_EQ(solve("robot", "2 3 1 2", {.loop = true}).front().cellAt(6), (Cell{1, 2}));
    const Options ends{.start = Cell{1, 3}, .end = Cell{1, 2}, .timeLimit = Seconds::max()};
    EXPECT_EQ(solve("floor", ringFloor, ends).front().output(), "RDDLLLUUR\n");
}

TEST(Facade, CoversAndRepairs) {
    const Solution cover = solve("floor", ".S...#.", {.goal = Goal::Cover}).front();
    EXPECT_EQ(cover.output(), "LRRRR\n");
    EXPECT_THAT(*cover.quality(), testing::FieldsAre(1, 1, 1));
    EXPECT_THAT(check("robot", "1 4 1 2", "RR", {.goal = Goal::Longest}),
                ElementsAre(graded(Grade::Accepted)));
    EXPECT_THAT(solve("floor", ".S...", {.goal = Goal::Cover, .turnCost = 0.25}).front().cost().value(),
                testing::FieldsAre(2, 5.5, 5.5));
    EXPECT_THROW(solve("floor", ".S...", {.goal = Goal::Cover, .turnCost = 101}), InputError);
    EXPECT_EQ(repair(".S..."), "#S...\n");
    EXPECT_EQ(repair(".S...", {.loop = true}), std::nullopt);
    EXPECT_THROW(solve("king", "2 2 2 2", {.goal = Goal::Cover}), InputError);
    EXPECT_THROW(solve("robot", "2 2 2 2", {.effort = -1}), InputError);
}

TEST(Facade, CountsRestylesAndMakesPuzzles) {
    EXPECT_THAT(count("robot", "4 4 1 1").front(), testing::FieldsAre("52", true));
    EXPECT_THAT(count("floor", puzzle(5, 6, {.seed = 2})).front(), testing::FieldsAre("1", true));
    const auto drawn = [](std::uint64_t seed) {
        return solve("robot", "6 6 1 1", {.walk = WalkStyle::Random, .seed = seed}).front().output();
    };
    EXPECT_EQ(drawn(1), drawn(1));
    EXPECT_NE(drawn(1), drawn(2));
    EXPECT_THROW(puzzle(3, 6), InputError);
    EXPECT_THROW(count("king", "2 2 2 2"), InputError);
}

TEST(Facade, IsUndecidedWhenTimeRunsOut) {
    std::string floor = "##" + std::string(298, '.') + '\n';
    for (int row = 1; row < 300; ++row) {
        floor += std::string(300, '.') + '\n';
    }
    const Options noTime{.timeLimit = Seconds(0)};
    EXPECT_EQ(solve("floor", floor, noTime).front().verdict(), Verdict::Undecided);
    EXPECT_THAT(check("floor", floor, "IMPOSSIBLE", noTime), ElementsAre(graded(Grade::Undecided)));
}

TEST(Facade, RefusesBadInputByPlaceAndCause) {
    EXPECT_THAT([] { solve("robot", "2\n2 2 1 1\n2 2 3 1\n"); },
                ThrowsMessage<InputError>(HasSubstr("Line 3")));
    EXPECT_THAT([] { check("queen", "2 2 1 1", ""); }, ThrowsMessage<InputError>(HasSubstr("queen")));
    EXPECT_THROW(solve("robot", {}), InputError);
    EXPECT_THROW(solve("king", "2 2 2 2", {.loop = true}), InputError);
    for (const Cell start : {Cell{0, 0}, Cell{-1, 1}, Cell{2, 2}, Cell{INT32_MAX, INT32_MAX}}) {
        EXPECT_THROW(solve("floor", ringFloor, {.start = start}), InputError);
    }
    EXPECT_THROW(solve("floor", ringFloor, {.timeLimit = Seconds(-1)}), InputError);
}

TEST(Facade, JudgesEachCaseOfAnOutput) {
    EXPECT_THAT(
        check("robot", "5\n2 2 1 1\n2 2 1 1\n2 2 1 1\n2 2 1 1\n3 3 1 2\n",
              "DRU\nRDU\nIMPOSSIBLE\nR?L\nIMPOSSIBLE\n"),
        ElementsAre(graded(Grade::Accepted),
                    AllOf(graded(Grade::WrongAnswer), Field(&Judgement::message, HasSubstr("(1, 2)"))),
                    graded(Grade::WrongAnswer), graded(Grade::WrongFormat), graded(Grade::Accepted)));
}

}  // namespace
}  // namespace gridwalk
