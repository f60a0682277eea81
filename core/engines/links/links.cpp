#include "engines/links/links.h"

#include <cassert>

namespace gw::floors {
namespace {

/// The start, or else the first end of the path that is not the chosen one, or else a cell of the loop.
Node firstOfWalk(const Links& links, Deadline& deadline) {
    const FloorGraph& graph = links.graph();
    if (graph.problem().ends.start) {
        return graph.nodeOf(*graph.problem().ends.start);
    }
    for (const Node node : graph.nodes()) {
        deadline.tick();
        if (links.missing(node) > 0) {
            return node;
        }
    }
    return graph.nodes().front();
}

}  // namespace

Walk Links::walk(Deadline& deadline) const {
    assert(isComplete());
    const Node first = firstOfWalk(*this, deadline);
    Walk result(graph_->cellOf(first));
    Node last = first;
    follow(first, deadline, [&](Node node) {
        if (node != first) {
            result.go(FloorGraph::sideTowards(last, node));
        }
        last = node;
    });
    if (graph_->problem().ends.loop) {
        result.go(FloorGraph::sideTowards(last, first));
    }
    assert(result.visitCount() == graph_->cellCount());
    return result;
}

std::vector<Walk> Links::strands(Deadline& deadline) const {
    std::vector<Walk> walks;
    forEachStrand(deadline, [&](std::span<const Node> strand) {
        Walk& walk = walks.emplace_back(graph_->cellOf(strand.front()));
        for (const Node node : strand) {
            walk.goTo(graph_->cellOf(node));
        }
        if (links_[strand.front()].count() == 2) {
            walk.goTo(walk.start());
        }
    });
    return walks;
}

}  // namespace gw::floors
