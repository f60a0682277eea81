#include <algorithm>
#include <deque>
#include <span>
#include <vector>

#include "engines/links/proofs.h"

namespace gw::floors {
namespace {

/// The links that a floor cannot do without, found one cell at a time.
class ForcedLinks {
public:
    enum class Finding : std::uint8_t { Nothing, Links, End, Contradiction };

    /// With `foreseesRings`, a way that would close a ring too early counts as closed.
    ForcedLinks(const FloorGraph& graph, bool foreseesRings, Deadline& deadline)
        : graph_(graph),
          foreseesRings_(foreseesRings),
          cells_(deadline.array<State>(graph.size())),
          freeEnds_(graph.freeEnds()) {}

    void clear() {
        for (const Node node : std::exchange(touched_, {})) {
            cells_[node] = {};
        }
        freeEnds_ = graph_.freeEnds();
    }

    /// The sides that are linked, or may yet be.
    Moves waysOf(Node node) const {
        Moves ways = cells_[node].links;
        for (const Direction side : graph_.openSides(node).without(ways)) {
            const Node next = graph_.beside(node, side);
            if (!isFull(node) && !isFull(next) && !(foreseesRings_ && closesEarlyRing(node, next))) {
                ways.toggle(side);
            }
        }
        return ways;
    }

    /// Links the cell if it has no choice.
    Finding look(Node node) {
        const Moves ways = waysOf(node);
        const bool mayEnd = !isEnd(node) && freeEnds_.of(colourOf(node)) > 0;
        const int needed = mayEnd || isEnd(node) ? 1 : 2;
        if (ways.count() < needed) {
            ending_ = ForcedChain::Ending::Starved;
            return Finding::Contradiction;
        }
        if (ways.count() > needed || isFull(node)) {
            return Finding::Nothing;
        }
        if (mayEnd) {
            touch(node).isEnd = true;
            --freeEnds_.of(colourOf(node));
        }
        lastTips_ = {node, otherTip(node)};
        for (const Direction side : ways.without(cells_[node].links)) {
            const bool ring = closesEarlyRing(node, graph_.beside(node, side));
            link(node, side);
            if (ring) {
                ending_ = ForcedChain::Ending::Ring;
                return Finding::Contradiction;
            }
        }
        if (isEnd(lastTips_.first) && isEnd(lastTips_.second) &&
            lengthAt(lastTips_.first) < graph_.cellCount()) {
            ending_ = ForcedChain::Ending::EarlyFinish;
            return Finding::Contradiction;
        }
        return mayEnd ? Finding::End : Finding::Links;
    }

    ForcedChain::Ending ending() const { return ending_; }
    /// The two tips of the strand that the last finding made.
    std::pair<Node, Node> lastTips() const { return lastTips_; }

    std::vector<Cell> strandThrough(Node first) const {
        std::vector<Node> nodes{first};
        std::vector<Cell> strand;
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            strand.push_back(graph_.cellOf(nodes[at]));
            for (const Direction side : cells_[nodes[at]].links) {
                // The strand is followed both ways at once, so a cell seen before is one of the last few.
                const std::span recent = std::span(nodes).subspan(at < 2 ? 0 : at - 2);
                if (const Node next = graph_.beside(nodes[at], side);
                    std::ranges::find(recent, next) == recent.end()) {
                    nodes.push_back(next);
                }
            }
        }
        return strand;
    }

private:
    struct State {
        Moves links;
        bool isEnd = false;
        // Kept true only at the tips of a strand with a link.
        Node otherTip = noNode;
        int length = 0;
    };

    State& touch(Node node) {
        touched_.push_back(node);
        return cells_[node];
    }
    bool isEnd(Node node) const { return graph_.isChosenEnd(node) || cells_[node].isEnd; }
    bool isFull(Node node) const { return cells_[node].links.count() == (isEnd(node) ? 1 : 2); }
    Node otherTip(Node tip) const { return cells_[tip].otherTip == noNode ? tip : cells_[tip].otherTip; }
    int lengthAt(Node tip) const { return std::max(cells_[tip].length, 1); }
    bool closesEarlyRing(Node a, Node b) const {
        return otherTip(a) == b && !(graph_.problem().ends.loop && lengthAt(a) == graph_.cellCount());
    }

    void link(Node node, Direction side) {
        const Node next = graph_.beside(node, side);
        const int length = lengthAt(node) + lengthAt(next);
        lastTips_ = {otherTip(node), otherTip(next)};
        touch(node).links.toggle(side);
        touch(next).links.toggle(opposite(side));
        for (const auto& [tip, other] : {lastTips_, std::pair(lastTips_.second, lastTips_.first)}) {
            cells_[tip].otherTip = other;
            cells_[tip].length = length;
        }
    }

