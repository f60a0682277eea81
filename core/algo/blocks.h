#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace gw::algo {

/// Finds the blocks that can be reached from `root`, by Hopcroft and Tarjan's depth-first search. A block is
/// a largest part of a graph that no single node cuts in two. Nodes count from 1. O(nodes + edges).
///
/// - `order` has a 0 for each node, and gets each node's rank in the search, from 1, as it is reached.
/// - `nextNeighbour(node, tried)` gives one more neighbour and notes it in `tried`, or gives 0 at the end.
/// - `visit(door, inner, behind)` gets each block after those that hang from it: its node nearest to the
///   root, its other nodes by rank, and how many nodes are in these or hang from them. Those have the
///   highest ranks so far.
template <typename Tried, typename NextNeighbour, typename Visitor>
void forEachBlock(int root, std::span<int> order, const NextNeighbour& nextNeighbour, const Visitor& visit) {
    struct Entered {
        int node;
        int lowest;  ///< the lowest rank that the subtree touches
        Tried tried;
    };
    std::vector<Entered> path;
    std::vector<int> unplaced;
    path.reserve(order.size());
    unplaced.reserve(order.size());
    int count = 0;
    const auto enter = [&](int node) {
        order[node] = ++count;
        path.push_back({node, count, {}});
        unplaced.push_back(node);
    };
    for (enter(root);;) {
        Entered& top = path.back();
        if (const int next = nextNeighbour(top.node, top.tried); next != 0) {
            if (order[next] == 0) {
                enter(next);
            } else {
                top.lowest = std::min(top.lowest, order[next]);
            }
            continue;
        }
        if (path.size() == 1) {
            return;
        }
        const Entered child = top;
        path.pop_back();
        Entered& parent = path.back();
        parent.lowest = std::min(parent.lowest, child.lowest);
        if (child.lowest >= order[parent.node]) {
            const auto first = std::find(unplaced.rbegin(), unplaced.rend(), child.node).base() - 1;
            visit(parent.node, std::span<const int>(first, unplaced.end()), count - order[child.node] + 1);
            unplaced.erase(first, unplaced.end());
        }
    }
}

}  // namespace gw::algo
