#include "engines/improve/repair.h"

#include <gmock/gmock.h>

#include "floor/floor_cases.h"
#include "problems/problems.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

TEST(Repair, MarksExactlyTheCellsThatGiveAWalk) {
    Random random(16);
    int withoutASingle = 0;
    for (int round = 0; round < 250; ++round) {
        const Problem floor =
            anyFloor({random.between(2, 5), random.between(2, 5)}, random.between(0, 35), random);
        SCOPED_TRACE(drawingOf(floor));
        const auto worksAfter = [&](const std::vector<Cell>& changes) {
            return bruteForceHasWalk(floor.with(floor.terrain.toggled(changes)));
        };
        const Answer answer = repairOf(floor, Singles::All, {});
        ASSERT_TRUE(answer.changes() || answer.found());
        const Changes repair = answer.changes() != nullptr ? *answer.changes() : Changes();
        std::vector<Cell> singles = worksAfter({}) ? std::vector<Cell>() : cellsOf(floor.board().bounds());
        std::erase_if(singles, [&](Cell cell) {
            return cell == floor.ends.start || cell == floor.ends.end || !worksAfter({cell});
        });
        ASSERT_EQ(repair.singles, singles);
        ASSERT_TRUE(worksAfter(repair.fewest));
        ASSERT_EQ(repair.fewest.empty(), worksAfter({}));
        withoutASingle += repair.fewest.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(withoutASingle, 20);
}

TEST(Repair, LeavesWallsStandingAndGivesOnlyFloorsWithAWalk) {
    Random random(22);
    int mended = 0;
    for (int round = 0; round < 200; ++round) {
        const Problem floor =
            withWalls(anyFloor({random.between(2, 5), random.between(2, 5)}, 20, random), 20, random);
        SCOPED_TRACE(drawingOf(floor));
        if (const std::optional<Problem> after = repaired(floor, {})) {
            ASSERT_TRUE(bruteForceHasWalk(*after));
            ASSERT_EQ(after->terrain.wallPlan(), floor.terrain.wallPlan());
            mended += *after != floor ? 1 : 0;
        }
    }
    EXPECT_GT(mended, 100);
}

TEST(Repair, SnakesThroughAComb) {
    Problem comb = robotFrom({32, 32}, {1, 1});
    for (int column = 2; column <= 32; column += 2) {
        comb.terrain = comb.terrain.with(cellsOf(CellRect{2, column, 32, column}), Tile::Blocked);
    }
    EXPECT_LE(repairOf(comb, Singles::First, {}).changes()->fewest.size(), 16U);
}

TEST(Repair, OpensBlockedColumnsOnALargerFloor) {
    const Problem floor = floorOf(
        "S......#.......#....../.......#.......#....../.......#.......#....../.......#.......#....../"
        ".......#.......#....../.......#.......#....../.......#.......#....../.......#.......#....../"
        ".......#.......#....../.......#.......#.....E");
    const Answer answer = repairOf(floor, Singles::First, {});
    ASSERT_TRUE(answer.changes());
    const std::vector<Cell>& changes = answer.changes()->fewest;
    const Problem mended = floor.with(floor.terrain.toggled(changes));
    EXPECT_EQ(faultOf(mended, walkIn(solve(mended))), std::nullopt);
    EXPECT_LE(changes.size(), 3U);
}

}  // namespace
}  // namespace gw::test
