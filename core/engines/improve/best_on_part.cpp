#include "engines/improve/best_on_part.h"

#include <algorithm>

#include "engines/improve/contest.h"
#include "engines/improve/first_routes.h"
#include "engines/improve/repeat_bounds.h"
#include "engines/improve/small_search.h"
#include "engines/links/matching.h"
#include "engines/links/solve_floor.h"
#include "engines/sweep/sweeps.h"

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
        : problem_(problem),
          effort_(effort),
          graph_(problem, effort.patient),
          turnPrice_(turnPriceOf(problem.task)),
          bound_{graph_.cellCount()},
          contest_(graph_,
                   {.aim = problem.mayRepeat() ? Tour::Aim::FewestMoves : Tour::Aim::FewestChanges,
                    .turnPrice = turnPrice_,
                    .firstRoute = [this](unsigned variant) { return firstRoute(variant, effort_.clock); },
                    .prepare = [this](Count steps) { relax(steps); },
                    .onBetter = [this](const Route&) { report(); }},
                   effort.clock) {}

    void run() {
        // Up to here the counting is quick. On a larger floor, an answer comes first.
        constexpr int mostCellsToWaitFor = 50'000;
        const bool isHasty = graph_.cellCount() > mostCellsToWaitFor;
        const Node root = problem_.ends.start ? graph_.nodeOf(*problem_.ends.start) : graph_.nodes().front();
        if (isHasty) {
            contest_.offer(problem_.mayRepeat() ? hastyCover(graph_, root, effort_.patient)
                                                : firstPath(graph_, root, 0, effort_.patient));
        }
        Deadline& setUp = isHasty ? effort_.clock : effort_.patient;
        countByBlocks(root, setUp);
        contest_.offer(firstRoute(0, setUp));
        if (!isHasty) {
            countOverAll();
        }
        walkOnce();
        sweep();
        if (graph_.cellCount() <= mostCellsToSearch) {
            contest_.playUpTo(Contest::warmUp);
            searchAll();
        }
        contest_.playUpTo(effort_.factor);
        if (isHasty) {
            countOverAll();
        }
    }

