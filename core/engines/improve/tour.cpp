#include "engines/improve/tour.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace gw::floors {

Walk walkOf(const Route& route, const FloorGraph& graph) {
    Walk walk(graph.cellOf(route.front()));
    for (std::size_t at = 1; at < route.size(); ++at) {
        walk.go(FloorGraph::sideTowards(route[at - 1], route[at]));
    }
    if (graph.problem().ends.loop) {
        walk.goTo(walk.start());
    }
    return walk;
}

Route routeOf(const Walk& walk, const FloorGraph& graph) {
    Route route{graph.nodeOf(walk.start())};
    for (const Run& run : walk.runs()) {
        for (int move = 0; move < run.length; ++move) {
            route.push_back(graph.beside(route.back(), run.direction));
        }
    }
    route.resize(graph.problem().ends.loop ? walk.visitCount() : route.size());
    return route;
}

Tour::Tour(const FloorGraph& graph, const Route& route, Aim aim, std::uint64_t seed,
           const std::optional<Terrain>& wanted)
    : graph_(graph),
      aim_(aim),
      rope_(static_cast<int>(route.size()) + (graph.problem().ends.loop ? 0 : 1)),
      visits_(rope_.size() + 1),
      visitOf_(graph.size()),
      price_(graph.size(), 1),
      isListed_(graph.size()),
      home_(graph),
      dice_(seed) {
    const Problem& problem = graph.problem();
    for (const Node node : graph.nodes()) {
        price_[node] = static_cast<std::int8_t>(priceOf(node, graph, aim, wanted));
    }
    const auto count = static_cast<Knot>(route.size());
    for (Knot knot = 1; knot <= count; ++knot) {
        const Node node = route[knot - 1];
        visits_[knot] = {node, std::exchange(visitOf_[node], knot)};
        score_.cost += price_[node];
    }
    outside_ = problem.ends.loop ? noKnot : count + 1;
    pinned_ = {problem.ends.start ? 1 : -1, problem.ends.end ? count : -1};
    for (Knot knot = 2; knot < rope_.size(); ++knot) {
        score_.turns += turnAt(knot - 1, knot, knot + 1);
    }
    score_.turns += closingTurns();
    for (const Node node : graph.nodes()) {
        noteFault(node);
    }
}

Route Tour::route() const {
    std::vector<Knot> knots;
    knots.reserve(rope_.size());
    for (Knot before = noKnot, knot = rope_.first(); knot != noKnot;
         before = std::exchange(knot, rope_.beyond(before, knot))) {
        knots.push_back(knot);
    }
    const Knot front = outside_ != noKnot ? outside_ : pinned_[0];
    std::ranges::rotate(knots, std::ranges::find(knots, front));
    if (outside_ != noKnot) {
        knots.erase(knots.begin());
        if (knots.back() == pinned_[0] || knots.front() == pinned_[1]) {
            std::ranges::reverse(knots);
        }
    }
    std::ranges::transform(knots, knots.begin(), [this](Knot knot) { return nodeOf(knot); });
    return knots;
}

