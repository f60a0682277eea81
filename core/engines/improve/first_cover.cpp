#include <algorithm>

#include "algo/union_find.h"
#include "engines/improve/first_routes.h"
#include "engines/improve/way_home.h"

namespace gw::floors {
namespace {

/// The ways that a walk takes once, and those that it takes twice. They form a walk once they are connected
/// and every cell but the ends has an even number.
class Ways {
public:
    Ways(const FloorGraph& graph, std::vector<Moves> links, Deadline& deadline)
        : graph_(graph), deadline_(deadline), once_(std::move(links)), twice_(graph.size()) {}

    void makeEven(Node start, Node end) {
        std::vector<Node> odd;
        for (const Node node : graph_.nodes()) {
            if ((once_[node].count() + (node == start ? 1 : 0) + (node == end ? 1 : 0)) % 2 == 1) {
                odd.push_back(node);
            }
        }
        for (algo::UnionFind linked = strands(); !odd.empty();) {
            pairNeighbours(odd, linked);
        }
    }

    /// A square flip joins two strands for nothing. Any other join is a way there and back.
    void connect() {
        algo::UnionFind joined = strands();
        for (const bool mayBend : {false, true}) {
            forEachWay([&](Node node, Direction across) { flipIfItJoins(node, across, mayBend, joined); });
        }
        forEachWay([&](Node node, Direction side) {
            if (joined.join(node, graph_.beside(node, side))) {
                toggle(twice_, node, side);
            }
        });
    }

    /// By Hierholzer's method, straight on wherever it can. It uses the ways up.
    Route follow(Node start) {
        Route route;
        for (Route path{start}; !path.empty();) {
            deadline_.tick();
            const Node node = path.back();
            if (once_[node].count() + twice_[node].count() == 0) {
                route.push_back(node);
                path.pop_back();
                continue;
            }
            Direction side = *(twice_[node].count() > 0 ? twice_ : once_)[node].begin();
            if (path.size() > 1) {
                const Direction ahead = FloorGraph::sideTowards(path[path.size() - 2], node);
                side = once_[node].has(ahead) || twice_[node].has(ahead) ? ahead : side;
            }
            if (twice_[node].has(side)) {
                toggle(twice_, node, side);
            }
            toggle(once_, node, side);
            path.push_back(graph_.beside(node, side));
        }
        std::ranges::reverse(route);
        return route;
    }

private:
    void toggle(std::vector<Moves>& ways, Node node, Direction side) const {
        ways[node].toggle(side);
        ways[graph_.beside(node, side)].toggle(opposite(side));
    }

    /// Where turns cost, a lane is rather taken twice than broken up.
    void addOrTakeAway(Node node, Direction side) {
        if (keepsLanes_ && (once_[node].has(side) || twice_[node].has(side))) {
            toggle(twice_, node, side);
        }
        toggle(once_, node, side);
    }

    template <typename Visitor>
    void forEachWay(const Visitor& visit) {
        for (const Node node : graph_.nodes()) {
            deadline_.tick();
            for (const Direction side : {Direction::Right, Direction::Down}) {
                if (graph_.openSides(node).has(side)) {
                    visit(node, side);
                }
            }
        }
    }

    /// Spreads out from all the odd cells at once. Of those that meet, the nearest are paired first, and the
    /// way between them is toggled. To pair the two ends of one strand is to close it, and it may take two
    /// more moves to open.
    void pairNeighbours(std::vector<Node>& odd, algo::UnionFind& strands) {
        struct Meeting {
            int moves;
            Node node;
            Direction side;
        };
        std::vector<Node> source(graph_.size());
        std::vector<int> distance(graph_.size());
        std::vector<Direction> back(graph_.size());
        std::vector<Meeting> meetings;
        std::vector<Node> reached = odd;
        for (const Node node : odd) {
            source[node] = node;
        }
        for (std::size_t at = 0; at < reached.size(); ++at) {
            deadline_.tick();
            const Node node = reached[at];
            for (const Direction side : graph_.openSides(node)) {
                const Node next = graph_.beside(node, side);
                if (source[next] == noNode) {
                    source[next] = source[node];
                    distance[next] = distance[node] + 1;
                    back[next] = opposite(side);
                    reached.push_back(next);
                } else if (source[next] != source[node] && distance[next] <= distance[node]) {
                    meetings.push_back({distance[node] + distance[next] +
                                            (strands.together(source[node], source[next]) ? 2 : 0),
                                        node, side});
                }
            }
        }
        std::ranges::stable_sort(meetings, {}, &Meeting::moves);
        std::vector<bool> isPaired(graph_.size());
        for (const auto& [moves, node, side] : meetings) {
            const Node next = graph_.beside(node, side);
            if (!isPaired[source[node]] && !isPaired[source[next]]) {
                isPaired[source[node]] = isPaired[source[next]] = true;
                addOrTakeAway(node, side);
                for (Node on : {node, next}) {
                    for (; distance[on] > 0; on = graph_.beside(on, back[on])) {
                        addOrTakeAway(on, back[on]);
                    }
                }
            }
        }
        std::erase_if(odd, [&](Node node) { return isPaired[node]; });
    }

