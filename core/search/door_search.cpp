#include <algorithm>
#include <cassert>

#include "search/loop_merger.h"
#include "search/matching.h"
#include "search/searches.h"

namespace gw::floors {
namespace {

class DoorSearch {
public:
    DoorSearch(Cover& answer, int effort, Deadline& deadline)
        : answer_(answer),
          graph_(answer.graph()),
          deadline_(deadline),
          tries_((std::int64_t{20'000} << std::min(effort, 40)) / graph_.cellCount()) {}

    /// Each level keeps a cover, so a large floor gets fewer.
    Verdict run() {
        const auto levels = std::min<std::size_t>(60, 30'000'000 / graph_.size());
        return tries_ > 0 ? branch(answer_, static_cast<int>(levels)) : Verdict::Undecided;
    }

private:
    /// Impossible means that no walk agrees with the cover's locks.
    Verdict branch(Cover cover, int levels) {
        Verdict verdict = Verdict::Impossible;
        for (const Exit exit : fewestExits(cover)) {
            if (levels == 0 || --tries_ < 0) {
                return Verdict::Undecided;
            }
            if (Cover trial = cover; force(exit, trial)) {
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
            cover.lock(exit.from, exit.side);
        }
        return verdict;
    }

    std::vector<Exit> fewestExits(const Cover& cover) {
        auto strandOf = deadline_.array<int>(graph_.size());
        int number = 0;
        std::vector<Exit> fewest;
        cover.forEachStrand(deadline_, [&](std::span<const Node> strand) {
            ++number;
            for (const Node node : strand) {
                deadline_.tick();
                strandOf[node] = number;
            }
            std::vector<Exit> exits;
            for (const Node node : strand) {
                deadline_.tick();
                for (const Direction side : cover.addable(node)) {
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

    /// Makes the exit a link for good and completes the cover again. False when that cannot be done.
    bool force(Exit exit, Cover& cover) {
        for (const Node node : {exit.from, graph_.beside(exit.from, exit.side)}) {
            if (cover.missing(node) > 0) {
                continue;
            }
            if (cover.removable(node).count() == 0) {
                return false;
            }
            cover.toggle(node, *cover.removable(node).begin());
        }
        cover.toggle(exit.from, exit.side);
        cover.lock(exit.from, exit.side);
        return matchFarCells(cover, deadline_);
    }

    Cover& answer_;
    const FloorGraph& graph_;
    Deadline& deadline_;
    std::int64_t tries_;
};

}  // namespace

Verdict searchDoors(Cover& cover, int effort, Deadline& deadline) {
    assert(cover.isComplete());
    return DoorSearch(cover, effort, deadline).run();
}

}  // namespace gw::floors
