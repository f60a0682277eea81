#include "engines/improve/contest.h"

#include <algorithm>
#include <cmath>

#include "engines/improve/crossing.h"

namespace gw::floors {
namespace {

constexpr Count stepsACell = 10'000;
constexpr Count mostSteps = 16'000'000;
constexpr Count longestStint = 1'000'000;
/// Sixteen to raise it, and six in each of its generations, of which it sees eight on average.
constexpr Count stintsToBreedOne = 64;
constexpr Count mostCellsInHerd = 16'000'000;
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
                  (anneals() ? plainStepsToAPricedOne : 1)),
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
    for (; mayGoOn() && (cost() > lowestCost || (straightens() && !isSettled_)); nextRound_ *= 4) {
        const Count finish = spent_ + nextRound_;
        const Rank before = rank_;
        playRound(nextRound_);
        spent_ = std::max(spent_, finish);
        // Once the cost is met, only turns are left to work on, until a round of some length saves none.
        isSettled_ = rank_ == before && nextRound_ >= graph_.cellCount() * Count{400};
    }
}

void Contest::playRound(Count steps) {
    if (cost() > lowestCost) {
        rules_.prepare(steps);
    }
    const Count share = steps / (anneals() ? 3 : 4);
    const Count cells = graph_.cellCount();
    const Count herdSize =
        std::min({3 * share / (cells * stintsToBreedOne), Count{256}, mostCellsInHerd / cells});
    const bool mayBreed = rules_.aim == Tour::Aim::FewestMoves && !anneals() && herdSize >= 4;
    const std::unique_ptr<Tour> winner = mayBreed ? breed(herdSize, share) : race(share);
    if (straightens()) {
        straighten(*winner, share);
    }
}

std::unique_ptr<Tour> Contest::race(Count share) {
    Tours tours;
    tours.push_back(tourOf(best_));
    const Count stepsToJudgeBy = graph_.cellCount() * Count{anneals() ? 80 : 60};
    // A second entrant follows the lanes of the linear program.
    const Count fewest = anneals() && Relaxation::takes(graph_) ? 2 : 1;
    const Count entrants = std::clamp<Count>(share / stepsToJudgeBy, fewest, 256);
    for (Count entrant = 0; entrant < entrants && mayGain(); ++entrant) {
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
    return std::move(tours.front());
}

/// Each cover gets some spots right, and crossing gathers them. The herd keep their free ends, since a good
/// place for one shows only once the rest fits it.
std::unique_ptr<Tour> Contest::breed(Count herdSize, Count share) {
    const Count stint = 3 * share / (herdSize * stintsToBreedOne);
    Random random(++seeds_);
    const auto cross = [&](const Route& cover, const Route& donor, FreeEnds ends) {
        spent_ += graph_.cellCount();
        return crossed(cover, donor, ends, graph_, random, deadline_);
    };
    const auto train = [&](Route& cover, Count steps) {
        const std::unique_ptr<Tour> tour = tourOf(cover);
        tour->improve(steps, deadline_);
        deadline_.check();
        spent_ += steps;
        sinceStraightened_ += steps;
        cover = tour->route();
        // The best so far is the straightest, so it is replaced only where it cannot catch up.
        const Route heir = cross(best_, cover, FreeEnds::MayMove);
        if (const Route& shorter = cover.size() < heir.size() ? cover : heir; shorter.size() < best_.size()) {
            submit(*tourOf(shorter));
        }
    };

    std::vector<Route> herd;
    while (std::ssize(herd) < herdSize && mayGain()) {
        train(herd.emplace_back(rules_.firstRoute(variants_++)), 15 * stint);
    }
    for (; herd.size() > 1; herd.resize(herd.size() * 7 / 8)) {
        for (std::size_t at = 0; at < herd.size() && mayGain(); ++at) {
            for (int mates = 0; mates < 2; ++mates) {
                const int further = random.between(1, static_cast<int>(herd.size()) - 1);
                herd[at] = cross(herd[at], herd[(at + further) % herd.size()], FreeEnds::Stay);
            }
            train(herd[at], 3 * stint);
        }
        std::ranges::stable_sort(herd, {}, &Route::size);
    }
    return tourOf(best_);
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
                                  std::clamp<Count>(steps / cells, 1, anneals() ? 5 : 1));
    for (Count left = stints - 1; left >= 0 && mayGain(); --left) {
        if (anneals()) {
            // Beside a dearer turn the moves would be lost in the heat, so only the cold stint has its price.
            const Tariff tariff =
                Tariff::of(left > 0 ? std::min(rules_.turnPrice, 10 * movePrice) : rules_.turnPrice);
            tour.anneal(steps / stints, tariff,
                        static_cast<int>((tariff.move + tariff.turn) * left / (3 * stints)), deadline_);
        } else {
            tour.improve(steps / stints, deadline_);
        }
        deadline_.check();
        spent_ += steps / stints;
        sinceStraightened_ += steps / stints;
        const Price costOfMoves = cost() - (rank_.second * rules_.turnPrice);
        if (anneals() || tour.score().cost * movePrice < costOfMoves) {
            submit(tour);
        }
    }
}

void Contest::submit(Tour& tour) {
    if (straightens() && nextRound_ > 64 * firstRound_) {
        // Worms that save moves bend the walk, and the round's end is far off.
        straighten(tour, sinceStraightened_);
    } else {
        offer(tour.route());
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
