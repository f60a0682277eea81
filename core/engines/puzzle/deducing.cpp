#include "engines/puzzle/deducing.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <tuple>
#include <vector>

#include "engines/puzzle/onlooker.h"

namespace gw::puzzles {
namespace {

std::vector<Side> openWaysOf(const Sketch& sketch) {
    std::vector<Side> sides;
    for (const Node node : sketch.graph().nodes()) {
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            if (sketch[node].open.has(direction)) {
                sides.push_back({node, direction});
            }
        }
    }
    return sides;
}

/// Tries a way out on a copy.
class Supposer {
public:
    explicit Supposer(const Sketch& sketch) : copy_(sketch), onlooker_(sketch.givens()) {}

    bool fails(const Sketch& sketch, Side side, bool isTaken, int rounds) {
        copy_ = sketch;
        copy_.settle(side, isTaken);
        copy_.forceRounds(rounds);
        return onlooker_.seesFault(copy_);
    }

private:
    Sketch copy_;
    Onlooker onlooker_;
};

Forced forcedAt(const Sketch& sketch, Node node) {
    const Sketch::Spot& spot = sketch[node];
    const bool isCounted = spot.options() == spot.needs();
    Forced forced{.cell = sketch.graph().cellOf(node), .isEnd = spot.isEnd || (isCounted && spot.mayEnd)};
    for (const Direction direction : sketch.forcedWays(node)) {
        forced.ways.push_back(sketch.wayOf({node, direction}, WayStyle::Taken));
        if (!isCounted) {
            const bool isUp = sketch[sketch.across({node, direction})].rank > spot.rank;
            forced.nextNumber =
                sketch.givens().numbers[spot.rank] + (isUp ? spot.distance : -spot.distance - 1);
            return forced;
        }
    }
    forced.barred = barredAt(sketch, node);
    return forced;
}

/// Forces just these cells, in turn.
std::optional<Refutation> follow(Sketch sketch, std::span<const Node> trail, Onlooker& onlooker) {
    Refutation refutation;
    for (const Node node : trail) {
        if (sketch.starved() == noNode) {
            if (Forced forced = forcedAt(sketch, node); sketch.force(node)) {
                refutation.chain.push_back(std::move(forced));
            }
        }
    }
    if (!onlooker.seesFault(sketch)) {
        return std::nullopt;
    }
    refutation.fault = onlooker.fault(sketch);
    return refutation;
}

int movesBetween(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

std::optional<Deduction> nextByCounting(Sketch& sketch, Cell near) {
    std::optional<Forced> best;
    // One that needs no word on a closed way is the easiest to see.
    const auto effort = [&](const Forced& forced) {
        return std::tuple(forced.barred.size(), movesBetween(forced.cell, near));
    };
    for (const Node node : sketch.graph().nodes()) {
        if (sketch.forcedWays(node).count() > 0) {
            Forced forced = forcedAt(sketch, node);
            best = !best || effort(forced) < effort(*best) ? std::move(forced) : best;
        } else if (sketch.force(node)) {
            return nextByCounting(sketch, near);  // it is an end, and there is nothing to draw
        }
    }
    return best ? std::optional(Deduction{Level::Easy, best->ways, best}) : std::nullopt;
}

/// A fault that takes counting is harder to see than one that has a shape.
std::size_t effortToSee(const Refutation& refutation) {
    const Fault& fault = refutation.fault;
    return refutation.chain.size() + (fault.barred.size() / 2) +
           (fault.kind >= Fault::Kind::Colours ? 2 : 0) + (fault.kind == Fault::Kind::Unreached ? 2 : 0);
}

/// Of the ways that fail when supposed: one that lets counting go on, with a short reason.
std::optional<Deduction> nextBySupposing(const Sketch& sketch, int rounds, Cell near, Deadline& deadline) {
    Supposer supposer(sketch);
    std::optional<Deduction> best;
    std::tuple<bool, std::size_t, Count, int> least;
    for (const Side side : openWaysOf(sketch)) {
        deadline.check();
        for (const bool isTaken : {false, true}) {
            if (!supposer.fails(sketch, side, !isTaken, rounds)) {
                continue;
            }
            Sketch wrong = sketch;
            wrong.settle(side, !isTaken);
            std::optional<Refutation> refutation = refutationOf(wrong, rounds);
            Sketch right = sketch;
            right.settle(side, isTaken);
            right.forceRounds();
            const Way way = sketch.wayOf(side, isTaken ? WayStyle::Taken : WayStyle::Closed);
            if (!refutation) {
                continue;
            }
            const std::tuple effort(right.links() == sketch.links(), effortToSee(*refutation),
                                    cellCount(refutation->fault.area) / 8, movesBetween(way.from, near));
            if (!best || effort < least) {
                least = effort;
                best = Deduction{
                    rounds == 0 ? Level::Medium : Level::Hard, {way}, std::nullopt, std::move(refutation)};
            }
        }
    }
    return best;
}

}  // namespace

void deduceAll(Sketch& sketch, Level level, const Sketch& answer, Deadline& deadline) {
    sketch.forceRounds();
    Supposer supposer(sketch);
    for (bool hasSettled = level != Level::Easy; hasSettled;) {
        hasSettled = false;
        deadline.check();
        for (const Side side : openWaysOf(sketch)) {
            const bool isTaken = answer[side.node].taken.has(side.direction);
            if (sketch[side.node].open.has(side.direction) &&
                supposer.fails(sketch, side, !isTaken, level == Level::Hard ? hardRounds : 0)) {
                sketch.settle(side, isTaken);
                sketch.forceRounds();
                hasSettled = true;
            }
        }
    }
}

std::optional<Deduction> nextDeduction(Sketch& sketch, std::optional<Level> most, Cell near,
                                       Deadline& deadline) {
    constexpr std::array roundsByLevel{0, hardRounds, longestChain};
    std::optional<Deduction> next = nextByCounting(sketch, near);
    for (const int rounds :
         std::span(roundsByLevel).first(most ? static_cast<std::size_t>(*most) : roundsByLevel.size())) {
        next = next ? std::move(next) : nextBySupposing(sketch, rounds, near, deadline);
    }
    return next;
}

std::optional<Refutation> refutationOf(const Sketch& sketch, int rounds) {
    Onlooker onlooker(sketch.givens());
    std::vector<Node> trail;
    Sketch forced = sketch;
    for (std::size_t before = 0; !onlooker.seesFault(forced); before = trail.size()) {
        forced.forceRounds(1, &trail);
        if (rounds-- == 0 || trail.size() == before) {
            return std::nullopt;
        }
    }
    std::optional<Refutation> shortest = follow(sketch, trail, onlooker);
    for (std::size_t at = trail.size(); at-- > 0;) {
        std::vector<Node> fewer = trail;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
        if (std::optional<Refutation> other = follow(sketch, fewer, onlooker)) {
            shortest = std::move(other);
            trail = std::move(fewer);
        }
    }
    return shortest && std::ssize(shortest->chain) <= longestChain ? shortest : std::nullopt;
}

}  // namespace gw::puzzles
