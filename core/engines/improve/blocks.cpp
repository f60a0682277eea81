#include "engines/improve/blocks.h"

#include <algorithm>

#include "engines/links/matching.h"
#include "engines/links/square_flips.h"

namespace gw::floors {
namespace {

void layLinks(Block& block, const FloorGraph& whole, std::vector<Moves>& links, Deadline& deadline) {
    std::vector<Node> nodes = block.inner;
    nodes.push_back(block.door);
    const Cropped part = cropped(whole, nodes);
    const FloorGraph graph(part.problem, deadline);
    Links within = sweepingLinks(graph, deadline);
    matchAllThatFit(within, deadline);
    straighten(within, deadline);
    for (const Node node : nodes) {
        const Node own = graph.nodeOf(part.inward(whole.cellOf(node)));
        block.lacks.of(colourOf(node)) += within.missing(own);
        for (const Direction side : within.of(own)) {
            links[node].toggle(side);
        }
    }
}

ColourCounts endColours(Node a, Node b) {
    ColourCounts ends;
    ++ends.of(colourOf(a));
    ++ends.of(colourOf(b));
    return ends;
}

Chain chainBetween(Node start, Node end, const BlockTree& tree, GainOf gainOf) {
    Chain chain{0, start, end};
    for (Node at = end; const Block& block : tree.blocks) {
        if (std::ranges::find(block.inner, at) != block.inner.end()) {
            chain.gain += gainOf(block, endColours(block.door, at));
            at = block.door;
        }
    }
    return chain;
}

}  // namespace

// Along a walk, the steps between first visits are links, and the rest are jumps that each repeat a cell. A
// path's own moves are links too. Either way, every lacking link but those of the two ends is half a jump, or
// half a cell left out. Light and dark cells lose links together, and each colour's lacks must pair up.
Count Block::excess(ColourCounts ends) const {
    Count more = std::max({Count{0}, ends.light - lacks.light, ends.dark - lacks.dark});
    more += (lacks.light + more - ends.light) % 2;
    return ((lacks.total() - ends.total()) / 2) + more;
}

BlockTree blockTreeOf(const FloorGraph& graph, Node root, Deadline& deadline) {
    BlockTree tree{blocksFrom(root, graph, deadline), deadline.array<Moves>(graph.size())};
    for (Block& block : tree.blocks) {
        if (block.size() == 2) {
            block.lacks = {1, 1};
        } else {
            layLinks(block, graph, tree.links, deadline);
        }
    }
    return tree;
}

Chain bestChain(const BlockTree& tree, const FloorGraph& graph, GainOf gainOf) {
    const std::vector<Node>& chosen = graph.chosenEnds();
    if (chosen.size() == 2) {
        return chainBetween(chosen[0], chosen[1], tree, gainOf);
    }

    // By node, the best chain from it away from the root.
    std::vector<Chain> below(graph.size());
    for (const Node node : graph.nodes()) {
        below[node] = {0, node, node};
    }
    Chain anywhere = below[graph.nodes().front()];
    // An end on a cell that lacks a link spoils none.
    const auto rank = [&](const Chain& chain) {
        return std::pair(chain.gain, -tree.links[chain.end].count());
    };
    const auto consider = [&](Chain& best, const Chain& chain) {
        best = rank(chain) > rank(best) ? chain : best;
    };

    for (const Block& block : tree.blocks) {
        Chain down = {0, block.door, block.door};
        std::array<std::optional<Chain>, 2> bestOfColour;
        for (const Node node : block.inner) {
            const Chain& on = below[node];
            consider(down, {gainOf(block, endColours(block.door, node)) + on.gain, block.door, on.end});
            for (const std::optional<Chain>& other : bestOfColour) {
                if (other) {
                    consider(anywhere, {other->gain + gainOf(block, endColours(other->start, node)) + on.gain,
                                        other->end, on.end});
                }
            }
            std::optional<Chain>& best = bestOfColour[node % 2];
            consider(best ? *best : best.emplace(on), on);
        }
        consider(anywhere, {below[block.door].gain + down.gain, below[block.door].end, down.end});
        consider(below[block.door], down);
    }
    return chosen.empty() ? anywhere : below[chosen.front()];
}

Cropped cropped(const FloorGraph& graph, std::span<const Node> nodes) {
    std::vector<Cell> cells;
    cells.reserve(nodes.size());
    CellRect bounds = CellRect::of(graph.cellOf(nodes.front()));
    for (const Node node : nodes) {
        bounds = bounds.united(CellRect::of(cells.emplace_back(graph.cellOf(node))));
    }
    return {{graph.problem().terrain.cropped(bounds, cells)}, {bounds.top, bounds.left}};
}

std::vector<Block> blocksFrom(Node root, const FloorGraph& graph, Deadline& deadline) {
    auto order = deadline.array<int>(graph.size());
    std::vector<Block> blocks;
    graph.forEachBlock(root, order, deadline, [&](Node door, std::span<const Node> inner, int) {
        blocks.push_back({door, {inner.begin(), inner.end()}});
    });
    return blocks;
}

Walk Cropped::outward(const Walk& walk) const {
    Walk shifted(outward(walk.start()));
    for (const Run& run : walk.runs()) {
        shifted.go(run.direction, run.length);
    }
    return shifted;
}

}  // namespace gw::floors
