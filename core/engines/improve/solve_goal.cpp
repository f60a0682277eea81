#include "engines/improve/solve_goal.h"

#include <algorithm>

#include "engines/improve/best_on_part.h"
#include "engines/improve/contest.h"

namespace gw {
namespace {

using namespace floors;

using Part = std::vector<Node>;

/// A walk stays in one part of the floor. This picks the parts that could hold the best, and solves each
/// alone.
class GoalSolver {
public:
    GoalSolver(const Problem& floor, const SolveOptions& options)
        : problem_(floor),

          options_(options),
          clock_(options),
          patient_({SolveOptions::forEver, options.progress}),
          graph_(floor, patient_) {}

    Answer run() {
        findRooms();
        if (problem_.ends.end && roomOf_[graph_.nodeOf(*problem_.ends.end)] != 1) {
            return Proof{{{.kind = ReasonKind::Disconnected,
                           .pivots = {*problem_.ends.start},
                           .parts = {outsideRoomOf(*problem_.ends.start)}}}};
        }
        parts_ = candidates();
        if (parts_.empty()) {
            return Proof{
                {{.kind = ReasonKind::Cut,
                  .pivots = problem_.ends.start ? std::vector{*problem_.ends.start} : std::vector<Cell>()}}};
        }
        constexpr std::size_t mostParts = 12;
        try {
            for (; next_ < std::min(parts_.size(), mostParts) && (!best_ || mayBeBeaten(parts_[next_]));
                 ++next_) {
                solvePart(parts_[next_]);
            }
        } catch (const OutOfTime&) {
            if (!best_) {
                throw;
            }
        }
        return outcome();
    }

private:
    Count visitsOf(const Walk& walk) const {
        return problem_.ends.anyFree() ? walk.moveCount() + 1 : walk.visitCount();
    }
    Rank rankOf(const Walk& walk) const {
        const Count turns = quarterTurnsOf(walk);
        return {((problem_.mayRepeat() ? movePrice : -movePrice) * visitsOf(walk)) +
                    (turns * turnPriceOf(problem_.task)),
                turns};
    }
    bool mayBeBeaten(const Part& part) const {
        return (problem_.mayRepeat() ? movePrice : -movePrice) * std::ssize(part) < rank_.first;
    }

    void findRooms() {
        roomOf_.resize(graph_.size());
        for (const Node seed :
             problem_.ends.start ? std::vector{graph_.nodeOf(*problem_.ends.start)} : graph_.nodes()) {
            if (roomOf_[seed] != 0) {
                continue;
            }
            Part& room = rooms_.emplace_back(1, seed);
            roomOf_[seed] = static_cast<int>(rooms_.size());
            for (std::size_t at = 0; at < room.size(); ++at) {
                patient_.tick();
                for (const Direction side : graph_.openSides(room[at])) {
                    if (const Node next = graph_.beside(room[at], side); roomOf_[next] == 0) {
                        roomOf_[next] = roomOf_[seed];
                        room.push_back(next);
                    }
                }
            }
        }
    }

    /// The largest first.
    std::vector<Part> candidates() {
        std::vector<Part> parts =
            problem_.ends.loop && !problem_.mayRepeat() ? blocksWithLoops() : std::move(rooms_);
        std::ranges::stable_sort(parts, std::greater(), &Part::size);
        if (problem_.mayRepeat()) {
            std::erase_if(
                parts, [largest = parts.front().size()](const Part& part) { return part.size() < largest; });
        } else if (problem_.ends.start && problem_.ends.start == problem_.ends.end) {
            parts.front().resize(1);
        }
        return parts;
    }

    /// A loop that enters no cell twice stays in one block.
    std::vector<Part> blocksWithLoops() {
        std::vector<Part> parts;
        for (const Part& room : rooms_) {
            if (room.size() < 4) {
                continue;
            }
            const Cropped own = cropped(graph_, room);
            const FloorGraph graph(own.problem, patient_);
            const Node root = graph.nodeOf(own.inward(graph_.cellOf(room.front())));
            for (Block& block : blocksFrom(root, graph, patient_)) {
                if (block.size() > 2 && (!problem_.ends.start || block.door == root)) {
                    block.inner.push_back(block.door);
                    for (Node& node : block.inner) {
                        node = graph_.nodeOf(own.outward(graph.cellOf(node)));
                    }
                    parts.push_back(std::move(block.inner));
                }
            }
        }
        return parts;
    }