void Tour::improve(Count steps, const Deadline& deadline) {
    work(steps, deadline, [this] {
        if (faults_.empty()) {
            stepsLeft_ = 0;
            return;
        }
        Node& fault = faults_[roll(static_cast<unsigned>(faults_.size()))];
        const Score asCheap{score_.cost, std::numeric_limits<Count>::max()};
        if (!isFault(fault)) {
            isListed_[fault] = false;
            fault = faults_.back();
            faults_.pop_back();
        } else if (outside_ != noKnot && roll(40) == 0) {
            const auto journey = static_cast<int>(roll(1'000));
            worm(outside_, {asCheap, journey + 100, journey, 2});
        } else {
            const Knot cut = knotNear(fault, roll(3) + (visitOf_[fault] == noKnot ? 1 : 0));
            worm(cut, {asCheap, 30, static_cast<int>(roll(15)), 2, true});
        }
    });
}

void Tour::mix(Count steps, const Deadline& deadline) {
    work(steps, deadline, [this] {
        const Score asCheap{score_.cost, std::numeric_limits<Count>::max()};
        if (outside_ != noKnot && roll(50) == 0) {
            const auto journey = static_cast<int>(roll(2'000));
            worm(outside_, {asCheap, journey + 1, journey, 0});
        } else {
            worm(visitOf_[graph_.nodes()[roll(graph_.cellCount())]], {asCheap, 40, 0, 0});
        }
    });
}

void Tour::straighten(Count steps, const Deadline& deadline) {
    work(steps, deadline, [this] {
        const Knot knot = visitOf_[graph_.nodes()[roll(graph_.cellCount())]];
        const Knot before = rope_.anyNeighbour(knot);
        if (knot != noKnot && (turnAt(before, knot, rope_.beyond(before, knot)) > 0 || roll(16) == 0)) {
            worm(roll(100) == 0 && outside_ != noKnot ? outside_ : knot, {score_, 12, 0, 1});
        }
    });
}

bool Tour::isFault(Node node) const {
    const Knot visit = visitOf_[node];
    return aim_ == Aim::FewestMoves ? visits_[visit].sameCell != noKnot
                                    : (visit == noKnot) == (price_[node] < 0);
}

void Tour::noteFault(Node node) {
    if (!isListed_[node] && isFault(node)) {
        isListed_[node] = true;
        faults_.push_back(node);
    }
}

/// Perhaps none.
Knot Tour::knotNear(Node node, unsigned hops) {
    for (; hops > 0; --hops) {
        const Direction side = straightDirections[roll(4)];
        node = graph_.openSides(node).has(side) ? graph_.beside(node, side) : node;
    }
    const Knot knot = visitOf_[node];
    return visits_[knot].sameCell != noKnot && roll(2) == 0 ? visits_[knot].sameCell : knot;
}

/// Makes the knot one end of the rope, and either end the loose one. The outside is never loose.
bool Tour::open(Knot cut) {
    if (roll(2) == 0) {
        rope_.reverse();
    }
    if (const Knot next = rope_.after(cut); isTied(cut, next != noKnot ? next : rope_.first())) {
        return false;
    }
    rope_.endAt(cut);
    if (cut == outside_ || (rope_.first() != outside_ && roll(2) == 0)) {
        rope_.reverse();
    }
    score_.turns -= closingTurns();
    journal_.clear();
    lastLeft_ = rope_.first();
    return true;
}

void Tour::worm(Knot cut, const Limits& limits) {
    const Score before = score_;
    if (cut == noKnot || !open(cut)) {
        return;
    }

    for (Count made = 1, patience = limits.steps; made <= patience && head() != noNode;
         ++made, --stepsLeft_) {
        const bool hasTwoEnds = limits.usesBothEnds && nodeOf(rope_.first()) != noNode;
        if (hasTwoEnds && roll(4) == 0) {
            swapEnds();
        }
        step(limits.worst.cost + limits.slack, hasTwoEnds && score_.cost < before.cost - 1 && roll(5) > 0);
        // A worm that is ahead is worth waiting for.
        patience = std::max(patience, limits.steps * (1 + std::min<Count>(before.cost - score_.cost, 20)));
        if (made == patience) {
            goHome(limits.worst.cost - score_.cost);
        } else if (!journal_.empty() && journal_.back().first == Change::Dropped) {
            goHome(before.cost - 1 - score_.cost);
        }
        if ((made >= limits.fewestSteps || score_.cost < before.cost || head() == noNode) &&
            keepIfClosed(limits)) {
            return;
        }
    }
    takeBack();
    score_ = before;
}

bool Tour::keepIfClosed(const Limits& limits) {
    if (journal_.empty() || !isClosed() || Score{score_.cost, score_.turns + closingTurns()} > limits.worst) {
        return false;
    }
    score_.turns += closingTurns();
    for (const auto& [change, node] : journal_) {
        if (change == Change::Added || change == Change::Dropped) {
            noteFault(node);
        }
    }
    return true;
}

void Tour::goHome(Count mostVisits) {
    if (aim_ != Aim::FewestMoves || mostVisits <= 0 || isClosed()) {
        return;
    }
    home_.moveTo(nodeOf(rope_.first()));
    if (home_.isWithin(mostVisits + 1, head())) {
        while (!isClosed()) {
            add(home_.nextFrom(head()));
        }
    }
}

void Tour::step(Count highestCost, bool headsHome) {
    const Node from = head();
    const auto undoes = [&](Change change, Node node) {
        return !journal_.empty() && journal_.back() == std::pair(change, node);
    };
    if (price_[from] > 0 && mayDrop() && !undoes(Change::Added, from)) {
        drop();
        return;
    }

    const Knot behind = rope_.beyond(noKnot, rope_.last());
    std::array<Knot, 4> joins{};
    std::array<Node, 4> gains{};
    std::array<Node, 4> losses{};
    unsigned joinCount = 0;
    unsigned gainCount = 0;
    unsigned lossCount = 0;
    for (const Direction side : graph_.openSides(from)) {
        const Node node = graph_.beside(from, side);
        Knot knot = visitOf_[node];
        if (const Knot other = visits_[knot].sameCell;
            other != noKnot && (knot == behind || knot == lastLeft_ ||
                                (other != behind && other != lastLeft_ && roll(2) == 0))) {
            knot = other;
        }
        if (knot != noKnot && knot != behind && knot != lastLeft_) {
            joins[joinCount++] = knot;
        }
        if (mayAdd(node) && !undoes(Change::Dropped, node)) {
            (price_[node] < 0 ? gains[gainCount++] : losses[lossCount++]) = node;
        }
    }
    const bool mayLose = score_.cost < highestCost;
    if (gainCount > 0) {
        add(gains[roll(gainCount)]);
    } else if (mayLose && (joinCount == 0 || roll(100) < 4)) {
        if (const unsigned choice = roll(lossCount + (aim_ == Aim::FewestChanges ? 1 : 0));
            choice < lossCount) {
            add(losses[choice]);
        } else if (mayDrop()) {
            drop();
        }
    } else if (joinCount > 0) {
        const Knot knot = headsHome ? homewardOf(std::span(joins).first(joinCount)) : joins[roll(joinCount)];
        if (!isPinned(knot) || rope_.after(knot) != outside_) {
            reverseAfter(knot);
        }
    } else {
        lastLeft_ = noKnot;
    }
}

/// The join that frees the end nearest to the other.
Knot Tour::homewardOf(std::span<const Knot> joins) {
    return std::ranges::min(joins, {}, [this](Knot knot) {
        return graph_.squaredDistance(nodeOf(rope_.after(knot)), nodeOf(rope_.first()));
    });
}

void Tour::swapEnds() {
    rope_.reverse();
    lastLeft_ = noKnot;
    journal_.emplace_back(Change::Swapped, noKnot);
}

void Tour::takeBack() {
    for (std::size_t left = journal_.size(); left > 0; --left) {
        const auto [change, what] = journal_[left - 1];
        switch (change) {
        case Change::Added:
            drop();
            break;
        case Change::Dropped:
            add(what);
            break;
        case Change::Reversed:
            rope_.reverseAfter(what);
            break;
        case Change::Swapped:
            rope_.reverse();
            break;
        }
    }
}

void Tour::add(Node node) {
    const Knot last = rope_.last();
    const Knot behind = rope_.beyond(noKnot, last);
    const Knot knot = rope_.append();
    visits_.resize(std::max<std::size_t>(visits_.size(), knot + 1));
    visits_[knot] = {node, std::exchange(visitOf_[node], knot)};
    score_.cost += price_[node];
    score_.turns += turnAt(behind, last, knot);
    lastLeft_ = noKnot;
    journal_.emplace_back(Change::Added, node);
}

void Tour::drop() {
    const Knot knot = rope_.last();
    const Node node = nodeOf(knot);
    Knot* link = &visitOf_[node];
    while (*link != knot) {
        link = &visits_[*link].sameCell;
    }
    *link = visits_[knot].sameCell;
    rope_.dropLast();
    score_.cost -= price_[node];
    score_.turns -= turnAt(rope_.beyond(noKnot, rope_.last()), rope_.last(), knot);
    lastLeft_ = noKnot;
    journal_.emplace_back(Change::Dropped, node);
}

void Tour::reverseAfter(Knot knot) {
    const Knot last = rope_.last();
    const Knot next = rope_.after(knot);
    const Knot before = rope_.beyond(next, knot);
    score_.turns += turnAt(before, knot, last) + turnAt(knot, last, rope_.beyond(noKnot, last)) -
                    turnAt(before, knot, next) - turnAt(knot, next, rope_.beyond(knot, next));
    rope_.reverseAfter(knot);
    lastLeft_ = knot;
    journal_.emplace_back(Change::Reversed, knot);
}

bool Tour::mayDrop() const {
    const Knot knot = rope_.last();
    const bool isShortest = rope_.size() <= (outside_ == noKnot && aim_ == Aim::FewestChanges ? 4 : 2);
    return !isPinned(knot) && !isShortest && (aim_ == Aim::FewestChanges || isFault(nodeOf(knot)));
}

bool Tour::isClosed() const {
    const Node tail = nodeOf(rope_.first());
    return head() == noNode || tail == noNode || graph_.areNeighbours(head(), tail);
}

int Tour::closingTurns() const {
    const Knot first = rope_.first();
    const Knot last = rope_.last();
    return turnAt(rope_.beyond(noKnot, last), last, first) + turnAt(last, first, rope_.beyond(noKnot, first));
}

}  // namespace gw::floors
