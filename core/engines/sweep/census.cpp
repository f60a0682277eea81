#include <algorithm>
#include <set>

#include "engines/improve/tour.h"
#include "engines/links/remainder.h"
#include "engines/links/solve_floor.h"
#include "engines/sweep/sweeps.h"
#include "engines/sweep/walks.h"
#include "model/links.h"
#include "model/size_limits.h"

namespace gw {
namespace {

using namespace floors;

/// The same for the same links, in whatever order. So walks with different prints differ.
std::uint64_t printOf(const Route& route, bool isLoop) {
    std::uint64_t print = 0;
    for (std::size_t at = isLoop ? 0 : 1; at < route.size(); ++at) {
        const auto [low, high] = std::minmax(route[at], route[(at + route.size() - 1) % route.size()]);
        const std::uint64_t link = ((static_cast<std::uint64_t>(low) << 32U) + high) * 0x9e37'79b9'7f4a'7c15U;
        print += (link ^ (link >> 29U)) * link;
    }
    return print;
}

/// Counts the different walks that worms come upon, and keeps the first.
Count meetOthers(const Problem& floor, const Walk& walk, Count wanted, Census& census, Deadline& deadline) {
    const FloorGraph graph(floor, deadline);
    Tour tour(graph, routeOf(walk, graph), Tour::Aim::FewestMoves, 1);
    std::set<std::uint64_t> prints{printOf(tour.route(), floor.ends.loop)};
    const Count looks = std::clamp<Count>(4'000'000 / graph.cellCount(), 12, 3'000);
    for (Count look = 0; look < looks && std::ssize(prints) < wanted && !deadline.hasPassed(); ++look) {
        tour.mix(prints.size() == 1 ? Count{2} << std::min<Count>(look / 2, 9) : 200, deadline);
        if (const Route route = tour.route();
            prints.insert(printOf(route, floor.ends.loop)).second && !census.second) {
            census.second = walkOf(route, graph);
        }
    }
    return std::ssize(prints);
}

/// Solved is a walk that begins as this one does, and then takes another way.
Answer branchOff(const Problem& floor, const Walk& walk, Deadline& deadline) {
    Answer result = Proof{};
    for (Step step = walk.moveCount() - 1; step >= (floor.ends.loop ? 1 : 0); --step) {
        for (const Direction side : floor.terrain.movesFrom(walk.cellAt(step))) {
            deadline.check();
            Walk other = walk.between(0, step);
            const Cell next = moved(other.end(), side);
            if (side == walk.directionAfter(step) || !remainderAfter(floor, other).terrain.isFree(next)) {
                continue;
            }
            other.go(side);
            const Answer rest =
                other.isLoop() ? Proof{} : solveFloor(remainderAfter(floor, other), deadline.remainder(0.3));
            if (rest.verdict() == Verdict::Solved) {
                other.append(*rest.walk());
                return Found{other};
            }
            result = rest.verdict() == Verdict::Undecided ? rest : result;
        }
    }
    return result;
}

/// Impossible proves that this walk is the only one.
Answer anotherWalk(Problem floor, Walk walk, Deadline& deadline) {
    bool isSure = true;
    if (floor.ends.loop) {
        // The first free cell has just two ways, so every loop can begin there with this one's move.
        Step first = 0;
        for (Step step = 1; step < walk.moveCount(); ++step) {
            first = walk.cellAt(step) < walk.cellAt(first) ? step : first;
        }
        Walk turned = walk.between(first, walk.moveCount());
        turned.append(walk.between(0, first));
        walk = turned;
    } else if (floor.ends.end && !floor.ends.start) {
        floor.ends.end.reset();
        walk = walk.reversed();
    } else if (!floor.ends.start) {
        // A walk with other ends begins, one way or the other, on a cell that is no end of this one.
        for (Step step = 1; step < walk.moveCount(); ++step) {
            deadline.check();
            floor.ends.start = walk.cellAt(step);
            Answer answer = solveFloor(floor, deadline.remainder(0.3));
            if (answer.verdict() == Verdict::Solved) {
                return answer;
            }
            isSure = isSure && answer.verdict() == Verdict::Impossible;
        }
    }
    floor.ends.start = walk.start();
    const Answer answer = branchOff(floor, walk, deadline);
    return isSure || answer.walk() ? answer : Answer{};
}

void lookForOthers(const Problem& floor, const Walk& walk, Census& census, Deadline& deadline) {
    const Count met = meetOthers(floor, walk, census.isExact ? 2 : 1'000, census, deadline);
    if (!census.isExact) {
        census.count = std::to_string(met);
    }
    if (met == 1) {
        Answer other = anotherWalk(floor, walk, deadline);
        census.second = other.found() != nullptr ? std::optional(other.found()->walk) : std::nullopt;
        census.count = census.second && !census.isExact ? "2" : census.count;
        census.isExact = census.isExact || other.verdict() == Verdict::Impossible;
    }
}

}  // namespace

Census censusOf(const Problem& problem, const Walk& walk, SecondWalk second, const SolveOptions& options) {
    Census census{"1", walk.moveCount() == 0};
    Deadline deadline(options);
    try {
        Deadline sweeping(deadline.remainder(0.8));
        if (std::optional<std::string> count =
                census.isExact ? std::nullopt : countBySweep(problem, sweeping)) {
            census = {std::move(*count), true};
        }
    } catch (const OutOfTime&) {
        census.isExact = false;
    }
    const bool isLargerThanAFloor =
        std::max(problem.board().rows, problem.board().columns) > limits::floorSide;
    if (census.isExact && (census.count == "1" || second == SecondWalk::NotNeeded || isLargerThanAFloor)) {
        return census;
    }
    try {
        lookForOthers(problem, walk, census, deadline);
    } catch (const OutOfTime&) {
        return census;
    }
    if (census.second && second == SecondWalk::Wanted && problem.board().cellCount() <= mostCellsToRestyle) {
        census.differences = changedLinks({&walk, 1}, {&*census.second, 1}, WayStyle::Instead);
    }
    return census;
}

}  // namespace gw