    void solvePart(const Part& nodes) {
        if (best_) {
            clock_.check();
        }
        Cropped part = cropped(graph_, nodes);
        Problem& problem = part.problem;
        problem.task = problem_.task;
        problem.ends.loop =
            problem_.ends.loop || (problem_.ends.start && problem_.ends.start == problem_.ends.end);
        problem.ends.start =
            problem_.ends.start ? std::optional(part.inward(*problem_.ends.start)) : std::nullopt;
        problem.ends.end = problem_.ends.end && !problem.ends.loop
                               ? std::optional(part.inward(*problem_.ends.end))
                               : std::nullopt;

        const auto take = [&](const Walk& walk, Bound bound) {
            bounds_.resize(next_ + 1);
            bounds_.back() = bound;
            if (const Rank rank = rankOf(walk); !best_ || rank < rank_) {
                best_ = part.outward(walk);
                rank_ = rank;
            }
            if (options_.onBetter) {
                options_.onBetter(outcome());
            }
        };
        if (nodes.size() == 1) {
            take(Walk({1, 1}), {1});
        } else {
            improveOnPart(problem, {effortOf(problem_.task), clock_, patient_, take});
        }
    }

    Area outsideRoomOf(Cell cell) const {
        Deadline never({SolveOptions::forEver});
        return graph_.areaWhere(
            [&, room = roomOf_[graph_.nodeOf(cell)]](Node node) { return roomOf_[node] != room; }, never);
    }

    Answer outcome() const {
        // Of the parts that were not tried, only the size is known.
        Bound bound =
            bounds_.size() < parts_.size() ? Bound{std::ssize(parts_[bounds_.size()])} : bounds_.front();
        for (const Bound other : bounds_) {
            bound = {problem_.mayRepeat() ? std::min(bound.visits, other.visits)
                                          : std::max(bound.visits, other.visits),
                     std::min(bound.waste, other.waste)};
        }
        Found found{*best_};
        const Count visits = visitsOf(*best_);
        if (problem_.mayRepeat()) {
            // Coming back to a chosen end is a repeat, though it is solved as a loop.
            const Count cells = std::ssize(parts_.front());
            const Count home = problem_.ends.end && best_->isLoop() ? 1 : 0;
            found.merit = {cells, visits + home - cells, bound.visits + home - cells,
                           rank_.second * turnPriceOf(problem_.task),
                           bound.waste > 0 ? bound.waste + (home * movePrice) : 0};
        } else {
            found.merit = {visits, graph_.cellCount() - visits, graph_.cellCount() - bound.visits};
        }
        found.unreachable = outsideRoomOf(best_->start());
        return found;
    }

    const Problem& problem_;

    const SolveOptions& options_;
    Deadline clock_;
    Deadline patient_;
    FloorGraph graph_;
    std::vector<int> roomOf_;  // from 1
    std::vector<Part> rooms_;
    std::vector<Part> parts_;
    std::size_t next_ = 0;
    std::optional<Walk> best_;
    Rank rank_;
    std::vector<Bound> bounds_;  // by part
};

Answer solveFromStart(const Problem& floor, const SolveOptions& options) {
    try {
        return GoalSolver(floor, options).run();
    } catch (const OutOfTime&) {
        return {};
    }
}

Answer readBackwards(Answer answer) {
    if (Found* found = answer.found()) {
        found->walk = found->walk.reversed();
    }
    return answer;
}

}  // namespace

Answer solveGoal(const Problem& floor, const SolveOptions& options) {
    if (floor.ends.start || !floor.ends.end) {
        return solveFromStart(floor, options);
    }
    Problem turned = floor;
    std::swap(turned.ends.start, turned.ends.end);
    SolveOptions passedOn = options;
    if (options.onBetter) {
        passedOn.onBetter = [&](const Answer& answer) { options.onBetter(readBackwards(answer)); };
    }
    return readBackwards(solveFromStart(turned, passedOn));
}

}  // namespace gw
