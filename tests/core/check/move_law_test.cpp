#include <gtest/gtest.h>

#include <optional>
#include <string_view>

#include "check/replay.h"

namespace gw {
namespace {

Replay replayed(const Problem& rules, std::string_view letters) {
    Replay replay(rules, *rules.ends.start);
    for (const char letter : letters) {
        replay.go(allDirections.at(std::string_view("UDLR7391").find(letter)), 1);
    }
    return replay;
}

std::optional<Obstacle> obstacleMetBy(const Replay& replay) {
    EXPECT_EQ(replay.misstep(), Misstep::Obstructed);
    return replay.problem().terrain.obstacleBetween(replay.position(), replay.target());
}

TEST(MoveLaw, NamesEachMisstep) {
    const Problem loop{Terrain(Board{3, 3}).with({3, 1}, Tile::Blocked), {.start = Cell{1, 1}, .loop = true}};
    EXPECT_EQ(obstacleMetBy(replayed(loop, "U")), Obstacle::Edge);
    EXPECT_EQ(obstacleMetBy(replayed(loop, "DD")), Obstacle::Blocked);
    EXPECT_EQ(obstacleMetBy(replayed(loop, "3")), Obstacle::Leap);
    EXPECT_EQ(replayed(loop, "RL").misstep(), Misstep::Revisit);
    EXPECT_EQ(replayed(loop, "RDLU").misstep(), Misstep::EarlyReturn);
    EXPECT_TRUE(replayed(loop, "RRDDLULU").isRight());
    EXPECT_EQ(replayed(loop, "RRDDLULUR").misstep(), Misstep::Revisit);
    const Problem longest{Terrain(Board{3, 3}), {.start = Cell{2, 2}, .loop = true}, {}, Longest()};
    EXPECT_EQ(replayed(longest, "RDLULURD").misstep(), Misstep::AfterLoop) << "a figure of eight is no loop";
}

TEST(MoveLaw, CountsACellOnceWhereRepeatsAreAllowed) {
    const Problem strip{.terrain = Terrain(Board{1, 4}), .ends = {Cell{1, 2}}, .task = Cover()};
    EXPECT_EQ(replayed(strip, "LRR").unvisitedCount(), 1);
    EXPECT_EQ(replayed(strip, "LRR").shortfall(), Shortfall::Unvisited);
    EXPECT_EQ(obstacleMetBy(replayed(strip, "LRRRR")), Obstacle::Edge);

    Replay inRuns(strip, {1, 2});
    inRuns.go(Direction::Left, 1);
    inRuns.go(Direction::Right, 3);
    EXPECT_TRUE(inRuns.isRight());
    EXPECT_EQ(inRuns.moves(), 4);
}

}  // namespace
}  // namespace gw
