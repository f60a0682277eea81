#include "engines/improve/tour.h"
#include "engines/sweep/frontier.h"
#include "engines/sweep/sweeps.h"
#include "engines/sweep/walks.h"

namespace gw {
namespace {

using namespace floors;

Answer chosenFrom(ChosenFrom walks, Walk walk) {
    return Found{.walk = std::move(walk), .chosenFrom = walks};
}

Walk afterWorms(void (Tour::*worms)(Count, const Deadline&), Count steps, const Problem& problem,
                const Walk& walk, std::uint64_t seed, Deadline& deadline) {
    const FloorGraph graph(problem, deadline);
    Tour tour(graph, routeOf(walk, graph), Tour::Aim::FewestMoves, seed);
    (tour.*worms)(steps, deadline);
    return walkOf(tour.route(), graph);
}

}  // namespace

Answer randomWalk(const Problem& problem, const Walk& walk, std::uint64_t seed, const SolveOptions& options) {
    if (walk.moveCount() == 0) {
        return chosenFrom(ChosenFrom::AllWalks, walk);
    }
    Deadline deadline(options);
    try {
        // On a wider board the sweep is tried only for as long as it is quick.
        const bool isNarrow = std::min(problem.board().rows, problem.board().columns) <= 8;
        if (std::optional<Walk> drawn =
                drawBySweep(problem, seed, isNarrow ? Frontier::mostStatesKept : 5'000'000, deadline)) {
            return chosenFrom(ChosenFrom::AllWalks, std::move(*drawn));
        }
        const Count steps = std::min<Count>(walk.visitCount() * 2'000, 7'000'000);
        return chosenFrom(ChosenFrom::WalksMet,
                          afterWorms(&Tour::mix, steps, problem, walk, Random(seed).nextSeed(), deadline));
    } catch (const OutOfTime&) {
        return Found{walk};
    }
}

Answer straightWalk(const Problem& problem, const Walk& walk, const SolveOptions& options) {
    if (walk.runCount() <= 1) {
        return chosenFrom(ChosenFrom::AllWalks, walk);
    }
    Deadline deadline(options);
    try {
        if (std::optional<Walk> best = straightestBySweep(problem, Frontier::mostStatesKept, deadline)) {
            return chosenFrom(ChosenFrom::AllWalks, best->runCount() < walk.runCount() ? *best : walk);
        }
        if (problem.board().cellCount() > mostCellsToRestyle) {
            return Found{walk};
        }
        const Walk found =
            afterWorms(&Tour::straighten, std::min<Count>(walk.visitCount() * 2'000, 8'000'000), problem,
                       walk, 1, deadline);
        return chosenFrom(ChosenFrom::WalksMet, found.runCount() < walk.runCount() ? found : walk);
    } catch (const OutOfTime&) {
        return Found{walk};
    }
}

}  // namespace gw
