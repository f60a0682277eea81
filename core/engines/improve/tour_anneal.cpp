#include <algorithm>
#include <bit>
#include <limits>

#include "engines/improve/tour.h"

namespace gw::floors {

void Tour::anneal(Count steps, const Tariff& tariff, int heat, const Deadline& deadline) {
    work(steps, deadline, [&] {
        // Most of a floor is straight lanes, where there is little to gain.
        for (int tries = 0; tries < 4; ++tries) {
            const Knot knot = knotNear(graph_.nodes()[roll(graph_.cellCount())], 0);
            const Knot before = rope_.anyNeighbour(knot);
            if (turnAt(before, knot, rope_.beyond(before, knot)) > 0 ||
                roll(isFault(nodeOf(knot)) ? 2 : 30) == 0) {
                // Each halving of the chance allows as much again.
                const Count halvings = std::countl_zero(roll(1U << 31U) | 1U) - 1;
                const Count allowed = (heat * halvings) + roll(heat + 1);
                pricedWorm(outside_ != noKnot && roll(100) == 0 ? outside_ : knot, tariff, allowed);
                return;
            }
        }
    });
}

void Tour::pricedWorm(Knot cut, const Tariff& tariff, Count allowed) {
    const auto price = [&] { return (score_.cost * tariff.move) + (score_.turns * tariff.turn); };
    const Score before = score_;
    const Count highest = price() + allowed;
    if (!open(cut)) {
        return;
    }
    constexpr int patience = 50;
    const int slack = tariff.move + tariff.turn;
    for (int made = 0; made < patience && head() != noNode && pricedStep(tariff, highest + slack - price());
         ++made, --stepsLeft_) {
        // A lane that is taken twice may be long, and the way back as long again.
        made -= journal_.back().first == Change::Dropped ? 2 : 0;
        if (isClosed() && price() + (Count{closingTurns()} * tariff.turn) <= highest) {
            score_.turns += closingTurns();
            return;
        }
    }
    takeBack();
    score_ = before;
}

/// Takes the step that looks cheapest through some noise. False where each costs more than `most`.
bool Tour::pricedStep(const Tariff& tariff, Count most) {
    const Knot last = rope_.last();
    const Knot behind = rope_.beyond(noKnot, last);
    const Node from = head();
    const auto noise = static_cast<unsigned>(2 * (tariff.move + tariff.turn));
    std::pair<Change, int> choice;
    Count least = std::numeric_limits<Count>::max();
    const auto consider = [&](Change change, int what, int moves, int turns) {
        const Count cost = (moves * tariff.move) + (turns * tariff.turn);
        if (const Count blurred = cost + roll(noise); cost <= most && blurred < least) {
            least = blurred;
            choice = {change, what};
        }
    };
    const auto undoes = [&](Change change, Node node) {
        return !journal_.empty() && journal_.back() == std::pair(change, node);
    };

    if (mayDrop() && !undoes(Change::Added, from)) {
        consider(Change::Dropped, from, -1, -turnAt(rope_.beyond(last, behind), behind, last));
    }
    for (const Direction side : graph_.openSides(from)) {
        const Node node = graph_.beside(from, side);
        const int turn = turnAt(behind, last, visitOf_[node]);
        if (!undoes(Change::Dropped, node)) {
            consider(Change::Added, node, 1, turn);
        }
        for (Knot knot = visitOf_[node]; knot != noKnot; knot = visits_[knot].sameCell) {
            if (knot == behind || knot == lastLeft_) {
                continue;
            }
            if (const Knot next = rope_.after(knot); !isTied(knot, next)) {
                const Knot before = rope_.beyond(next, knot);
                const Knot further = rope_.beyond(knot, next);
                consider(Change::Reversed, knot, 0,
                         turn + turnAt(before, knot, last) - turnAt(before, knot, next) -
                             turnAt(knot, next, further));
            }
        }
    }
    if (least == std::numeric_limits<Count>::max()) {
        return false;
    }
    if (choice.first == Change::Added) {
        add(choice.second);
    } else if (choice.first == Change::Dropped) {
        drop();
    } else {
        reverseAfter(choice.second);
    }
    return true;
}

}  // namespace gw::floors
