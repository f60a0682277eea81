#include "engines/improve/contest.h"

#include <algorithm>
#include <cmath>

namespace gw::floors {
namespace {

constexpr Count stepsACell = 10'000;
constexpr Count mostSteps = 16'000'000;
constexpr Count longestStint = 1'000'000;
constexpr Count plainStepsToAPricedOne = 4;

/// At a place of a route that comes round to its start.
int turnsAt(const Route& route, std::size_t at) {
    const Node from = at > 0 ? route[at - 1] : route.back();
    const Node to = at + 1 < route.size() ? route[at + 1] : route.front();
    return quarterTurnsAt(from, route[at], to);
}

/// A loop's start is no turn, so it begins on the sharpest that it may.
void startOnSharpestTurn(Route& loop, bool mayLeaveCell) {
    std::size_t sharpest = 0;
    for (std::size_t at = 1; at < loop.size(); ++at) {
        if ((mayLeaveCell || loop[at] == loop.front()) && turnsAt(loop, at) > turnsAt(loop, sharpest)) {
            sharpest = at;
        }
    }
    std::ranges::rotate(loop, loop.begin() + static_cast<std::ptrdiff_t>(sharpest));
}

}  // namespace

Contest::Contest(const FloorGraph& graph, Rules rules, Deadline& deadline)
    : graph_(graph),
      rules_(std::move(rules)),
      deadline_(deadline),
      firstRound_(std::min(graph.cellCount() * stepsACell, mostSteps) / 85 /
                  (rules_.turnPrice > 0 ? plainStepsToAPricedOne : 1)),
      nextRound_(firstRound_) {}

void Contest::offer(Route route) {
    const Ends& ends = graph_.problem().ends;
    if (ends.loop) {
        startOnSharpestTurn(route, !ends.start);
    }
    Rank rank;
    for (std::size_t at = 0; at < route.size(); ++at) {
        rank.first += Tour::priceOf(route[at], graph_, rules_.aim, rules_.wanted) * movePrice;
        rank.second += at > 0 && (ends.loop || at + 1 < route.size()) ? turnsAt(route, at) : 0;
    }
    rank.first += rank.second * rules_.turnPrice;
    if (best_.empty() || rank < rank_) {
        best_ = std::move(route);
        rank_ = rank;
        rules_.onBetter(best_);
    }
}

void Contest::playUpTo(double effort) {
    budget_ = std::llround(effort / warmUp * static_cast<double>(firstRound_));
    for (; mayGoOn() && (cost() > lowestCost || (caresForFreeTurns() && !isSettled_)); nextRound_ *= 4) {
        const Count finish = spent_ + nextRound_;
        const Rank before = rank_;
        playRound(nextRound_);
        spent_ = std::max(spent_, finish);
        // Once the cost is met, only turns are left to work on, until a round of some length saves none.
        isSettled_ = rank_ == before && nextRound_ >= graph_.cellCount() * Count{400};
    }
}

void Contest::playRound(Count steps) {
    const Count cells = graph_.cellCount();
    if (cost() > lowestCost) {
        rules_.prepare(steps);
    }
    Tours tours;
    tours.push_back(tourOf(best_));
    const bool isPriced = rules_.turnPrice > 0;
    const Count share = steps / (isPriced ? 3 : 4);
    const Count stepsACellToJudgeBy = isPriced ? 80 : 60;
    // A second entrant follows the lanes of the linear program.
    const Count fewest = isPriced && Relaxation::takes(graph_) ? 2 : 1;
    const Count entrants = std::clamp<Count>(share / (cells * stepsACellToJudgeBy), fewest, 256);
    for (Count entrant = 0; entrant < entrants && mayGoOn() && cost() > lowestCost; ++entrant) {
        if (entrant > 0) {
            tours.push_back(tourOf(rules_.firstRoute(variants_++)));
        }
        improve(*tours.back(), share / entrants);
        keepBest(tours, 4);
    }
    for (const auto& tour : tours) {
        improve(*tour, share / std::ssize(tours));
    }
    keepBest(tours, 1);
    improve(*tours.front(), share);
    if (caresForFreeTurns()) {
        straighten(*tours.front(), share);
    }
}

std::unique_ptr<Tour> Contest::tourOf(const Route& route) {
    deadline_.check();
    return std::make_unique<Tour>(graph_, route, rules_.aim, ++seeds_, rules_.wanted);
}

/// Where turns cost, the stints cool from a third of a move with a turn. One that the clock cuts counts for
/// nothing.
void Contest::improve(Tour& tour, Count steps) {
    const Count cells = graph_.cellCount();
    const Count stints = std::max(steps / std::min(cells * 100, longestStint),
                                  std::clamp<Count>(steps / cells, 1, rules_.turnPrice > 0 ? 5 : 1));
    for (Count left = stints - 1; left >= 0 && mayGoOn() && cost() > lowestCost; --left) {
        if (rules_.turnPrice > 0) {
            const Tariff tariff = Tariff::of(rules_.turnPrice);
            tour.anneal(steps / stints, tariff,
                        static_cast<int>((tariff.move + tariff.turn) * left / (3 * stints)), deadline_);
        } else {
            tour.improve(steps / stints, deadline_);
        }
        deadline_.check();
        spent_ += steps / stints;
        sinceStraightened_ += steps / stints;
        const bool mayWin = rules_.turnPrice > 0 || tour.score().cost * movePrice < cost();
        if (mayWin && caresForFreeTurns() && nextRound_ > 64 * firstRound_) {
            // Worms that save moves bend the walk, and the round's end is far off.
            straighten(tour, sinceStraightened_);
        } else if (mayWin) {
            offer(tour.route());
        }
    }
}

void Contest::straighten(Tour& tour, Count steps) {
    sinceStraightened_ = 0;
    for (steps = std::min(steps, graph_.cellCount() * Count{1'000}); steps > 0 && mayGoOn();
         steps -= longestStint) {
        tour.straighten(std::min(steps, longestStint), deadline_);
        deadline_.check();
        spent_ += std::min(steps, longestStint);
        offer(tour.route());
    }
}

void Contest::keepBest(Tours& tours, std::size_t count) const {
    std::ranges::stable_sort(tours, {}, [this](const auto& tour) {
        return (tour->score().cost * movePrice) + (tour->score().turns * rules_.turnPrice);
    });
    tours.resize(std::min(count, tours.size()));
}

}  // namespace gw::floors
