#include "algo/blocks.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include "model/random.h"

namespace gw::algo {
namespace {

using NodeSet = std::set<int>;

struct AnyGraph {
    explicit AnyGraph(Random& random) : neighbours(random.between(2, 13)) {
        const int percent = random.between(10, 40);
        for (int a = 1; a < std::ssize(neighbours); ++a) {
            for (int b = 1; b < a; ++b) {
                if (random.chance(percent)) {
                    neighbours[a].push_back(b);
                    neighbours[b].push_back(a);
                }
            }
        }
    }

    NodeSet reached(int from, int removed, NodeSet seen = {}) const {
        if (from != removed && seen.insert(from).second) {
            for (const int next : neighbours[from]) {
                seen = reached(next, removed, std::move(seen));
            }
        }
        return seen;
    }

    /// The block of an edge is what no one node's removal parts from it.
    NodeSet blockOf(int a, int b) const {
        NodeSet block = reached(a, 0);
        for (int removed = 1; removed < std::ssize(neighbours); ++removed) {
            const NodeSet kept = reached(removed == a ? b : a, removed);
            std::erase_if(block, [&](int node) { return node != removed && !kept.contains(node); });
        }
        return block;
    }

    std::vector<std::vector<int>> neighbours;
};

TEST(BlockSearch, AgreesWithRemovingEachNode) {
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const AnyGraph graph(random);
        const int root = random.between(1, static_cast<int>(graph.neighbours.size()) - 1);
        std::set<NodeSet> left;
        for (const int a : graph.reached(root, 0)) {
            for (const int b : graph.neighbours[a]) {
                left.insert(graph.blockOf(a, b));
            }
        }
        std::vector<int> order(graph.neighbours.size());
        NodeSet placed;
        const auto next = [&](int node, std::size_t& tried) {
            return tried < graph.neighbours[node].size() ? graph.neighbours[node][tried++] : 0;
        };
        forEachBlock<std::size_t>(root, order, next, [&](int door, std::span<const int> inner, int behind) {
            NodeSet block(inner.begin(), inner.end());
            placed.insert(inner.begin(), inner.end());
            block.insert(door);
            EXPECT_EQ(left.erase(block), 1U);
            EXPECT_TRUE(std::ranges::is_sorted(inner, {}, [&](int node) { return order[node]; }));

            const NodeSet cutOff = graph.reached(inner.front(), door);
            EXPECT_EQ(behind, std::ssize(cutOff));
            EXPECT_FALSE(cutOff.contains(root));
            EXPECT_TRUE(std::ranges::includes(placed, cutOff));
            for (int node = 1; node < std::ssize(order); ++node) {
                EXPECT_EQ(order[node] >= order[inner.front()], cutOff.contains(node));
            }
        });
        EXPECT_TRUE(left.empty());
    }
}

TEST(BlockSearch, GoesRoundALongRingWithoutRecursion) {
    constexpr int count = 300'000;
    std::vector<int> order(count + 1);
    std::vector<int> sizes;
    const auto next = [](int node, int& tried) {
        return ++tried > 2 ? 0 : 1 + ((tried == 1 ? node : node + count - 2) % count);
    };
    forEachBlock<int>(1, order, next,
                      [&](int, std::span<const int>, int behind) { sizes.push_back(behind); });
    EXPECT_EQ(sizes, std::vector{count - 1});
}

}  // namespace
}  // namespace gw::algo
