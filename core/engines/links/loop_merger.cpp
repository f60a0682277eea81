#include "engines/links/loop_merger.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engines/links/square_flips.h"

namespace gw::floors {
namespace {

using Result = TrailSearch::Result;

/// Keeps a shuffled list shuffled.
template <typename T>
void addAnywhere(std::vector<T>& list, T value, Random& random) {
    list.push_back(value);
    std::swap(list.back(), list[random.between(0, static_cast<int>(list.size()) - 1)]);
}

}  // namespace

LoopMerger::LoopMerger(Links& links, std::uint64_t seed, Deadline& deadline)
    : links_(links), deadline_(deadline), strands_(links, deadline), search_(links, deadline), random_(seed) {
    assert(links.isComplete());
    openLoop();
}

bool LoopMerger::merge(int effort) {
    const int steps = 16 << std::min(effort / 2, 16);
    for (const Node stray : strays()) {
        chase(stray, steps, Move::Near);
    }
    hop(steps);
    // A leap may search the whole floor, so only a few strays get one at a time.
    const bool hasEnds = links_.graph().freeEndCount() > 0;
    int leaps = effort > 0 ? 4 << std::min(effort, 16) : 0;
    while (leaps > 0 && strands_.count() > 1) {
        for (const Node stray : strays()) {
            if (--leaps >= 0) {
                chase(stray, steps, hasEnds && random_.chance(25) ? Move::LeapToEnd : Move::LeapFar);
            }
        }
    }
    return strands_.count() == 1;
}

/// A large floor is sure to have a few tight spots, and every other remedy begins with a pass over all of it.
void LoopMerger::hop(int steps) {
    constexpr int cellsToAHop = 4'096;
    constexpr int mostTries = 16;
    int hops = links_.graph().cellCount() / cellsToAHop;
    for (int idleRounds = 0; idleRounds < 2 && hops > 0 && strands_.count() > 1;) {
        const int before = strands_.count();
        for (const Node stray : strays()) {
            for (int tries = 0; tries < mostTries && hops > 0 && isStray(stray); ++tries, --hops) {
                chase(stray, steps, Move::Hop);
            }
        }
        idleRounds += strands_.count() < before ? 0 : 1;
    }
}

/// With both ends free the strands may all be loops, and ends are too useful to go without.
void LoopMerger::openLoop() {
    const FloorGraph& graph = links_.graph();
    const auto isEnd = [&](Node node) {
        deadline_.tick();
        return links_.missing(node) > 0;
    };
    const Node corner = graph.nodes().front();
    if (graph.freeEndCount() == 2 && links_.removable(corner).count() > 0 &&
        std::ranges::none_of(graph.nodes(), isEnd)) {
        toggle({corner, graph.beside(corner, *links_.removable(corner).begin())});
    }
}

bool LoopMerger::isStray(Node node) {
    return 2 * strands_.lengthAt(node) <= links_.graph().cellCount();
}

/// A cell of each, in random order.
std::vector<Node> LoopMerger::strays() {
    std::vector<Node> cells;
    for (const std::vector<Node>& strand : strayStrands(links_, deadline_)) {
        addAnywhere(cells, strand[random_.between(0, static_cast<int>(strand.size()) - 1)], random_);
    }
    return cells;
}

/// Works on the strand at `seed`, and on whatever strays that makes, until they are gone or `steps` moves
/// have gained nothing.
void LoopMerger::chase(Node seed, int steps, Move opening) {
    int fewest = strands_.count();
    std::vector<Trail> sinceFewest;
    std::vector<Node> touched{seed};
    while (steps > 0 && !touched.empty()) {
        if (!isStray(touched.back())) {
            touched.pop_back();
            continue;
        }
        const int before = strands_.count();
        const std::vector<Exit> exits = exitsNear(touched.back());
        std::optional<Trail> move = opening == Move::Near ? std::nullopt : leap(exits, opening);
        if (move) {
            opening = Move::Near;
            steps += static_cast<int>(move->size());
        } else {
            move = bestNearMove(exits);
        }
        if (move) {
            toggle(*move);
            touched.insert(touched.end(), move->begin(), move->end());
            sinceFewest.push_back(std::move(*move));
        }
        steps -= strands_.count() < before ? 0 : 1;
        if (strands_.count() <= fewest) {
            fewest = strands_.count();
            sinceFewest.clear();
        }
    }
    for (; !sinceFewest.empty(); sinceFewest.pop_back()) {
        toggle(sinceFewest.back());
    }
}

/// The first trail that gains; else one that loses nothing, or now and then a little.
std::optional<Trail> LoopMerger::bestNearMove(std::span<const Exit> exits) {
    const int before = strands_.count();
    const int allowed = before + (random_.chance(20) ? random_.between(1, 3) : 0);
    std::optional<Trail> fallback;
    for (const Exit exit : exits) {
        if (findTrail(exit, Move::Near) != Result::Found) {
            continue;
        }
        toggle(found_);
        const int after = strands_.count();
        toggle(found_);
        if (after < before) {
            return found_;
        }
        if (after <= allowed && !fallback) {
            fallback = found_;
        }
    }
    return fallback;
}

std::optional<Trail> LoopMerger::leap(std::span<const Exit> exits, Move move) {
    for (const Exit exit : exits) {
        if (move == Move::LeapToEnd || findTrail(exit, Move::Near) == Result::TooFar) {
            return findTrail(exit, move) == Result::Found ? std::optional(found_) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// Some of the strand's exits, in random order, each seen from one of its two sides.
std::vector<Exit> LoopMerger::exitsNear(Node stray) {
    constexpr std::size_t mostSeen = 64;
    constexpr std::size_t mostTried = 16;
    const FloorGraph& graph = links_.graph();
    std::vector<Exit> exits;
    const auto collect = [&](Node node) {
        for (const Direction side : links_.addable(node)) {
            if (const Node across = graph.beside(node, side); !strands_.together(node, across)) {
                addAnywhere(exits, random_.chance(50) ? Exit{node, side} : Exit{across, opposite(side)},
                            random_);
            }
        }
    };
    collect(stray);
    for (const Direction side : links_.of(stray)) {
        Node previous = stray;
        Node node = graph.beside(stray, side);
        while (node != noNode && node != stray && exits.size() < mostSeen) {
            deadline_.tick();
            collect(node);
            const Node next = links_.after(previous, node);
            previous = node;
            node = next;
        }
        if (node == stray) {
            break;
        }
    }
    exits.resize(std::min(exits.size(), mostTried));
    return exits;
}

/// Taking the exit gives its first cell a link too many. The trail either comes back to take one away, or
/// runs into a free end, and the cell that loses the link becomes that end.
Result LoopMerger::findTrail(Exit exit, Move move) {
    constexpr std::size_t nearby = 128;
    const FloorGraph& graph = links_.graph();
    const bool toEnd = move == Move::LeapToEnd;
    const std::size_t reach =
        move == Move::Near ? nearby : (move == Move::Hop ? nearby * nearby : graph.size());
    Node first = noNode;
    Node second = noNode;
    for (const Direction side : links_.removable(exit.from)) {
        second = std::exchange(first, graph.beside(exit.from, side));
    }
    const Node newEnd = second != noNode && random_.chance(50) ? second : first;
    const bool mayMoveEnd = links_.of(newEnd).count() == 2;
    if (toEnd && (!mayMoveEnd || graph.freeEnds().of(colourOf(newEnd)) == 0)) {
        return Result::Closed;
    }
    const auto closes = [&](Node node) { return !toEnd && (node == first || node == second); };
    Moves way;
    way.toggle(exit.side);
    const auto result = search_.find(exit.from, way, reach, random_.between(0, 3), [&](Node node) {
        return closes(node) || (mayMoveEnd && links_.missing(node) > 0);
    });
    if (result == Result::Found) {
        const Trail& trail = search_.trail();
        found_ = {closes(trail.back()) ? trail.back() : newEnd};
        found_.insert(found_.end(), trail.begin(), trail.end());
    }
    return result;
}

void LoopMerger::toggle(const Trail& trail) {
    // Links go before others come, so that no cell ever has three.
    added_.clear();
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const Node a = trail[index - 1];
        const Node b = trail[index];
        if (links_.linked(a, b)) {
            strands_.cut(a, b);
        } else {
            added_.emplace_back(a, b);
        }
        links_.toggle(a, b);
    }
    for (const auto& [a, b] : added_) {
        strands_.join(a, b);
    }
}

bool mergeStrands(Links& links, int effort, std::uint64_t seed, Deadline& deadline) {
    return flipSquares(links, deadline) == 1 || LoopMerger(links, seed, deadline).merge(effort);
}

std::vector<std::vector<Node>> strayStrands(const Links& links, Deadline& deadline) {
    std::vector<std::vector<Node>> strands;
    bool skippedLongest = false;
    links.forEachStrand(deadline, [&](std::span<const Node> strand) {
        if (2 * std::ssize(strand) > links.graph().cellCount()) {
            skippedLongest = true;
        } else {
            strands.emplace_back(strand.begin(), strand.end());
        }
    });
    std::ranges::sort(strands, {}, [](const std::vector<Node>& strand) {
        return std::pair(strand.size(), strand.front());
    });
    if (!skippedLongest) {
        strands.pop_back();
    }
    return strands;
}

}  // namespace gw::floors
