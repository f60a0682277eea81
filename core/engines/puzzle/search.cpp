#include "engines/puzzle/search.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "engines/puzzle/onlooker.h"
#include "engines/puzzle/sat_routes.h"
#include "model/random.h"

namespace gw::puzzles {
namespace {

/// Depth first, on one way at a time. It turns to the cells where it has failed before.
class AnswerSearch {
public:
    AnswerSearch(const Sketch& root, Deadline& deadline, const std::function<bool(const Sketch&)>& visit)
        : root_(root),
          deadline_(deadline),
          visit_(visit),
          onlooker_(root.givens()),
          failures_(root.graph().size(), 1),
          furthest_(root) {}

    /// False where it failed more often than it was allowed to before it had an answer.
    bool searchFrom(const Sketch& sketch, Count allowed) {
        for (double& failures : failures_) {
            failures = 1 + (failures / 2);
        }
        failuresLeft_ = allowed;
        furthest_ = sketch;
        keep(0, sketch);
        explore(0);
        return hasAnswer_ || failuresLeft_ > 0;
    }

    /// On a large board most of the last search was sound. This keeps its links, bar those near a cell where
    /// it failed or that it left unfinished, and goes on from there.
    void mend() {
        const floors::FloorGraph& graph = root_.graph();
        const Sketch before = furthest_;
        Node centre = lastFailure_;
        for (bool seeksAnother = random_.chance(50); seeksAnother;
             seeksAnother = before[centre].needs() == 0) {
            centre = graph.nodes()[random_.between(0, graph.cellCount() - 1)];
        }
        const Cell trouble = graph.cellOf(centre);
        int reach = 2;
        while (random_.chance(70)) {
            ++reach;
        }
        Sketch kept = root_;
        for (const Node node : graph.nodes()) {
            for (const Direction direction : before[node].taken) {
                if (!CellRect::of(trouble).grown(reach).contains(graph.cellOf(node)) &&
                    kept[node].open.has(direction)) {
                    kept.take({node, direction});
                }
            }
        }
        searchFrom(kept, 30);
        if (furthest_.links() + random_.between(0, 10) < before.links()) {
            furthest_ = before;
        }
    }

private:
    void keep(std::size_t depth, const Sketch& sketch) {
        if (depth < sketches_.size()) {
            sketches_[depth] = sketch;
        } else {
            sketches_.push_back(sketch);
        }
    }

    bool followsThrough(Sketch& sketch) {
        do {
            sketch.forceRounds();
            if (onlooker_.seesFault(sketch)) {
                lastFailure_ = onlooker_.place();
                ++failures_[lastFailure_];
                return false;
            }
        } while (onlooker_.closeUnusedWays(sketch));
        return true;
    }

    /// A piece's tip with few ways, towards the neighbour that has the fewest.
    Side choose(const Sketch& sketch) {
        Side best;
        double most = 0;
        for (const Node node : sketch.graph().nodes()) {
            const Sketch::Spot& spot = sketch[node];
            const double urgency = spot.open.count() == 0 ? 0
                                                          : failures_[node] * (spot.rank > 0 ? 2 : 1) *
                                                                (spot.needs() == 1 ? 2 : 1) / spot.options();
            if (urgency > most) {
                most = urgency;
                best.node = node;
            }
        }
        int fewest = Givens::anyLength;
        for (const Direction direction : sketch[best.node].open) {
            const Sketch::Spot& next = sketch[sketch.across({best.node, direction})];
            if (const int spare = (4 * (next.options() - next.needs())) + random_.between(0, 4);
                spare < fewest) {
                fewest = spare;
                best.direction = direction;
            }
        }
        return best;
    }

    /// False once the search is to stop.
    bool explore(std::size_t depth) {
        Sketch& sketch = sketches_[depth];
        for (Node chosen = noNode;;) {
            deadline_.check();
            if (!followsThrough(sketch)) {
                ++failures_[chosen];
                return hasAnswer_ || --failuresLeft_ > 0;
            }
            if (sketch.isComplete()) {
                hasAnswer_ = true;
                return visit_(sketch);
            }
            if (sketch.links() > furthest_.links()) {
                furthest_ = sketch;
            }
            const Side side = choose(sketch);
            chosen = side.node;
            keep(depth + 1, sketch);
            sketches_[depth + 1].take(side);
            if (!explore(depth + 1)) {
                return false;
            }
            sketch.close(side);
        }
    }

    const Sketch& root_;
    Deadline& deadline_;
    const std::function<bool(const Sketch&)>& visit_;
    Onlooker onlooker_;
    std::deque<Sketch> sketches_;  ///< by depth
    std::vector<double> failures_;
    Sketch furthest_;  ///< of the last search
    Node lastFailure_ = noNode;
    Random random_{1};
    Count failuresLeft_ = 0;
    bool hasAnswer_ = false;
};

}  // namespace

void forEachAnswer(const Sketch& sketch, Deadline& deadline,
                   const std::function<bool(const Sketch&)>& visit) {
    // One bad early choice can hide every answer, so it starts afresh now and then.
    AnswerSearch search(sketch, deadline, visit);
    for (Count allowed = 100; !search.searchFrom(sketch, allowed);) {
        allowed += allowed / 4;
    }
}

std::optional<Sketch> anAnswerFrom(const Sketch& sketch, Deadline& deadline) {
    std::optional<Sketch> answer;
    const std::function<bool(const Sketch&)> keep = [&](const Sketch& found) {
        answer = found;
        return false;
    };
    // Only the whole search can show that there is none.
    AnswerSearch search(sketch, deadline, keep);
    for (Count allowed = 100; !answer && !search.searchFrom(sketch, allowed); allowed *= 2) {
#ifdef GRIDWALK_HAS_SAT
        // Many routes that must make room for each other are where going depth first does worst.
        if (sketch.givens().lastRank() * 50 > sketch.graph().cellCount() && !sketch.givens().countsMoves &&
            !sketch.graph().problem().ends.anyFree()) {
            const int slack =
                2 * (static_cast<int>(std::bit_width(static_cast<std::uint64_t>(allowed / 100))) % 3);
            answer = answerBySat(sketch, slack, 300 * allowed, deadline);
        }
#endif
        for (Count left = allowed; left > 0 && !answer; --left) {
            search.mend();
        }
    }
    return answer;
}

}  // namespace gw::puzzles
