#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "engines/floor_graph.h"
#include "model/walk.h"

namespace gw::floors {

/// A step out of a strand that is not a link.
struct Exit {
    Node from;
    Direction side;
};

/// A choice of links. It is complete when every cell has the links it needs, bar the free ends; its
/// strands are then loops and at most one path, and complete links with one strand are the answer.
class Links {
public:
    Links(const FloorGraph& graph, Deadline& deadline)
        : graph_(&graph),
          links_(deadline.array<Moves>(graph.size())),
          locked_(deadline.array<Moves>(graph.size())) {}

    const FloorGraph& graph() const { return *graph_; }
    Moves of(Node node) const { return links_[node]; }
    const std::vector<Moves>& byNode() const { return links_; }
    Moves addable(Node node) const {
        return graph_->openSides(node).without(links_[node]).without(locked_[node]);
    }
    Moves removable(Node node) const { return links_[node].without(locked_[node]); }
    bool linked(Node a, Node b) const { return links_[a].has(FloorGraph::sideTowards(a, b)); }
    /// The links a cell still lacks. Once they are complete, 0 but at the free ends.
    int missing(Node node) const { return graph_->demand(node) - links_[node].count(); }

    bool isComplete() const {
        const auto add = [this](int sum, Node node) { return sum + missing(node); };
        return std::accumulate(graph_->nodes().begin(), graph_->nodes().end(), 0, add) <=
               graph_->freeEndCount();
    }

    void toggle(Node node, Direction side) {
        links_[node].toggle(side);
        links_[graph_->beside(node, side)].toggle(opposite(side));
    }
    void toggle(Node a, Node b) { toggle(a, FloorGraph::sideTowards(a, b)); }

    /// Keeps a step as it is now, link or not: it is no longer addable or removable.
    void lock(Node node, Direction side) {
        locked_[node].toggle(side);
        locked_[graph_->beside(node, side)].toggle(opposite(side));
    }

    /// The cell linked to `node` that is not `previous`, or noNode.
    Node after(Node previous, Node node) const {
        for (const Direction side : links_[node]) {
            if (const Node next = graph_->beside(node, side); next != previous) {
                return next;
            }
        }
        return noNode;
    }

    /// Calls `visit(node)` along the strand from `first`, which is an end or on a loop.
    template <typename Visitor>
    void follow(Node first, Deadline& deadline, const Visitor& visit) const {
        Node node = first;
        Moves back;
        do {
            deadline.tick();
            visit(node);
            const Moves onward = links_[node].without(back);
            if (onward == Moves()) {
                return;
            }
            node = graph_->beside(node, *onward.begin());
            back = {};
            back.toggle(opposite(*onward.begin()));
        } while (node != first);
    }

    /// Calls `visit(cells)` with each strand's cells in order. O(cells).
    template <typename Visitor>
    void forEachStrand(Deadline& deadline, const Visitor& visit) const {
        auto seen = deadline.array<std::uint8_t>(graph_->size());
        std::vector<Node> strand;
        strand.reserve(graph_->nodes().size());
        for (const bool fromEnd : {true, false}) {
            for (const Node first : graph_->nodes()) {
                deadline.tick();
                if (seen[first] == 0 && (!fromEnd || links_[first].count() < 2)) {
                    strand.clear();
                    follow(first, deadline, [&](Node node) {
                        seen[node] = 1;
                        strand.push_back(node);
                    });
                    visit(std::span<const Node>(strand));
                }
            }
        }
    }

    Walk walk(Deadline& deadline) const;
    /// A loop comes back to its first cell.
    std::vector<Walk> strands(Deadline& deadline) const;

private:
    const FloorGraph* graph_;
    std::vector<Moves> links_;
    std::vector<Moves> locked_;
};

}  // namespace gw::floors