private:
    void report() const {
        if (!contest_.best().empty()) {
            effort_.onBetter(walkOf(contest_.best(), graph_), bound_);
        }
    }

    void raiseTo(Bound bound) {
        bound_ = bound;
        contest_.lowestCost = problem_.mayRepeat()
                                  ? std::max(bound.visits * movePrice, costOfNoWaste() + bound.waste)
                                  : -bound.visits * movePrice;
        report();
    }
    Price costOfNoWaste() const { return graph_.cellCount() * movePrice; }
    bool isProven() const { return contest_.cost() <= contest_.lowestCost; }

    void countByBlocks(Node root, Deadline& deadline) {
        tree_ = blockTreeOf(graph_, root, deadline);
        const bool loops = problem_.ends.loop;
        chain_ = loops ? Chain{0, root, root}
                       : bestChain(tree_, graph_, problem_.mayRepeat() ? movesSaved : cellsAdded);
        if (!problem_.mayRepeat()) {
            raiseTo({loops ? graph_.cellCount() - tree_.blocks.front().excess({}) : chain_.gain + 1});
            return;
        }
        Count visits = (loops ? 0 : 1) - chain_.gain;
        for (const Block& block : tree_.blocks) {
            visits += movesRound(block);
        }
        raiseTo({visits});
    }

    void countOverAll() {
        if (problem_.mayRepeat() && !isProven()) {
            const Count repeats =
                std::max(repeatsByMatching(graph_, effort_.clock), repeatsByAisles(graph_, effort_.clock));
            raiseTo({std::max(bound_.visits, graph_.cellCount() + repeats), bound_.waste});
        }
    }

    /// Takes at most half as long as a round of so many steps.
    void relax(Count steps) {
        if (turnPrice_ == 0 || !Relaxation::takes(graph_)) {
            return;
        }
        if (!relaxation_) {
            relaxation_.emplace(graph_, turnPrice_);
        }
        relaxation_->refine(std::min<Count>(8 * steps / graph_.cellCount(), 1'000), effort_.clock);
        // A loop's last move is no waste.
        const Price waste = relaxation_->leastWaste() - (problem_.ends.loop ? movePrice : 0);
        raiseTo({bound_.visits, std::max(bound_.waste, waste)});
    }

    void sweep() {
        if (problem_.mayRepeat() || isProven()) {
            return;
        }
        if (const std::optional<Walk> longest = longestBySweep(problem_, effort_.clock)) {
            contest_.offer(routeOf(*longest, graph_));
            raiseTo({longest->visitCount()});
        }
    }

    void searchAll() {
        if (isProven()) {
            return;
        }
        Route best = contest_.best();
        const bool isBest = searchSmallFloor(graph_, best, contest_.cost(), effort_.clock);
        contest_.offer(best);
        if (isBest) {
            raiseTo(turnPrice_ > 0 ? Bound{bound_.visits, contest_.cost() - costOfNoWaste()}
                                   : Bound{std::ssize(best)});
        }
    }

    /// Most variants leave the free ends to chance. Covers that are to be crossed must differ more, down to
    /// the doors that they take.
    Route firstRoute(unsigned variant, Deadline& deadline) const {
        Random random(variant);
        const bool isCrossed = problem_.mayRepeat() && !Contest::anneals(turnPrice_) && variant > 0;
        const bool keepsEnds = variant % (isCrossed ? 8 : 2) == 0;
        const auto vary = [&](Node node, bool isFixed) {
            return isFixed || keepsEnds ? node : graph_.nodes()[random.between(0, graph_.cellCount() - 1)];
        };
        const Node start = vary(chain_.start, problem_.ends.start.has_value());
        if (!problem_.mayRepeat()) {
            // The order of the rooms is luck, and a path is far cheaper to make than to improve.
            const unsigned tries = variant == 0 ? 1 : 8;
            Route longest;
            for (unsigned more = 0; more < tries; ++more) {
                Route path = firstPath(graph_, start, (tries * variant) + more, deadline);
                if (path.size() > longest.size()) {
                    longest = std::move(path);
                }
            }
            return longest;
        }
        const Node end = problem_.ends.loop ? start : vary(chain_.end, problem_.ends.end.has_value());
        if (isCrossed) {
            return firstCover(graph_, randomLinks(graph_, random, deadline).byNode(), start, end, deadline);
        }
        return firstCover(graph_, relaxation_ ? relaxation_->lanes(variant) : tree_.links, start, end,
                          deadline);
    }

    /// Where the bound leaves room for a walk over every cell once, the floor solver finds it or raises the
    /// bound.
    void walkOnce() {
        if (bound_.visits != graph_.cellCount() || isProven() || 4 * turnPrice_ > movePrice) {
            return;
        }
        const Answer once = solveFloor(problem_, effort_.clock.remainder(0.9));
        if (once.found() != nullptr) {
            contest_.offer(routeOf(once.found()->walk, graph_));
        } else if (once.verdict() == Verdict::Impossible && graph_.cellCount() > 2) {
            // The colours of two fixed ends fix whether the number of moves is even.
            raiseTo(
                {bound_.visits + (Count{problem_.mayRepeat() ? 1 : -1} * (problem_.ends.anyFree() ? 1 : 2))});
        }
    }

    const Problem& problem_;
    const Effort& effort_;
    FloorGraph graph_;
    Price turnPrice_;
    Bound bound_;
    Contest contest_;
    BlockTree tree_;
    Chain chain_;
    std::optional<Relaxation> relaxation_;
};

}  // namespace

void improveOnPart(const Problem& problem, const Effort& effort) {
    PartSolver(problem, effort).run();
}

}  // namespace gw::floors
