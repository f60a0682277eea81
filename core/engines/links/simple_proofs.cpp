#include <algorithm>
#include <vector>

#include "engines/links/proofs.h"

namespace gw::floors {
namespace {

Node cellOfLargestRoom(const FloorGraph& graph, Deadline& deadline) {
    auto seen = deadline.array<std::uint8_t>(graph.size());
    Node best = noNode;
    int bestSize = 0;
    for (const Node node : graph.nodes()) {
        deadline.tick();
        const int size = seen[node] == 0 ? graph.flood(node, 1, seen, deadline) : 0;
        if (size > bestSize) {
            best = node;
            bestSize = size;
        }
    }
    return best;
}

ColourCounts neededColours(const FloorGraph& graph) {
    const ColourCounts present = graph.colours();
    const std::vector<Node>& ends = graph.chosenEnds();
    if (graph.freeEndCount() > 0) {
        const Colour plenty = present.light >= present.dark ? Colour::Light : Colour::Dark;
        return alternating(ends.empty() ? plenty : colourOf(ends.front()), present.total());
    }
    const Count lightEnds = std::ranges::count(ends, Colour::Light, [](Node end) { return colourOf(end); });
    const Count moreLight = ends.empty() ? 0 : lightEnds - 1;
    const Count light = std::max(present.light, present.dark + moreLight);
    return {light, light - moreLight};
}

}  // namespace

std::optional<Reason> disconnectedProof(const FloorGraph& graph, Deadline& deadline) {
    const std::optional<Cell> given =
        graph.problem().ends.start ? graph.problem().ends.start : graph.problem().ends.end;
    Node anchor = given ? graph.nodeOf(*given) : graph.nodes().front();
    auto reached = deadline.array<std::uint8_t>(graph.size());
    const int count = graph.flood(anchor, 1, reached, deadline);
    if (count == graph.cellCount()) {
        return std::nullopt;
    }
    if (!given && 2 * count < graph.cellCount()) {
        anchor = cellOfLargestRoom(graph, deadline);
        reached = deadline.array<std::uint8_t>(graph.size());
        graph.flood(anchor, 1, reached, deadline);
    }
    Reason reason{.kind = ReasonKind::Disconnected, .pivots = {graph.cellOf(anchor)}};
    reason.parts.push_back(graph.areaWhere([&](Node node) { return reached[node] == 0; }, deadline));
    return reason;
}

std::optional<Reason> colourProof(const FloorGraph& graph, Deadline& /*deadline*/) {
    const ColourCounts needed = neededColours(graph);
    if (needed == graph.colours()) {
        return std::nullopt;
    }
    return Reason{.kind = ReasonKind::Colour, .needed = needed, .present = graph.colours()};
}

std::optional<Reason> deadEndsProof(const FloorGraph& graph, Deadline& deadline) {
    Reason reason{.kind = ReasonKind::DeadEnds};
    for (const Node node : graph.nodes()) {
        deadline.tick();
        if (graph.openSides(node).count() < graph.demand(node)) {
            reason.pivots.push_back(graph.cellOf(node));
            if (std::ssize(reason.pivots) > graph.freeEndCount()) {
                return reason;
            }
        }
    }
    return std::nullopt;
}

}  // namespace gw::floors