    algo::UnionFind strands() {
        algo::UnionFind joined(graph_.size());
        forEachWay([&](Node node, Direction side) {
            if (once_[node].has(side) || twice_[node].has(side)) {
                joined.join(node, graph_.beside(node, side));
            }
        });
        return joined;
    }

    void flipIfItJoins(Node node, Direction across, bool mayBend, algo::UnionFind& joined) {
        const Direction along = across == Direction::Right ? Direction::Down : Direction::Right;
        const Node other = graph_.beside(node, across);
        const Node ahead = graph_.beside(node, along);
        if (!once_[node].has(along) || !once_[other].has(along) || !graph_.openSides(ahead).has(across)) {
            return;
        }
        const auto isStraight = [&](Node corner) { return once_[corner].isStraight(); };
        const std::array corners{node, other, ahead, graph_.beside(other, along)};
        if ((mayBend || std::ranges::count_if(corners, isStraight) <= 2) && joined.join(node, other)) {
            toggle(once_, node, along);
            toggle(once_, other, along);
            toggle(once_, node, across);
            toggle(once_, ahead, across);
        }
    }

    const FloorGraph& graph_;
    Deadline& deadline_;
    std::vector<Moves> once_;
    std::vector<Moves> twice_;
    bool keepsLanes_ = turnCostOf(graph_.problem().task) > 0;
};

}  // namespace

// A depth-first search that hugs the walls. From a dead end it goes back along its branch, and
// cuts each corner that it meets.
Route hastyCover(const FloorGraph& graph, Node start, Deadline& deadline) {
    auto depthOf = deadline.array<int>(graph.size());  // from 1
    Route route{start};
    Route branch{start};
    depthOf[start] = 1;
    // The highest of the cells beside the route's last that is not above `goal`.
    const auto backTowards = [&](Node goal) {
        Node highest = route.back();
        for (const Direction side : graph.openSides(route.back())) {
            const Node other = graph.beside(route.back(), side);
            highest = depthOf[other] >= depthOf[goal] && depthOf[other] < depthOf[highest] ? other : highest;
        }
        return highest;
    };
    const auto waysOn = [&](Node node) {
        return static_cast<int>(std::ranges::count_if(
            graph.openSides(node), [&](Direction side) { return depthOf[graph.beside(node, side)] == 0; }));
    };
    while (!branch.empty()) {
        deadline.tick();
        const Node node = branch.back();
        Node next = noNode;
        for (int fewest = 4; const Direction side : graph.openSides(node)) {
            if (const Node other = graph.beside(node, side); depthOf[other] == 0) {
                const int ways = waysOn(other);
                next = ways <= fewest ? other : next;
                fewest = std::min(fewest, ways);
            }
        }
        if (next == noNode) {
            branch.pop_back();
            continue;
        }
        while (route.back() != node) {
            route.push_back(backTowards(node));
        }
        route.push_back(next);
        branch.push_back(next);
        depthOf[next] = depthOf[node] + 1;
    }
    if (const Ends& ends = graph.problem().ends; ends.loop || ends.end) {
        const Node end = ends.end ? graph.nodeOf(*ends.end) : start;
        WayHome home(graph);
        for (home.moveTo(end); route.back() != end && home.isWithin(graph.cellCount(), route.back());) {
            route.push_back(home.nextFrom(route.back()));
        }
        route.resize(route.size() - (ends.loop ? 1 : 0));
    }
    return route;
}

Route firstCover(const FloorGraph& graph, std::vector<Moves> links, Node start, Node end,
                 Deadline& deadline) {
    Ways ways(graph, std::move(links), deadline);
    ways.makeEven(start, end);
    ways.connect();
    Route route = ways.follow(start);
    if (graph.problem().ends.loop) {
        route.pop_back();
    }
    return route;
}

}  // namespace gw::floors
