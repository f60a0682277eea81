#include "engines/improve/repair.h"

#include "engines/improve/contest.h"
#include "engines/improve/first_routes.h"
#include "engines/improve/solve_goal.h"
#include "engines/links/attempt.h"
#include "engines/links/solve_floor.h"
#include "model/walk_index.h"

namespace gw {
namespace {

using namespace floors;

class Mender {
public:
    Mender(const Problem& floor, const SolveOptions& options) : floor_(floor), deadline_(options) {}

    Answer run(Singles wanted) {
        Answer asItIs = answerAfter({});
        if (asItIs.found() != nullptr) {
            return asItIs;
        }
        repair_.areNeeded = asItIs.proof() != nullptr;
        if (floor_.board().cellCount() <= mostCellsToTryAlone) {
            trySingles(wanted);
        }
        if (!repair_.singles.empty()) {
            repair_.fewest = {repair_.singles.front()};
            return repair_;
        }
        searchForASet();
        constexpr Count mostCellsToPair = 200;
        if (floor_.board().cellCount() <= mostCellsToPair &&
            (repair_.fewest.empty() || repair_.fewest.size() > 2)) {
            tryPairs();
        }
        return asItIs_ ? Answer(Found{*asItIs_}) : repair_;
    }

private:
    /// No one floor may take all the time.
    Answer answerAfter(const std::vector<Cell>& changes) const {
        const Problem changed = floor_.with(floor_.terrain.toggled(changes));
        const bool isHopeless =
            changed.terrain.freeColours().total() == 0 || surplusOf(changed).tooMany() > 0;
        return isHopeless ? Proof{} : solveFloor(changed, deadline_.remainder(changes.empty() ? 0.7 : 0.05));
    }

    std::vector<Cell> changeable() const {
        std::vector<Cell> cells = cellsOf(floor_.board().bounds());
        std::erase_if(cells,
                      [this](Cell cell) { return cell == floor_.ends.start || cell == floor_.ends.end; });
        return cells;
    }

    void trySingles(Singles wanted) {
        repair_.triedEach = true;
        for (const Cell cell : changeable()) {
            const bool isOver =
                deadline_.hasPassed() || (wanted == Singles::First && !repair_.singles.empty());
            const Verdict verdict = isOver ? Verdict::Undecided : answerAfter({cell}).verdict();
            repair_.triedEach = repair_.triedEach && verdict != Verdict::Undecided;
            if (verdict == Verdict::Solved) {
                repair_.singles.push_back(cell);
            }
        }
    }

    void tryPairs() {
        const std::vector<Cell> cells = changeable();
        for (auto first = cells.begin(); first != cells.end() && !deadline_.hasPassed(); ++first) {
            for (auto second = cells.begin(); second != first; ++second) {
                if (answerAfter({*second, *first}).verdict() == Verdict::Solved) {
                    repair_.fewest = {*second, *first};
                    return;
                }
            }
        }
    }

    /// Any walk on the open board is a repair: free the blocked cells on it, and block the free cells that
    /// are not.
    void searchForASet() {
        const Answer longest = solveGoal(floor_.with(Longest{0.25}), deadline_.remainder(0.5));
        const Problem open{floor_.terrain.withTiles({}), floor_.ends, {}, Longest()};
        if (longest.walk()) {
            consider(*longest.walk());
        }
        // Walls stay, so with them even the open board may have no walk.
        const Answer amongWalls =
            open.terrain.hasWalls() ? solveGoal(open.with(Longest{0}), deadline_.remainder(0.3)) : Answer();
        if ((floor_.ends.start && floor_.ends.start == floor_.ends.end) ||
            (floor_.ends.loop && floor_.board().isStrip()) ||
            (open.terrain.hasWalls() && amongWalls.found() == nullptr)) {
            return;
        }
        if (const std::optional<Walk> walk = closestWalkOn(open, longest.walk(), amongWalls.walk())) {
            consider(*walk);
        }
    }

    /// The search begins from those of the two walks that there are.
    std::optional<Walk> closestWalkOn(const Problem& open, const Walk* longest, const Walk* amongWalls) {
        std::optional<Walk> closest;
        try {
            const FloorGraph graph(open, deadline_);
            const auto firstRoute = [&](unsigned variant) {
                const Walk* const walk = longest != nullptr && variant % 2 == 0 ? longest : amongWalls;
                return walk != nullptr ? routeOf(*walk, graph) : throughBlocks(graph, variant / 2);
            };
            Contest contest(graph,
                            {.aim = Tour::Aim::FewestChanges,
                             .wanted = floor_.terrain,
                             .firstRoute = firstRoute,
                             .onBetter = [&](const Route& route) { closest = walkOf(route, graph); }},
                            deadline_);
            contest.lowestCost = (1 - floor_.terrain.freeColours().total()) * movePrice;
            contest.offer(firstRoute(0));
            contest.offer(firstRoute(1));
            contest.playUpTo(0.25);
        } catch (const OutOfTime&) {
            return closest;
        }
        return closest;
    }

    Route throughBlocks(const FloorGraph& open, unsigned variant) {
        const Node start = floor_.ends.start ? open.nodeOf(*floor_.ends.start)
                                             : open.nodes()[floor_.ends.end == Cell{1, 1} ? 1 : 0];
        return firstPath(open, start, variant, deadline_, floor_.terrain);
    }

    void consider(const Walk& walk) {
        const WalkIndex index(floor_.board(), walk.between(0, static_cast<Step>(walk.visitCount() - 1)));
        std::vector<Cell> changes = cellsOf(floor_.board().bounds());
        std::erase_if(changes, [&](Cell cell) {
            return floor_.terrain.isFree(cell) == index.stepAt(cell).has_value();
        });
        if (repair_.fewest.empty() || changes.size() < repair_.fewest.size()) {
            repair_.fewest = std::move(changes);
        }
        if (repair_.fewest.empty()) {
            asItIs_ = walk;
        }
    }

    const Problem& floor_;
    Deadline deadline_;
    Changes repair_;
    std::optional<Walk> asItIs_;  // where the search for changes finds that none is needed
};

}  // namespace

std::optional<Problem> repaired(const Problem& floor, const SolveOptions& options) {
    const Answer answer = repairOf(floor.with(Once()), Singles::First, options);
    if (const Changes* const changes = answer.changes()) {
        return changes->fewest.empty() ? std::nullopt
                                       : std::optional(floor.with(floor.terrain.toggled(changes->fewest)));
    }
    return floor;
}

Answer repairOf(const Problem& floor, Singles wanted, const SolveOptions& options) {
    return Mender(floor, options).run(wanted);
}

}  // namespace gw
