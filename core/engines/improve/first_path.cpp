#include <algorithm>
#include <limits>

#include "engines/improve/first_routes.h"
#include "model/random.h"

namespace gw::floors {
namespace {

/// By node: whether a visit is a loss.
using Shunned = std::vector<bool>;

/// The deepest branch of a depth-first search that hugs the walls, and so leaves little behind it. It enters
/// a shunned cell only where no other is left.
Route deepestBranch(const FloorGraph& graph, Node start, unsigned variant, const Shunned& shunned,
                    Deadline& deadline) {
    const Problem& problem = graph.problem();
    const Node goal =
        problem.ends.loop ? start : (problem.ends.end ? graph.nodeOf(*problem.ends.end) : noNode);
    const auto touchesGoal = [&](Node node) { return graph.areNeighbours(node, goal); };
    std::vector<Node> parent(graph.size());
    parent[goal] = goal;
    parent[start] = start;
    const auto leadsOn = [&](Node node, Direction side) {
        return graph.openSides(node).has(side) && parent[graph.beside(node, side)] == noNode;
    };
    const auto reluctance = [&](Node node) {
        const auto ways = std::ranges::count_if(straightDirections, [&](Direction side) {
            return leadsOn(node, side) && !shunned[graph.beside(node, side)];
        });
        return shunned[node] ? (ways > 0 ? 8 : 9) : ways + (touchesGoal(node) ? 4 : 0);
    };

    Random random(variant);
    unsigned twist = variant;
    Node deepest = start;
    const auto gainOf = [&](Node node) { return shunned[node] ? -1 : 1; };
    for (Node node = start, depth = 1, record = std::numeric_limits<Node>::min(); node != noNode;) {
        deadline.tick();
        const bool isTooShort = problem.ends.loop && parent[node] == start;
        if (depth > record && (goal == noNode || touchesGoal(node)) && !isTooShort) {
            record = depth;
            deepest = node;
        }
        // The first four variants each keep one order of the sides.
        twist = variant >= 4 && random.chance(3) ? static_cast<unsigned>(random.between(0, 3)) : twist;
        Node next = noNode;
        for (unsigned turn = 0; turn < 4; ++turn) {
            const Direction side = straightDirections[(turn ^ twist) % 4];
            const Node other = graph.beside(node, side);
            next = leadsOn(node, side) && (next == noNode || reluctance(other) < reluctance(next)) ? other
                                                                                                   : next;
        }
        if (next != noNode) {
            parent[next] = std::exchange(node, next);
            depth += gainOf(node);
        } else {
            depth -= gainOf(node);
            node = node == start ? noNode : parent[node];
        }
    }

    Route route = problem.ends.end ? Route{goal, deepest} : Route{deepest};
    while (route.back() != start) {
        route.push_back(parent[route.back()]);
    }
    std::ranges::reverse(route);
    return route;
}

/// Lengthens a route, move by move, with ways through the cells that it does not use.
class Detours {
public:
    Detours(const Route& route, const FloorGraph& graph, const Shunned& shunned)
        : graph_(graph),
          shunned_(shunned),
          next_(graph.size()),
          cameFrom_(graph.size()),
          first_(route.front()),
          last_(graph.problem().ends.loop ? noNode : route.back()) {
        for (std::size_t at = 0; at < route.size(); ++at) {
            next_[route[at]] = route[(at + 1) % route.size()];
        }
    }

    Route run(Deadline& deadline) {
        Route longer;
        for (Node node = first_; longer.empty() || node != first_; node = next_[node]) {
            longer.push_back(node);
            for (bool gains = node != last_; gains; gains = goRound(node)) {
                deadline.tick();
                for (const Direction side : graph_.openSides(node)) {
                    pushSideways(node, side);
                }
            }
        }
        return longer;
    }

private:
    bool isUnused(Node node, Direction side) const {
        const Node other = graph_.beside(node, side);
        return graph_.openSides(node).has(side) && next_[other] == noNode && !shunned_[other];
    }

    void pushSideways(Node from, Direction side) {
        for (Node to = next_[from];
             isUnused(from, side) && isUnused(to, side) &&
             graph_.areNeighbours(graph_.beside(from, side), graph_.beside(to, side));) {
            next_[graph_.beside(to, side)] = to;
            from = next_[from] = graph_.beside(from, side);
            to = next_[from] = graph_.beside(to, side);
        }
    }

    /// Takes the shortest way to one of the route's next few cells that passes more cells than it skips.
    bool goRound(Node from) {
        constexpr std::size_t reach = 200;
        constexpr int mostSkipped = 6;
        bool isFound = false;
        reached_ = {{from, 0}};
        for (std::size_t at = 0; at < std::min(reached_.size(), reach) && !isFound; ++at) {
            const auto [node, passed] = reached_[at];
            Node to = next_[from];
            for (int skipped = 0; skipped < std::min(passed, mostSkipped + 1) && !isFound;
                 ++skipped, to = next_[to]) {
                if (graph_.areNeighbours(node, to)) {
                    takeWay(from, node, to);
                    isFound = true;
                } else if (to == first_ || to == last_) {
                    break;
                }
            }
            for (const Direction side : graph_.openSides(node)) {
                if (const Node other = graph_.beside(node, side);
                    isUnused(node, side) && cameFrom_[other] == noNode) {
                    cameFrom_[other] = node;
                    reached_.emplace_back(other, passed + 1);
                }
            }
        }
        for (const auto& [node, passed] : reached_) {
            cameFrom_[node] = noNode;
        }
        return isFound;
    }

    void takeWay(Node from, Node last, Node to) {
        for (Node skipped = next_[from]; skipped != to;) {
            skipped = std::exchange(next_[skipped], noNode);
        }
        for (Node node = last; to != from; to = std::exchange(node, cameFrom_[node])) {
            next_[node] = to;
        }
    }

    const FloorGraph& graph_;
    const Shunned& shunned_;
    std::vector<Node> next_;
    std::vector<Node> cameFrom_;
    std::vector<std::pair<Node, int>> reached_;  // each with the cells passed
    Node first_;
    Node last_;
};

}  // namespace

Route firstPath(const FloorGraph& graph, Node start, unsigned variant, Deadline& deadline,
                const std::optional<Terrain>& wanted) {
    Shunned shunned(graph.size());
    for (const Node node : graph.nodes()) {
        shunned[node] = Tour::priceOf(node, graph, Tour::Aim::FewestChanges, wanted) > 0;
    }
    return Detours(deepestBranch(graph, start, variant, shunned, deadline), graph, shunned).run(deadline);
}

}  // namespace gw::floors
