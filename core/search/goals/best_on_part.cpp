#include "search/goals/best_on_part.h"

#include "search/goals/contest.h"
#include "search/goals/first_routes.h"
#include "search/goals/small_search.h"
#include "search/solve_floor.h"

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
    PartSolver(const Rules& rules, const Effort& effort)
        : rules_(rules), effort_(effort), graph_(rules, effort.patient) {
        const Node root = rules.start ? graph_.nodeOf(*rules.start) : graph_.nodes().front();
        tree_ = blockTreeOf(graph_, root, effort.patient, effort.clock);
        chain_ = rules.loop ? Chain{0, root, root}
                            : bestChain(tree_, graph_, rules.mayRepeat ? movesSaved : cellsAdded);
        if (rules.mayRepeat) {
            bound_ = (rules.loop ? 0 : 1) - chain_.gain;
            for (const Block& block : tree_.blocks) {
                bound_ += movesRound(block);
            }
        } else {
            bound_ = rules.loop ? graph_.cellCount() - tree_.blocks.front().excess({}) : chain_.gain + 1;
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
                rules_.mayRepeat ? route.size() <= best.size() : route.size() >= best.size()) {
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
                .aim = rules_.mayRepeat ? Tour::Aim::FewestMoves : Tour::Aim::FewestChanges,
                .effort = effort,
                .lowestCost = rules_.mayRepeat ? bound_ : -bound_,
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
        const Node start = vary(chain_.start, rules_.start.has_value());
        if (!rules_.mayRepeat) {
            return firstPath(graph_, start, variant / 2, deadline);
        }
        return firstCover(graph_, tree_.links, start,
                          rules_.loop ? start : vary(chain_.end, rules_.end.has_value()), deadline);
    }

    /// Where the bound leaves room for a walk over every cell once, the floor solver finds it or raises the
    /// bound.
    std::optional<Walk> walkOnce() {
        if (bound_ != graph_.cellCount() || (rules_.loop && bound_ == 2)) {
            return std::nullopt;
        }
        Outcome once = solveFloor(rules_, effort_.clock.remainder(0.9));
        if (once.verdict == Verdict::Impossible) {
            // The colours of two fixed ends fix whether the number of moves is even.
            bound_ += (rules_.mayRepeat ? 1 : -1) * (rules_.hasFreeEnd() ? 1 : 2);
        }
        return std::move(once.walk);
    }

    const Rules& rules_;
    const Effort& effort_;
    FloorGraph graph_;
    BlockTree tree_;
    Chain chain_;
    Count bound_ = 0;
};

}  // namespace

Bounded bestOnPart(const Rules& rules, const Effort& effort) {
    return PartSolver(rules, effort).run();
}

}  // namespace gw::floors
