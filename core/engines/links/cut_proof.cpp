#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "engines/links/proofs.h"

namespace gw::floors {
namespace {

struct Pocket {
    Node door;
    Node inside;
    int size;
    bool innermost;  ///< holds no other pocket, so all such are disjoint
};

/// The pockets that hold neither `root` nor a chosen end.
std::vector<Pocket> pocketsAwayFrom(Node root, const FloorGraph& graph, Deadline& deadline) {
    auto order = deadline.array<int>(graph.size());
    std::vector<Pocket> pockets;
    graph.forEachBlock(root, order, deadline, [&](Node door, std::span<const Node> inner, int size) {
        const auto isBehind = [&](Node node) { return order[node] >= order[inner.front()]; };
        if (size < graph.cellCount() - 1 && std::ranges::none_of(graph.chosenEnds(), isBehind)) {
            // If it holds any pocket, it holds the one found last.
            pockets.push_back(
                {door, inner.front(), size, pockets.empty() || !isBehind(pockets.back().inside)});
        }
    });
    return pockets;
}

/// A door with `wanted` pockets behind it, if there is one.
Node sharedDoor(const std::vector<Pocket>& pockets, Node root, int wanted, const FloorGraph& graph,
                Deadline& deadline) {
    auto behind = deadline.array<std::uint8_t>(graph.size());
    for (const Pocket& pocket : pockets) {
        deadline.tick();
        // Where no end is chosen, the side with the root is a pocket as well.
        const int rootSide = graph.freeEndCount() == 2 && pocket.door != root ? 1 : 0;
        if (++behind[pocket.door] + rootSide >= wanted) {
            return pocket.door;
        }
    }
    return noNode;
}

Reason reasonOf(const std::vector<Pocket>& pockets, const FloorGraph& graph, Deadline& deadline) {
    constexpr std::uint8_t doorMark = 255;
    Reason reason{.kind = ReasonKind::Cut};
    auto marks = deadline.array<std::uint8_t>(graph.size());
    for (const Pocket& pocket : pockets) {
        if (std::exchange(marks[pocket.door], doorMark) == 0) {
            reason.pivots.push_back(graph.cellOf(pocket.door));
        }
    }
    std::uint8_t mark = 0;
    for (const Pocket& pocket : pockets) {
        graph.flood(pocket.inside, ++mark, marks, deadline);
        reason.parts.push_back(graph.areaWhere([&](Node node) { return marks[node] == mark; }, deadline));
    }
    return reason;
}

/// The parts that `door` cuts off and that hold no chosen end.
std::vector<Pocket> pocketsBehind(Node door, const FloorGraph& graph, Deadline& deadline) {
    auto seen = deadline.array<std::uint8_t>(graph.size());
    seen[door] = 1;
    for (const Node end : graph.chosenEnds()) {
        if (seen[end] == 0) {
            graph.flood(end, 1, seen, deadline);
        }
    }
    std::vector<Pocket> pockets;
    for (const Direction side : graph.openSides(door)) {
        if (const Node next = graph.beside(door, side); seen[next] == 0) {
            pockets.push_back({door, next, graph.flood(next, 1, seen, deadline), true});
        }
    }
    return pockets;
}

}  // namespace

std::optional<Reason> cutProof(const FloorGraph& graph, Deadline& deadline) {
    Node root = graph.chosenEnds().empty() ? graph.nodes().front() : graph.chosenEnds().front();
    std::vector<Pocket> pockets = pocketsAwayFrom(root, graph, deadline);
    if (pockets.empty()) {
        return std::nullopt;
    }
    if (graph.freeEndCount() == 2) {
        // The root may lie in a pocket and hide it. A door lies in no innermost pocket.
        root = pockets.front().door;
        pockets = pocketsAwayFrom(root, graph, deadline);
    }

    const int wanted = graph.freeEndCount() + 1;
    if (const Node door = sharedDoor(pockets, root, wanted, graph, deadline); door != noNode) {
        pockets = pocketsBehind(door, graph, deadline);
    }
    std::erase_if(pockets, [](const Pocket& pocket) { return !pocket.innermost; });
    if (std::ssize(pockets) < wanted) {
        return std::nullopt;
    }
    std::ranges::partial_sort(pockets, pockets.begin() + wanted, {},
                              [](const Pocket& pocket) { return std::pair(pocket.size, pocket.inside); });
    pockets.resize(wanted);
    return reasonOf(pockets, graph, deadline);
}

}  // namespace gw::floors
