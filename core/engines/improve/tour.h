#pragma once

#include <span>
#include <vector>

#include "engines/floor_graph.h"
#include "engines/improve/relaxation.h"
#include "engines/improve/rope.h"
#include "engines/improve/way_home.h"
#include "model/random.h"
#include "model/walk.h"

namespace gw::floors {

/// The cells of a walk in order. A loop does not name its first cell again.
using Route = std::vector<Node>;

Walk walkOf(const Route& route, const FloorGraph& graph);
Route routeOf(const Walk& walk, const FloorGraph& graph);

constexpr int quarterTurnsAt(Node from, Node at, Node to) {
    return from == to ? 2 : (at - from != to - at ? 1 : 0);
}

/// A walk that is improved by local search.
///
/// A *worm* cuts it at one place and moves the loose end about until it meets the other again. The end can
/// step on, step back, or join a cell beside it, which frees a new end and costs nothing:
///
///     a > b > c         a > b   c
///             v   becomes   v   ^
///         e < d             e > d
///
/// So a fault can travel far to meet one that cancels it. A worm that comes to nothing is taken back. An open
/// walk is closed through one more knot, outside the floor, which is beside every cell unless that end is
/// chosen.
class Tour {
public:
    /// What a visit costs, and which visits the walk may gain or lose.
    enum class Aim : std::uint8_t {
        FewestMoves,    ///< each costs 1, and every cell keeps one
        FewestChanges,  ///< a cell has one at most, which gains 1 or, on a cell to be avoided, costs 1
    };

    /// The cost of the visits comes first, and the quarter turns only break a tie, unless a Tariff prices
    /// them.
    struct Score {
        Count cost = 0;
        Count turns = 0;
        friend auto operator<=>(const Score&, const Score&) = default;
    };

    /// The cells that `wanted`, of the same size, has blocked are to be avoided.
    Tour(const FloorGraph& graph, const Route& route, Aim aim, std::uint64_t seed,
         const std::optional<Terrain>& wanted = std::nullopt);

    /// Of one visit.
    static int priceOf(Node node, const FloorGraph& graph, Aim aim, const std::optional<Terrain>& wanted) {
        return aim == Aim::FewestChanges && (!wanted || wanted->isFree(graph.cellOf(node))) ? -1 : 1;
    }

    Score score() const { return score_; }
    /// O(cells).
    Route route() const;

    // Each makes about `steps` steps of worms, and stops early once the deadline has passed.

    /// Works at the cells that cost.
    void improve(Count steps, const Deadline& deadline);
    /// Keeps whatever costs no more.
    void mix(Count steps, const Deadline& deadline);
    /// Works at the turns.
    void straighten(Count steps, const Deadline& deadline);
    /// Works at a cover's moves and turns together. It also keeps worms that lose, the more rarely the more
    /// they lose beyond `heat`.
    void anneal(Count steps, const Tariff& tariff, int heat, const Deadline& deadline);

private:
    enum class Change : std::uint8_t { Added, Dropped, Reversed, Swapped };
    struct Visit {
        Node node = noNode;  ///< noNode outside the floor
        Knot sameCell = noKnot;
    };
    struct Limits {
        Score worst;  ///< of what is kept
        int steps = 0;
        int fewestSteps = 0;        ///< before it may close with no gain
        int slack = 0;              ///< how far the cost may rise on the way
        bool usesBothEnds = false;  ///< by turns, and they head for each other once it is ahead
    };

    template <typename NextWorm>
    void work(Count steps, const Deadline& deadline, const NextWorm& nextWorm) {
        stepsLeft_ = steps;
        for (int worms = 0; --stepsLeft_ > 0 && (worms % 64 != 0 || !deadline.hasPassed()); ++worms) {
            nextWorm();
        }
    }
    bool isFault(Node node) const;
    void noteFault(Node node);
    Knot knotNear(Node node, unsigned hops);
    void worm(Knot cut, const Limits& limits);
    void step(Count highestCost, bool headsHome);
    Knot homewardOf(std::span<const Knot> joins);
    void swapEnds();
    void takeBack();
    void goHome(Count mostVisits);
    bool keepIfClosed(const Limits& limits);
    bool open(Knot cut);
    void pricedWorm(Knot cut, const Tariff& tariff, Count allowed);
    bool pricedStep(const Tariff& tariff, Count most);

    void add(Node node);
    void drop();
    void reverseAfter(Knot knot);

    Node nodeOf(Knot knot) const { return visits_[knot].node; }
    Node head() const { return nodeOf(rope_.last()); }
    bool isPinned(Knot knot) const { return knot == pinned_[0] || knot == pinned_[1]; }
    bool isTied(Knot a, Knot b) const {
        return (isPinned(a) && nodeOf(b) == noNode) || (isPinned(b) && nodeOf(a) == noNode);
    }
    bool mayAdd(Node node) const { return aim_ == Aim::FewestMoves || visitOf_[node] == noKnot; }
    bool mayDrop() const;
    bool isClosed() const;
    /// There is none at an end, or at a loop's chosen start.
    int turnAt(Knot before, Knot knot, Knot next) const {
        const bool isEnd = nodeOf(before) == noNode || nodeOf(knot) == noNode || nodeOf(next) == noNode ||
                           knot == pinned_[0];
        return isEnd ? 0 : quarterTurnsAt(nodeOf(before), nodeOf(knot), nodeOf(next));
    }
    int closingTurns() const;
    /// From 0 to `count` - 1. A linear congruential generator, with Knuth's constants: a worm rolls several
    /// times in each step.
    unsigned roll(unsigned count) {
        dice_ = (dice_ * 6'364'136'223'846'793'005U) + 1'442'695'040'888'963'407U;
        return static_cast<unsigned>(((dice_ >> 32U) * count) >> 32U);
    }

    const FloorGraph& graph_;
    Aim aim_;
    Rope rope_;
    std::vector<Visit> visits_;
    std::vector<Knot> visitOf_;
    std::vector<std::int8_t> price_;
    std::array<Knot, 2> pinned_{-1, -1};
    Knot outside_ = noKnot;
    Score score_;

    std::vector<Node> faults_;
    std::vector<bool> isListed_;
    std::vector<std::pair<Change, int>> journal_;
    WayHome home_;
    Knot lastLeft_ = noKnot;
    Count stepsLeft_ = 0;
    std::uint64_t dice_;
};

}  // namespace gw::floors
