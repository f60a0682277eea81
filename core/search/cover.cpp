#include "search/cover.h"

#include <cassert>

namespace gw::floors {
namespace {

/// The start, or else the first end of the path that is not the chosen one, or else a cell of the loop.
Node firstOfWalk(const Cover& cover, Deadline& deadline) {
    const FloorGraph& graph = cover.graph();
    if (graph.rules().start) {
        return graph.nodeOf(*graph.rules().start);
    }
    for (const Node node : graph.nodes()) {
        deadline.tick();
        if (cover.missing(node) > 0) {
            return node;
        }
    }
    return graph.nodes().front();
}

}  // namespace

Walk Cover::walk(Deadline& deadline) const {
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
    if (graph_->rules().loop) {
        result.go(FloorGraph::sideTowards(last, first));
    }
    assert(result.visitCount() == graph_->cellCount());
    return result;
}

}  // namespace gw::floors
