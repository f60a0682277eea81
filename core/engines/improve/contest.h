#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engines/improve/tour.h"

namespace gw::floors {

/// The cost of a route, and then its turns. Less is better.
using Rank = std::pair<Price, Count>;

/// Keeps the best route, and betters it in rounds that grow fourfold. In each, several first routes are
/// improved a little beside the best so far, and the winners get the rest of the steps: no worm moves an end
/// far, or changes the order of many rooms. Where only a cover's moves count, they are crossed with each
/// other.
///
/// The steps are the same whatever the effort and the clock, which only say where they stop. So more of
/// either never gives a worse route.
class Contest {
public:
    struct Rules {
        Tour::Aim aim{};
        Price turnPrice = 0;
        std::optional<Terrain> wanted;  ///< as Tour takes it
        std::function<Route(unsigned variant)> firstRoute;
        /// Is told the steps of each round before it begins.
        std::function<void(Count)> prepare = [](Count) {};
        std::function<void(const Route&)> onBetter;
    };

    Contest(const FloorGraph& graph, Rules rules, Deadline& deadline);

    void offer(Route route);
    const Route& best() const { return best_; }
    Price cost() const { return rank_.first; }

    /// Plays on until this effort is spent in all. Throws OutOfTime.
    void playUpTo(double effort);
    /// The effort of the first round. Four rounds make 1.
    static constexpr double warmUp = 1.0 / 85;
    /// Cheaper turns would be lost in the heat, so the moves come first then, as where turns are free.
    static bool anneals(Price turnPrice) { return 10 * turnPrice > movePrice; }

    Price lowestCost = std::numeric_limits<Price>::min();  ///< nothing can beat it

private:
    using Tours = std::vector<std::unique_ptr<Tour>>;

    void playRound(Count steps);
    // Each of these two takes three shares, and gives the winner.
    std::unique_ptr<Tour> race(Count share);
    std::unique_ptr<Tour> breed(Count herdSize, Count share);
    std::unique_ptr<Tour> tourOf(const Route& route);
    void improve(Tour& tour, Count steps);
    void submit(Tour& tour);
    void straighten(Tour& tour, Count steps);
    void keepBest(Tours& tours, std::size_t count) const;
    bool anneals() const { return anneals(rules_.turnPrice); }
    bool straightens() const { return !anneals() && !rules_.wanted; }
    bool mayGoOn() const { return spent_ < budget_; }
    bool mayGain() const { return mayGoOn() && cost() > lowestCost; }

    const FloorGraph& graph_;
    Rules rules_;
    Deadline& deadline_;
    Route best_;
    Rank rank_;
    Count firstRound_;  // in steps, as are the rest
    Count nextRound_;
    Count budget_ = 0;
    Count spent_ = 0;
    Count sinceStraightened_ = 0;
    bool isSettled_ = false;
    unsigned variants_ = 0;
    unsigned seeds_ = 0;
};

}  // namespace gw::floors
