#include "engines/improve/best_on_part.h"

#include "engines/improve/contest.h"
#include "engines/improve/first_routes.h"
#include "engines/improve/small_search.h"
#include "engines/links/solve_floor.h"

namespace gw::floors {
namespace {

Count movesRound(const Block& block) {
    return block.size() + (block.size() == 2 ? 0 : block.excess({}));
}

Count movesSaved(const Block& block, ColourCounts ends) {
    return movesRound(block) - (block.size() - 1 + block.excess(ends));
}

Count cellsAdded(const Block& block, ColourCounts ends) {
    return block.size() - 1 - block.excess(ends);
}

class PartSolver {
public:
    PartSolver(const Problem& problem, const Effort& effort)
        : problem_(problem), effort_(effort), graph_(problem, effort.patient) {
        const Node root = problem.ends.start ? graph_.nodeOf(*problem.ends.start) : graph_.nodes().front();
        tree_ = blockTreeOf(graph_, root, effort.patient, effort.clock);
        chain_ = problem.ends.loop ? Chain{0, root, root}
                                   : bestChain(tree_, graph_, problem.mayRepeat() ? movesSaved : cellsAdded);
        if (problem.mayRepeat()) {
            bound_ = (problem.ends.loop ? 0 : 1) - chain_.gain;
            for (const Block& block : tree_.blocks) {
                bound_ += movesRound(block);
            }
        } else {
            bound_ =
                problem.ends.loop ? graph_.cellCount() - tree_.blocks.front().excess({}) : chain_.gain + 1;
        }
    }

    Bounded run() {
        Route best = firstRoute(0, effort_.patient);
        report(best);
        if (std::optional<Walk> once = walkOnce()) {
            return {std::move(*once), bound_};
        }
        // The rounds take efforts 1, 4, 16 and so on, so going on to the next of these never gives a worse
        // walk.
        const Route first = best;
        for (int done = 0, planned = 1;
             done < effort_.factor && std::ssize(best) != bound_ && !effort_.clock.hasPassed();
             done = std::exchange(planned, 4 * planned)) {
            const double factor = std::min<double>(planned, effort_.factor);
            if (Route route = winnerOf(contestAt(factor), first, effort_.clock);
                problem_.mayRepeat() ? route.size() <= best.size() : route.size() >= best.size()) {
                best = std::move(route);
            }
        }
        try {
            if (std::ssize(best) != bound_ && searchSmallFloor(graph_, best, effort_.clock)) {
                bound_ = std::ssize(best);
            }
        } catch (const OutOfTime&) {
            return {walkOf(best, graph_), bound_};
        }
        return {walkOf(best, graph_), bound_};
    }

private:
    void report(const Route& route) const { effort_.onBetter({walkOf(route, graph_), bound_}); }

    Contest contestAt(double effort) const {
        return {.graph = graph_,
                .aim = problem_.mayRepeat() ? Tour::Aim::FewestMoves : Tour::Aim::FewestChanges,
                .effort = effort,
                .lowestCost = problem_.mayRepeat() ? bound_ : -bound_,
                .firstRoute = [this](unsigned variant) { return firstRoute(variant, effort_.clock); },
                .onBetter = [this](const Route& route) { report(route); }};
    }

    /// Every other variant leaves the free ends to chance.
    Route firstRoute(unsigned variant, Deadline& deadline) const {
        Random random(variant);
        const auto vary = [&](Node node, bool isFixed) {
            return isFixed || variant % 2 == 0 ? node
                                               : graph_.nodes()[random.between(0, graph_.cellCount() - 1)];
        };
        const Node start = vary(chain_.start, problem_.ends.start.has_value());
        if (!problem_.mayRepeat()) {
            return firstPath(graph_, start, variant / 2, deadline);
        }
        return firstCover(graph_, tree_.links, start,
                          problem_.ends.loop ? start : vary(chain_.end, problem_.ends.end.has_value()),
                          deadline);
    }

    /// Where the bound leaves room for a walk over every cell once, the floor solver finds it or raises the
    /// bound.
    std::optional<Walk> walkOnce() {
        if (bound_ != graph_.cellCount() || (problem_.ends.loop && bound_ == 2)) {
            return std::nullopt;
        }
        Answer once = solveFloor(problem_, effort_.clock.remainder(0.9));
        if (once.verdict() == Verdict::Impossible) {
            // The colours of two fixed ends fix whether the number of moves is even.
            bound_ += (problem_.mayRepeat() ? 1 : -1) * (problem_.ends.anyFree() ? 1 : 2);
        }
        return once.found() != nullptr ? std::optional(once.found()->walk) : std::nullopt;
    }

    const Problem& problem_;
    const Effort& effort_;
    FloorGraph graph_;
    BlockTree tree_;
    Chain chain_;
    Count bound_ = 0;
};

}  // namespace

Bounded bestOnPart(const Problem& problem, const Effort& effort) {
    return PartSolver(problem, effort).run();
}

}  // namespace gw::floors
