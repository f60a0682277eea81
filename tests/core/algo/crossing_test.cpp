#include "engines/improve/crossing.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

#include "engines/improve/first_routes.h"
#include "engines/links/matching.h"
#include "problems/robot/floor/random_floor.h"
#include "tasks/tasks.h"

namespace gw::floors {
namespace {

Route anyCover(const FloorGraph& graph, Random& random, Deadline& deadline) {
    const Ends& ends = graph.problem().ends;
    const auto place = [&](std::optional<Cell> chosen) {
        return chosen ? graph.nodeOf(*chosen) : graph.nodes()[random.between(0, graph.cellCount() - 1)];
    };
    const Node start = place(ends.start);
    const Node end = ends.loop ? start : place(ends.end);
    return firstCover(graph, randomLinks(graph, random, deadline).byNode(), start, end, deadline);
}

TEST(Crossing, GivesALawfulCoverThatIsNoLongerAndOftenBeatsBoth) {
    Deadline deadline({SolveOptions::forEver});
    Random random(1);
    const Cell start{1, 1};
    const Cell end{2, 2};
    Terrain room = scatteredFloor({24, 24}, 1, 22, start).with(cellsOf(CellRect{1, 1, 4, 4}), Tile::Free);
    room = room.with(cellsOf(solve({room, {start}, {}, Cover{0}}).found()->unreachable), Tile::Blocked);
    for (const Ends& ends : {Ends{}, Ends{start}, Ends{start, end}, Ends{.start = start, .loop = true}}) {
        const Problem floor{room, ends, {}, Cover()};
        const FloorGraph graph(floor, deadline);
        int beatsBoth = 0;
        int movesAnEnd = 0;
        for (int round = 0; round < 40; ++round) {
            const Route cover = anyCover(graph, random, deadline);
            const Route donor = anyCover(graph, random, deadline);
            const FreeEnds freeEnds = round % 2 == 0 ? FreeEnds::Stay : FreeEnds::MayMove;
            const Route child = crossed(cover, donor, freeEnds, graph, random, deadline);
            ASSERT_TRUE(foundAgain(floor, walkOf(child, graph), 0));
            EXPECT_LE(child.size(), cover.size());
            beatsBoth += child.size() < std::min(cover.size(), donor.size()) ? 1 : 0;
            if (!ends.loop && (child.front() != cover.front() || child.back() != cover.back())) {
                EXPECT_EQ(freeEnds, FreeEnds::MayMove);
                ++movesAnEnd;
            }
        }
        EXPECT_GE(beatsBoth, 10);
        EXPECT_EQ(movesAnEnd > 0, ends.anyFree());
    }
}

}  // namespace
}  // namespace gw::floors
