#include "engines/puzzle/search.h"

#include <cstddef>
#include <deque>
#include <vector>

#include "engines/puzzle/onlooker.h"
#include "model/random.h"

namespace gw::puzzles {
namespace {

/// Depth first, on one way at a time. It turns to the cells where it has failed before, and until it has an
/// answer it starts afresh now and then, since one bad early choice can hide them all.
class AnswerSearch {
public:
    AnswerSearch(const Sketch& root, Deadline& deadline, const std::function<bool(const Sketch&)>& visit)
        : root_(root),
          deadline_(deadline),
          visit_(visit),
          onlooker_(root.givens()),
          failures_(root.graph().size(), 1) {}

    void run() {
        for (Count allowed = 100; !hasAnswer_ && failuresLeft_ <= 0; allowed += allowed / 4) {
            failuresLeft_ = allowed;
            keep(0, root_);
            explore(0);
            for (double& failures : failures_) {
                failures = 1 + (failures / 2);
            }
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
                ++failures_[onlooker_.place()];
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
            deadline_.tick();
            if (!followsThrough(sketch)) {
                ++failures_[chosen];
                return hasAnswer_ || --failuresLeft_ > 0;
            }
            if (sketch.isComplete()) {
                hasAnswer_ = true;
                return visit_(sketch);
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
    Random random_{1};
    Count failuresLeft_ = 0;
    bool hasAnswer_ = false;
};

}  // namespace

void forEachAnswer(const Sketch& sketch, Deadline& deadline,
                   const std::function<bool(const Sketch&)>& visit) {
    AnswerSearch(sketch, deadline, visit).run();
}

}  // namespace gw::puzzles
