#include <algorithm>

#include "engines/improve/first_routes.h"

namespace gw::floors {
namespace {

/// The deepest branch of a depth-first search that hugs the walls, and so leaves little behind it.
Route deepestBranch(const FloorGraph& graph, Node start, unsigned variant, Deadline& deadline) {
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
        const auto ways =
            std::ranges::count_if(straightDirections, [&](Direction side) { return leadsOn(node, side); });
        return ways + (touchesGoal(node) ? 4 : 0);
    };

    Node deepest = start;
    for (Node node = start, depth = 1, record = 0; depth > 0;) {
        deadline.tick();
        if (depth > record && (goal == noNode || touchesGoal(node))) {
            record = depth;
            deepest = node;
        }
        Node next = noNode;
        for (unsigned turn = 0; turn < 4; ++turn) {
            const Direction side = straightDirections[(turn ^ variant) % 4];
            const Node other = graph.beside(node, side);
            next = leadsOn(node, side) && (next == noNode || reluctance(other) < reluctance(next)) ? other
                                                                                                   : next;
        }
        if (next != noNode) {
            parent[next] = node;
        }
        depth += next != noNode ? 1 : -1;
        node = next != noNode ? next : parent[node];
    }

    Route route = problem.ends.end ? Route{goal, deepest} : Route{deepest};
    while (route.back() != start) {
        route.push_back(parent[route.back()]);
    }
    std::ranges::reverse(route);
    return route;
}

/// Pushes each move sideways for as long as the two cells beside it are unused.
Route withDetours(const Route& route, const FloorGraph& graph, Deadline& deadline) {
    std::vector<Node> next(graph.size());
    for (std::size_t at = 0; at < route.size(); ++at) {
        next[route[at]] = route[(at + 1) % route.size()];
    }
    const auto isUnused = [&](Node node, Direction side) {
        return graph.openSides(node).has(side) && next[graph.beside(node, side)] == noNode;
    };
    Route longer;
    for (Node node = route.front(); longer.empty() || node != route.front(); node = next[node]) {
        deadline.tick();
        longer.push_back(node);
        for (const Direction side :
             graph.problem().ends.loop || node != route.back() ? graph.openSides(node) : Moves()) {
            for (Node from = node, to = next[node];
                 isUnused(from, side) && isUnused(to, side) &&
                 graph.areNeighbours(graph.beside(from, side), graph.beside(to, side));) {
                next[graph.beside(to, side)] = to;
                from = next[from] = graph.beside(from, side);
                to = next[from] = graph.beside(to, side);
            }
        }
    }
    return longer;
}

}  // namespace

Route firstPath(const FloorGraph& graph, Node start, unsigned variant, Deadline& deadline) {
    return withDetours(deepestBranch(graph, start, variant, deadline), graph, deadline);
}

}  // namespace gw::floors
