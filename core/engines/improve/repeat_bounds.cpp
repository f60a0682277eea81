#include "engines/improve/repeat_bounds.h"

#include <algorithm>
#include <vector>

#include "algo/union_find.h"
#include "engines/links/matching.h"

namespace gw::floors {
namespace {

/// Aisles have two cells or more, each with two neighbours. The other cells join into *places*. Costs are in
/// quarters of a move, of which a way gives two to each of its cells.
class Aisles {
public:
    Aisles(const FloorGraph& graph, Deadline& deadline)
        : graph_(graph), deadline_(deadline), places_(graph.size()) {
        const auto isNarrow = [&](Node node) { return graph.openSides(node).count() == 2; };
        std::vector<bool> inAisle(graph.size());
        for (const Node node : graph.nodes()) {
            deadline.tick();
            inAisle[node] = isNarrow(node) && std::ranges::any_of(graph.openSides(node), [&](Direction side) {
                                return isNarrow(graph.beside(node, side));
                            });
        }
        // A junction is a place of one cell, which pays for all its ways.
        const auto isJunction = [&](Node node) {
            return graph.openSides(node).count() > 2 &&
                   std::ranges::all_of(graph.openSides(node),
                                       [&](Direction side) { return inAisle[graph.beside(node, side)]; });
        };
        for (const Node node : graph.nodes()) {
            deadline.tick();
            cost_ += isJunction(node) ? 2 * (graph.openSides(node).count() - 2) : 0;
            for (const Direction side : inAisle[node] ? Moves() : graph.openSides(node)) {
                Node end = graph.beside(node, side);
                int length = 0;
                for (Direction heading = side; inAisle[end]; end = graph.beside(end, heading), ++length) {
                    Moves ahead = graph.openSides(end);
                    ahead.toggle(opposite(heading));
                    heading = *ahead.begin();
                }
                if (length == 0) {
                    places_.join(node, end);
                } else if (node < end) {
                    aisles_.push_back(
                        {{node, end},
                         (4 * (length - 2)) + (isJunction(node) ? 2 : 0) + (isJunction(end) ? 2 : 0)});
                }
            }
        }
    }

    /// Moats grow round each group of places with an odd number of aisles, and groups join where moats meet.
    /// A walk crosses each moat by an aisle that it does not pass just once, unless one of its ends is
    /// inside.
    Count leastRepeats() {
        const bool isOpen = !graph_.problem().ends.loop;
        std::vector<Node> ends;
        std::vector<bool> isOdd(graph_.size());
        for (Aisle& aisle : aisles_) {
            for (Node& end : aisle.ends) {
                end = ends.emplace_back(places_.rootOf(end));
                isOdd[end].flip();
            }
        }
        std::ranges::sort(ends);
        ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
        std::vector<int> depth(graph_.size());
        int deepest = 0;
        Count best = 0;
        for (Count work = 20'000'000, moats = 1; work > 0 && moats > 0; work -= std::ssize(aisles_)) {
            deadline_.check();
            for (const Aisle& aisle : aisles_) {
                const auto [a, b] = aisle.ends;
                const bool joinsOdd = isOdd[places_.rootOf(a)] != isOdd[places_.rootOf(b)];
                if (depth[a] + depth[b] >= aisle.extra && places_.join(a, b)) {
                    isOdd[places_.rootOf(a)] = joinsOdd;
                }
            }
            moats = 0;
            for (const Node place : ends) {
                if (const Node group = places_.rootOf(place); isOdd[group]) {
                    deepest = std::max(deepest, ++depth[place]);
                    moats += group == place ? 1 : 0;
                }
            }
            cost_ += moats;
            // An end also saves up to a move and a half where it lies. The first cell is a visit without a
            // move.
            best = std::max(best, isOpen ? cost_ - (2 * (deepest + Count{6})) + 4 : cost_);
        }
        return (best + 3) / 4;
    }

private:
    struct Aisle {
        std::array<Node, 2> ends;
        int extra;  ///< for not passing it just once. It is even, so two moats never overlap.
    };

    const FloorGraph& graph_;
    Deadline& deadline_;
    algo::UnionFind places_;
    std::vector<Aisle> aisles_;
    Count cost_ = 0;  // beyond one move for each cell
};

}  // namespace

Count repeatsByMatching(const FloorGraph& graph, Deadline& deadline) {
    if (graph.cellCount() == 2) {
        return 0;
    }
    Links links = sweepingLinks(graph, deadline);
    matchAllThatFit(links, deadline);
    Count halves = 0;
    for (const Node node : graph.nodes()) {
        halves += links.of(node).count();
    }
    return graph.cellCount() - (graph.problem().ends.loop ? 0 : 1) - (halves / 2);
}

Count repeatsByAisles(const FloorGraph& graph, Deadline& deadline) {
    return Aisles(graph, deadline).leastRepeats();
}

}  // namespace gw::floors