    const FloorGraph& graph_;
    bool foreseesRings_;
    std::vector<State> cells_;
    std::vector<Node> touched_;
    ColourCounts freeEnds_;
    std::pair<Node, Node> lastTips_;
    ForcedChain::Ending ending_ = ForcedChain::Ending::Starved;
};

using Finding = ForcedLinks::Finding;

/// Every forced move up to the first contradiction, the plainest first. Empty where there is none.
std::vector<Node> movesToContradiction(ForcedLinks& links, const FloorGraph& graph, Deadline& deadline) {
    std::vector<Node> moves;
    std::deque<Node> waiting(graph.nodes().begin(), graph.nodes().end());
    const auto waitAround = [&](Node node) {
        waiting.push_back(node);
        for (const Direction side : graph.openSides(node)) {
            waiting.push_back(graph.beside(node, side));
        }
    };
    for (; !waiting.empty(); waiting.pop_front()) {
        deadline.tick();
        const Node node = waiting.front();
        const Finding finding = links.look(node);
        if (finding == Finding::Nothing) {
            continue;
        }
        moves.push_back(node);
        if (finding == Finding::Contradiction) {
            return moves;
        }
        if (finding == Finding::End) {
            waiting.insert(waiting.end(), graph.nodes().begin(), graph.nodes().end());
        }
        for (const Direction side : graph.openSides(node)) {
            waitAround(graph.beside(node, side));
        }
        waiting.insert(waiting.end(), {links.lastTips().first, links.lastTips().second});
    }
    return {};
}

/// Those of the moves that are forced without any others, up to a contradiction. Empty where none follows.
std::vector<Node> replayed(std::span<const Node> moves, ForcedLinks& links, Deadline& deadline) {
    links.clear();
    std::vector<Node> forced;
    for (const Node node : moves) {
        deadline.tick();
        const Finding finding = links.look(node);
        if (finding != Finding::Nothing) {
            forced.push_back(node);
        }
        if (finding == Finding::Contradiction) {
            return forced;
        }
    }
    return {};
}

/// Leaves out stretches of the moves, ever shorter, until no single move can go.
std::vector<Node> trimmed(std::vector<Node> moves, ForcedLinks& links, Deadline& deadline) {
    for (std::size_t stretch = moves.size() / 2, before = 0; stretch > 0;
         stretch = stretch == 1 && moves.size() < before ? 1 : stretch / 2) {
        before = moves.size();
        for (std::size_t at = 0; at + stretch < moves.size();) {
            std::vector<Node> fewer = moves;
            const auto first = fewer.begin() + static_cast<std::ptrdiff_t>(at);
            fewer.erase(first, first + static_cast<std::ptrdiff_t>(stretch));
            if (fewer = replayed(fewer, links, deadline); fewer.empty()) {
                at += stretch;
            } else {
                moves = std::move(fewer);
            }
        }
    }
    return moves;
}

/// A contradiction is nearly always local, and trimming takes the square of what it is given.
std::vector<Node> nearbyMoves(const std::vector<Node>& moves, ForcedLinks& links, const FloorGraph& graph,
                              Deadline& deadline) {
    constexpr std::size_t mostMoves = 2'000;
    for (int reach = 4;; reach *= 2) {
        const CellRect near = CellRect::of(graph.cellOf(moves.back())).grown(reach);
        std::vector<Node> some;
        std::ranges::copy_if(moves, std::back_inserter(some),
                             [&](Node node) { return near.contains(graph.cellOf(node)); });
        if (some.size() > mostMoves) {
            return {};
        }
        if (some = replayed(some, links, deadline); !some.empty()) {
            return some;
        }
    }
}

ForcedChain chainOf(std::span<const Node> moves, ForcedLinks& links, const FloorGraph& graph) {
    links.clear();
    ForcedChain chain;
    for (const Node node : moves) {
        ForcedMove& move = chain.moves.emplace_back();
        move.cell = graph.cellOf(node);
        const Moves ways = links.waysOf(node);
        for (const Direction side : graph.openSides(node)) {
            move.ways.push_back(
                {move.cell, moved(move.cell, side), ways.has(side) ? WayStyle::Taken : WayStyle::Closed});
        }
        const bool starves =
            links.look(node) == Finding::Contradiction && links.ending() == ForcedChain::Ending::Starved;
        move.isEnd = !starves && ways.count() < graph.demand(node);
    }
    chain.ending = links.ending();
    if (chain.ending != ForcedChain::Ending::Starved) {
        chain.strand = links.strandThrough(moves.back());
    }
    return chain;
}

}  // namespace

std::optional<ForcedChain> forcedMovesProof(const FloorGraph& graph, Deadline& deadline) {
    for (const bool foreseesRings : {false, true}) {
        ForcedLinks links(graph, foreseesRings, deadline);
        std::vector<Node> moves = movesToContradiction(links, graph, deadline);
        if (!moves.empty()) {
            moves = nearbyMoves(moves, links, graph, deadline);
        }
        if (!moves.empty()) {
            ForcedChain chain = chainOf(trimmed(std::move(moves), links, deadline), links, graph);
            chain.foreseesRings = foreseesRings;
            return chain;
        }
    }
    return std::nullopt;
}

}  // namespace gw::floors
