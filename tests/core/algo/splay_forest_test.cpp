#include "algo/splay_forest.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "model/random.h"

namespace gw::algo {
namespace {

struct Tally {
    int size = 0;
    bool facesBack = false;

    void mirror() { facesBack = !facesBack; }
    void gather(const Tally& front, const Tally& back) { size = 1 + front.size + back.size; }
};
using TallyForest = SplayForest<Tally>;

TallyForest rowUpTo(int count) {
    TallyForest forest{std::vector<TallyForest::Entry>(count + 1)};
    forest.build(1, count, [](int node) { return node; });
    return forest;
}

TEST(SplayForest, AgreesWithVectorsThatAreCutJoinedAndReversed) {
    constexpr int count = 50;
    TallyForest forest = rowUpTo(count);
    std::vector<std::vector<int>> rows{std::vector<int>(count)};
    std::iota(rows[0].begin(), rows[0].end(), 1);
    rows.push_back({forest.addNode()});
    forest.attach(rows[1][0], 0, 0);
    std::vector<bool> facesBack(count + 2);
    Random random(1);
    for (int step = 0; step < 20'000; ++step) {
        std::swap(rows[0], rows[random.between(0, static_cast<int>(rows.size()) - 1)]);
        std::vector<int>& row = rows[0];
        const int place = random.between(0, static_cast<int>(row.size()) - 1);
        const int node = row[place];
        const int root = *std::ranges::find(row, 0, [&](int one) { return forest[one].parent; });
        ASSERT_EQ(forest.splay(node, [] {}), root);
        ASSERT_EQ(forest[node].size, std::ssize(row));
        ASSERT_EQ(forest[forest[node].child[0]].size, place);
        ASSERT_EQ(forest[node].facesBack, facesBack[node]);

        if (random.chance(40)) {
            forest.reverse(node);
            std::ranges::reverse(row);
            for (const int one : row) {
                facesBack[one].flip();
            }
            ASSERT_EQ(forest.lastUnder(node), row.back());
        } else if (random.chance(50) && rows.size() > 1) {
            forest.splay(row.back(), [] {});
            forest.splay(rows.back().back(), [] {});
            forest.attach(row.back(), 1, rows.back().back());
            row.insert(row.end(), rows.back().begin(), rows.back().end());
            rows.pop_back();
        } else if (forest.detach(node, 1) != 0) {
            std::vector<int> tail(row.begin() + place + 1, row.end());
            row.resize(place + 1);
            rows.push_back(std::move(tail));
        }
    }
}

// Without the double rotations, each sweep would take a number of steps that is quadratic.
TEST(SplayForest, SweepsALongRowInFewSteps) {
    constexpr int count = 5'000;
    TallyForest forest = rowUpTo(count);
    int steps = 0;
    for (int visit = 0; visit < 3 * count; ++visit) {
        forest.splay(1 + (visit % count), [&] { ++steps; });
    }
    EXPECT_GE(steps, 3 * count);
    EXPECT_LE(steps, 3 * count * 10);
}

}  // namespace
}  // namespace gw::algo
