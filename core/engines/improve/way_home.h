#pragma once

#include <vector>

#include "engines/floor_graph.h"

namespace gw::floors {

/// Shortest ways to one cell, found only as far out as they are asked for.
class WayHome {
public:
    explicit WayHome(const FloorGraph& graph) : graph_(graph), rank_(graph.size()) {}

    void moveTo(Node home) {
        if (rank_[home] == 1) {
            return;
        }
        for (const Node node : reached_) {
            rank_[node] = 0;
        }
        reached_ = {home};
        rank_[home] = 1;
        expanded_ = 0;
    }

    bool isWithin(Count moves, Node from) {
        const Cell a = graph_.cellOf(from);
        const Cell b = graph_.cellOf(reached_.front());
        if (std::abs(a.row - b.row) + std::abs(a.column - b.column) > moves) {
            return false;
        }
        for (; rank_[from] == 0 && expanded_ < reached_.size() && rank_[reached_[expanded_]] <= moves;
             ++expanded_) {
            const Node node = reached_[expanded_];
            for (const Direction side : graph_.openSides(node)) {
                if (const Node next = graph_.beside(node, side); rank_[next] == 0) {
                    rank_[next] = rank_[node] + 1;
                    reached_.push_back(next);
                }
            }
        }
        return rank_[from] > 0 && rank_[from] - 1 <= moves;
    }

    /// From a cell that isWithin() has found. From home itself, it leads a step away.
    Node nextFrom(Node from) const {
        for (const Direction side : graph_.openSides(from)) {
            if (const Node next = graph_.beside(from, side);
                rank_[from] == 1 || rank_[next] == rank_[from] - 1) {
                return next;
            }
        }
        return noNode;
    }

private:
    const FloorGraph& graph_;
    std::vector<int> rank_;  // 1 at home, and 0 where not reached
    std::vector<Node> reached_;
    std::size_t expanded_ = 0;
};

}  // namespace gw::floors
