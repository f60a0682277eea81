#include <algorithm>
#include <cassert>

#include "engines/links/loop_merger.h"
#include "engines/links/matching.h"
#include "engines/links/searches.h"

namespace gw::floors {
namespace {

class DoorSearch {
public:
    DoorSearch(Links& answer, int effort, Deadline& deadline)
        : answer_(answer),
          graph_(answer.graph()),
          deadline_(deadline),
          tries_((std::int64_t{20'000} << std::min(effort, 40)) / graph_.cellCount()) {}

    /// Each level keeps its links, so a large floor gets fewer.
    Verdict run() {
        const auto levels = std::min<std::size_t>(60, 30'000'000 / graph_.size());
        return tries_ > 0 ? branch(answer_, static_cast<int>(levels)) : Verdict::Undecided;
    }

private:
    /// Impossible means that no walk agrees with the locked links.
    Verdict branch(Links links, int levels) {
        Verdict verdict = Verdict::Impossible;
        for (const Exit exit : fewestExits(links)) {
            if (levels == 0 || --tries_ < 0) {
                return Verdict::Undecided;
            }
            if (Links trial = links; force(exit, trial)) {
                if (mergeStrands(trial, 0, tries_, deadline_)) {
                    answer_ = std::move(trial);
                    return Verdict::Solved;
                }
                const Verdict below = branch(std::move(trial), levels - 1);
                if (below == Verdict::Solved) {
                    return below;
                }
                verdict = below == Verdict::Undecided ? below : verdict;
            }
            links.lock(exit.from, exit.side);
        }
        return verdict;
    }

    std::vector<Exit> fewestExits(const Links& links) {
        auto strandOf = deadline_.array<int>(graph_.size());
        int number = 0;
        std::vector<Exit> fewest;
        links.forEachStrand(deadline_, [&](std::span<const Node> strand) {
            ++number;
            for (const Node node : strand) {
                deadline_.tick();
                strandOf[node] = number;
            }
            std::vector<Exit> exits;
            for (const Node node : strand) {
                deadline_.tick();
                for (const Direction side : links.addable(node)) {
                    if (strandOf[graph_.beside(node, side)] != number) {
                        exits.push_back({node, side});
                    }
                }
            }
            if (number == 1 || exits.size() < fewest.size()) {
                fewest = std::move(exits);
            }
        });
        return fewest;
    }

    /// Makes the exit a link for good and completes the links again. False when that cannot be done.
    bool force(Exit exit, Links& links) {
        for (const Node node : {exit.from, graph_.beside(exit.from, exit.side)}) {
            if (links.missing(node) > 0) {
                continue;
            }
            if (links.removable(node).count() == 0) {
                return false;
            }
            links.toggle(node, *links.removable(node).begin());
        }
        links.toggle(exit.from, exit.side);
        links.lock(exit.from, exit.side);
        return matchFarCells(links, deadline_);
    }

    Links& answer_;
    const FloorGraph& graph_;
    Deadline& deadline_;
    std::int64_t tries_;
};

}  // namespace

Verdict searchDoors(Links& links, int effort, Deadline& deadline) {
    assert(links.isComplete());
    return DoorSearch(links, effort, deadline).run();
}

}  // namespace gw::floors
