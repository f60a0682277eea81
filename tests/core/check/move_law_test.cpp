#include <gtest/gtest.h>

#include <string_view>

#include "check/replay.h"

namespace gw {
namespace {

Replay replayed(const Rules& rules, std::string_view letters) {
    Replay replay(rules, *rules.start);
    for (const char letter : letters) {
        replay.go(allDirections.at(std::string_view("UDLR7391").find(letter)), 1);
    }
    return replay;
}

TEST(MoveLaw, NamesEachMisstep) {
    const Rules loop{.board = {3, 3},
                     .start = Cell{1, 1},
                     .loop = true,
                     .plan = FloorPlan({3, 3}, Tile::Free).with({3, 1}, Tile::Blocked)};
    EXPECT_EQ(replayed(loop, "U").misstep(), Misstep::OffBoard);
    EXPECT_EQ(replayed(loop, "DD").misstep(), Misstep::Blocked);
    EXPECT_EQ(replayed(loop, "3").misstep(), Misstep::Leap);
    EXPECT_EQ(replayed(loop, "RL").misstep(), Misstep::Revisit);
    EXPECT_EQ(replayed(loop, "RDLU").misstep(), Misstep::EarlyReturn);
    EXPECT_TRUE(replayed(loop, "RRDDLULU").isRight());
    EXPECT_EQ(replayed(loop, "RRDDLULUR").misstep(), Misstep::Revisit);
}

TEST(MoveLaw, CountsACellOnceWhereRepeatsAreAllowed) {
    const Rules strip{.board = {1, 4}, .start = Cell{1, 2}, .mayRepeat = true};
    EXPECT_EQ(replayed(strip, "LRR").unvisitedCount(), 1);
    EXPECT_EQ(replayed(strip, "LRR").shortfall(), Shortfall::Unvisited);
    EXPECT_EQ(replayed(strip, "LRRRR").misstep(), Misstep::OffBoard);

    Replay inRuns(strip, {1, 2});
    inRuns.go(Direction::Left, 1);
    inRuns.go(Direction::Right, 3);
    EXPECT_TRUE(inRuns.isRight());
    EXPECT_EQ(inRuns.moves(), 4);
}

}  // namespace
}  // namespace gw
