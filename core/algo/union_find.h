#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace gw::algo {

/// Sets of the nodes 0 to `size` - 1, which only ever join. Amortised O(log size) a call.
class UnionFind {
public:
    explicit UnionFind(std::size_t size) : parent_(size) { std::iota(parent_.begin(), parent_.end(), 0); }

    /// The lowest node of its set.
    int rootOf(int node) {
        while (parent_[node] != node) {
            node = parent_[node] = parent_[parent_[node]];
        }
        return node;
    }
    bool together(int a, int b) { return rootOf(a) == rootOf(b); }
    /// False where they already were together.
    bool join(int a, int b) {
        const auto [lower, higher] = std::minmax({rootOf(a), rootOf(b)});
        parent_[higher] = lower;
        return lower != higher;
    }

private:
    std::vector<int> parent_;
};

}  // namespace gw::algo
