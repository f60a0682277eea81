#include "engines/puzzle/sketch.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace gw::puzzles {

Sketch::Sketch(const Givens& givens) : givens_(&givens), spots_(givens.graph.size()) {
    const Problem& problem = graph().problem();
    // Every move changes colour, so the count says which colours the ends have.
    const Count surplus = graph().colours().light - graph().colours().dark;
    endsLeft_ = graph().freeEndCount() > 0 ? ColourCounts{1 + surplus, 1 - surplus} : ColourCounts();
    for (const Node node : graph().chosenEnds()) {
        spots_[node].isEnd = true;
        --endsLeft_.of(floors::colourOf(node));
    }
    for (std::int16_t rank = 0; const Clue& clue : problem.clues.all()) {
        spots_[graph().nodeOf(clue.cell)].rank = ++rank;
    }
    for (const Node node : graph().nodes()) {
        Spot& spot = spots_[node];
        spot.open = graph().openSides(node);
        spot.far = static_cast<std::int16_t>(node);
        spot.mayEnd = !spot.isEnd && endsLeft_.of(floors::colourOf(node)) > 0;
    }
    for (const Node node : graph().nodes()) {
        closeWhatCannotBe(node);
    }
}

Side Sketch::sideOf(const Way& way) const {
    return {graph().nodeOf(way.from), directionBetween(way.from, way.to).value()};
}

Way Sketch::wayOf(Side side, WayStyle style) const {
    return {graph().cellOf(side.node), graph().cellOf(across(side)), style};
}

bool Sketch::isComplete() const {
    return starved_ == noNode && links_ == graph().cellCount() - (graph().problem().ends.loop ? 0 : 1);
}

Walk Sketch::walk() const {
    const std::optional<Cell> start = graph().problem().ends.start;
    Node at = start ? graph().nodeOf(*start) : graph().nodes().front();
    if (!start && !graph().problem().ends.loop) {
        at =
            *std::ranges::find_if(graph().nodes(), [&](Node node) { return spots_[node].taken.count() < 2; });
        const Node far = spots_[at].far;
        const bool isLast = graph().cellOf(at) == graph().problem().ends.end ||
                            !mayRun({spots_[at].rank, spots_[at].distance, true},
                                    {spots_[far].rank, spots_[far].distance, true});
        at = isLast ? far : at;
    }
    Walk walk(graph().cellOf(at));
    for (Moves back; walk.moveCount() < links_;) {
        const Direction direction = *spots_[at].taken.without(back).begin();
        walk.go(direction);
        at = graph().beside(at, direction);
        back = {};
        back.toggle(opposite(direction));
    }
    return walk;
}

Sketch::Lead Sketch::leadBeyond(Node tip, Node other) const {
    Lead lead = leadAt(spots_[tip].far);
    if (lead.rank == 0) {
        lead.rank = spots_[other].rank;
        lead.distance = spots_[other].distance + spots_[tip].size;
    }
    return lead;
}

bool Sketch::fits(Lead lead, int gap) const {
    const int length = givens_->gaps[gap];
    if (!givens_->isOuter(gap)) {
        return !lead.isEnd && lead.distance < length;
    }
    return lead.isEnd && givens_->countsMoves ? lead.distance == length : lead.distance <= length;
}

bool Sketch::mayRun(Lead first, Lead last) const {
    return first.rank == 0 ||
           (first.rank <= last.rank && fits(first, first.rank - 1) && fits(last, last.rank));
}

bool Sketch::mayHead(Node tip, bool isUp) const {
    const Lead near{spots_[tip].rank, spots_[tip].distance};
    const Lead far = leadAt(spots_[tip].far);
    return isUp ? mayRun(far, near) : mayRun(near, far);
}

std::optional<Clash> Sketch::clashOf(Side side) const {
    const Node other = across(side);
    const Spot& one = spots_[side.node];
    const Spot& two = spots_[other];
    if (one.far == other) {
        const bool isWhole = graph().problem().ends.loop && one.size == graph().cellCount() && one.size > 2;
        return isWhole ? std::nullopt : std::optional(Clash{Clash::Kind::Ring});
    }
    if (spots_[one.far].isEnd && spots_[two.far].isEnd && one.size + two.size < graph().cellCount()) {
        return Clash{Clash::Kind::EarlyFinish};
    }
    const auto [lower, higher] = std::minmax<int>({one.rank, two.rank});
    if (higher == 0) {
        return std::nullopt;
    }
    const std::array numbers{givens_->numbers[lower], givens_->numbers[higher]};
    // No number is there twice, so a piece whose ranks go by ones is in order.
    if (lower > 0 && higher > lower + 1) {
        return Clash{Clash::Kind::Order, numbers};
    }
    if (const int moves = one.distance + two.distance + 1;
        lower > 0 && givens_->countsMoves && moves != givens_->gaps[lower]) {
        return Clash{Clash::Kind::Spacing, numbers, moves};
    }
    const Lead left = leadBeyond(side.node, other);
    const Lead right = leadBeyond(other, side.node);
    return mayRun(left, right) || mayRun(right, left)
               ? std::nullopt
               : std::optional(Clash{Clash::Kind::Overrun, {numbers[1]}});
}

