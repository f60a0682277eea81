#include "algo/union_find.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "model/random.h"

namespace gw::algo {
namespace {

TEST(UnionFind, AgreesWithRelabellingEveryNode) {
    for (int size = 1; size <= 60; ++size) {
        Random random(size);
        UnionFind sets(size);
        std::vector<int> lowest(size);
        std::iota(lowest.begin(), lowest.end(), 0);
        for (int step = 0; step < 3 * size; ++step) {
            const int a = random.between(0, size - 1);
            const int b = random.between(0, size - 1);
            const auto [kept, lost] = std::minmax({lowest[a], lowest[b]});
            if (random.chance(50)) {
                ASSERT_EQ(sets.join(a, b), kept != lost);
                std::ranges::replace(lowest, lost, kept);
            } else {
                ASSERT_EQ(sets.together(a, b), kept == lost);
                ASSERT_EQ(sets.rootOf(a), lowest[a]);
            }
        }
    }
}

}  // namespace
}  // namespace gw::algo
