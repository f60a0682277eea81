#include "model/grid.h"

#include <gtest/gtest.h>

#include "model/terrain.h"

namespace gw {
namespace {

const JoyTable sample(std::vector<JoyTable::Row>{{1, 2, 3}, {4, 5, 6}});

TEST(Grid, AnEditLeavesTheOriginalAndSharesTheOtherRows) {
    const JoyTable edited = sample.with({2, 1}, 9);
    EXPECT_EQ((edited[{2, 1}]), 9);
    EXPECT_EQ((sample[{2, 1}]), 4);
    EXPECT_EQ(edited.row(1).data(), sample.row(1).data());
    EXPECT_NE(edited, sample);
    EXPECT_EQ(edited.with({2, 1}, 4), sample);
}

TEST(Grid, ResizingKeepsTheValuesThatRemain) {
    EXPECT_EQ(sample.resized({3, 2}, 7), JoyTable(std::vector<JoyTable::Row>{{1, 2}, {4, 5}, {7, 7}}));
    EXPECT_EQ(sample.resized({1, 4}, 7), JoyTable(std::vector<JoyTable::Row>{{1, 2, 3, 7}}));
}

TEST(Grid, CountsFreeCellsByColour) {
    const FloorPlan open({3, 3}, Tile::Free);
    const FloorPlan holed = open.with({2, 1}, Tile::Blocked);
    EXPECT_TRUE(Terrain(open).isPlain());
    EXPECT_FALSE(Terrain(holed).isPlain());
    EXPECT_EQ(Terrain(holed).freeColours(), (ColourCounts{.light = 5, .dark = 3}));
}

TEST(Area, JoinsNeighboursInARow) {
    EXPECT_EQ(areaOf({{2, 1}, {1, 3}, {1, 2}, {1, 5}}), (Area{{1, 2, 1, 3}, {1, 5, 1, 5}, {2, 1, 2, 1}}));
}

}  // namespace
}  // namespace gw