void Sketch::take(Side side) {
    const Node other = across(side);
    assert(spots_[side.node].open.has(side.direction));
    const std::array<Node, 2> tips{spots_[side.node].far, spots_[other].far};
    const std::array leads{leadBeyond(side.node, other), leadBeyond(other, side.node)};
    const auto size = static_cast<std::int16_t>(spots_[side.node].size + spots_[other].size);
    for (const Side half : {side, Side{other, opposite(side.direction)}}) {
        spots_[half.node].open.toggle(half.direction);
        spots_[half.node].taken.toggle(half.direction);
    }
    for (const std::size_t which : {0U, 1U}) {
        Spot& tip = spots_[tips[which]];
        tip.far = static_cast<std::int16_t>(tips[1 - which]);
        tip.size = size;
        tip.rank = static_cast<std::int16_t>(leads[which].rank);
        tip.distance = static_cast<std::int16_t>(leads[which].distance);
    }
    ++links_;
    for (const Node node : {side.node, other}) {
        if (spots_[node].needs() == 0) {
            closeWhatCannotBe(node);
        }
    }
    closeWhatCannotBe(tips[0]);
    closeWhatCannotBe(tips[1]);
}

void Sketch::close(Side side) {
    const Node other = across(side);
    spots_[side.node].open.toggle(side.direction);
    spots_[other].open.toggle(opposite(side.direction));
    review(side.node);
    review(other);
}

void Sketch::closeWhatCannotBe(Node node) {
    Spot& spot = spots_[node];
    const bool isFull = spot.needs() == 0;
    for (const Direction direction : spot.open) {
        if (const Side side{node, direction}; isFull || clashOf(side)) {
            close(side);
        }
    }
    if (spot.mayEnd) {
        const Lead end{spot.rank, spot.distance, true};
        const Lead far = leadAt(spot.far);
        spot.mayEnd = !isFull && (!far.isEnd || spot.size == graph().cellCount()) &&
                      (mayRun(end, far) || mayRun(far, end));
    }
    review(node);
}

void Sketch::review(Node node) {
    const Spot& spot = spots_[node];
    if (spot.options() < spot.needs()) {
        starved_ = starved_ == noNode ? node : starved_;
    } else if (const Moves ways = forcedWays(node); ways.count() > 0 || mustEnd(node)) {
        waiting_.push_back({node, ways});
    }
}

Moves Sketch::forcedWays(Node node) const {
    const Spot& spot = spots_[node];
    if (spot.options() == spot.needs()) {
        return spot.open;
    }
    // Two visits that follow each other are linked, once it is known that they are those visits.
    Moves ways;
    if (givens_->countsMoves && spot.rank > 0 && spot.needs() > 0) {
        for (const Direction direction : spot.open) {
            const Node other = graph().beside(node, direction);
            const bool isUp = spots_[other].rank > spot.rank;
            ways.addIf(spots_[other].rank > 0 && spots_[other].needs() > 0 &&
                           (spot.distance == 0 || !mayHead(node, !isUp)) &&
                           (spots_[other].distance == 0 || !mayHead(other, isUp)) &&
                           !clashOf({node, direction}),
                       direction);
        }
    }
    return ways;
}

void Sketch::makeEnd(Node node) {
    spots_[node].isEnd = true;
    spots_[node].mayEnd = false;
    if (--endsLeft_.of(floors::colourOf(node)) == 0) {
        for (const Node other : graph().nodes()) {
            if (spots_[other].mayEnd && floors::colourOf(other) == floors::colourOf(node)) {
                spots_[other].mayEnd = false;
                review(other);
            }
        }
    }
    closeWhatCannotBe(node);
    closeWhatCannotBe(spots_[node].far);
}

bool Sketch::force(Node node) {
    return force({node, forcedWays(node)});
}

bool Sketch::force(Waiting cell) {
    bool hasActed = mustEnd(cell.node);
    if (hasActed) {
        makeEnd(cell.node);
    }
    for (const Direction direction : cell.ways) {
        if (spots_[cell.node].open.has(direction) && starved_ == noNode) {
            take({cell.node, direction});
            hasActed = true;
        }
    }
    return hasActed;
}

void Sketch::forceRounds(int rounds, std::vector<Node>* trail) {
    std::size_t next = 0;
    for (; rounds > 0 && next < waiting_.size() && starved_ == noNode; --rounds) {
        for (const std::size_t past = waiting_.size(); next < past && starved_ == noNode; ++next) {
            if (const Waiting cell = waiting_[next]; force(cell) && trail != nullptr) {
                trail->push_back(cell.node);
            }
        }
    }
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(next));
}

}  // namespace gw::puzzles
