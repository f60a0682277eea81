#include "engines/improve/small_search.h"

#include <bit>
#include <unordered_map>

namespace gw::floors {
namespace {

/// Cells are numbered in reading order, and a set of them is a word.
class SmallSearch {
public:
    SmallSearch(const FloorGraph& graph, Route& best, Price cost, Deadline& deadline)
        : graph_(graph),
          best_(best),
          cost_(cost),
          turnPrice_(turnPriceOf(graph.problem().task)),
          deadline_(deadline),
          beside_(graph.cellCount()),
          inLine_(graph.cellCount()) {
        for (int cell = 0; cell < graph.cellCount(); ++cell) {
            const Node node = graph.nodes()[cell];
            light_ |= colourOf(node) == Colour::Light ? bitOf(cell) : 0;
            for (const Direction side : graph.openSides(node)) {
                beside_[cell] |= setOf(graph.cellOf(graph.beside(node, side)));
                for (Node on = node; graph.openSides(on).has(side);) {
                    on = graph.beside(on, side);
                    inLine_[cell] |= setOf(graph.cellOf(on));
                }
            }
        }
    }

    bool run() {
        const Problem& problem = graph_.problem();
        const Set all = bitOf(graph_.cellCount()) - 1;
        const bool anyStartServes = problem.ends.loop && problem.mayRepeat() && turnPrice_ == 0;
        const Set starts = problem.ends.start ? setOf(*problem.ends.start) : (anyStartServes ? 1 : all);
        ends_ = problem.ends.end ? setOf(*problem.ends.end) : all;
        for (Set rest = starts; rest != 0; rest &= rest - 1) {
            const int start = std::countr_zero(rest);
            if (problem.ends.loop) {
                ends_ = beside_[start];
                tried_.clear();
            }
            enter(start, all, 0);
        }
        return triesLeft_ > 0;
    }

private:
    using Set = std::uint64_t;

    static Set bitOf(int cell) { return Set{1} << static_cast<unsigned>(cell); }
    Set setOf(Cell cell) const {
        return bitOf(static_cast<int>(std::ranges::lower_bound(graph_.nodes(), graph_.nodeOf(cell)) -
                                      graph_.nodes().begin()));
    }

    Set flooded(Set seeds, Set within) const {
        Set reached = seeds & within;
        for (Set fresh = reached; fresh != 0;) {
            const Set more = beside_[std::countr_zero(fresh)] & within & ~reached;
            reached |= more;
            fresh = (fresh & (fresh - 1)) | more;
        }
        return reached;
    }

    /// Moves from `cell` that pass as many cells of its own colour as `cells` has, and as many of the other.
    std::pair<int, int> movesToPass(Set cells, int cell) const {
        const int own = std::popcount(cells & ((light_ & bitOf(cell)) != 0 ? light_ : ~light_));
        return {2 * own, (2 * (std::popcount(cells) - own)) - 1};
    }

    /// Cells of which no two are in line each take a run of their own.
    int fewestTurnsTo(Set cells, int cell) const {
        int turns = 0;
        for (Set rest = cells & ~inLine_[cell]; rest != 0;
             rest &= (rest - 1) & ~inLine_[std::countr_zero(rest)]) {
            ++turns;
        }
        return turns;
    }

    bool mayBeCheaper(int cell, Set unvisited, Price spent) const {
        int toEach = std::popcount(unvisited) - ((beside_[cell] & unvisited) != 0 ? 1 : 0);
        for (Set rest = unvisited; rest != 0; rest &= ~flooded(bitOf(std::countr_zero(rest)), rest)) {
            ++toEach;
        }
        const auto [own, other] = movesToPass(unvisited, cell);
        return spent + (std::max({toEach, own, other}) * movePrice) +
                   (turnPrice_ > 0 ? fewestTurnsTo(unvisited, cell) * turnPrice_ : 0) <
               cost_;
    }

    bool mayBeLonger(int cell, Set unvisited) const {
        const Set open = flooded(beside_[cell], unvisited);
        const auto [own, other] = movesToPass(open, cell);
        return (open & ends_) != 0 && std::ssize(route_) + std::min(own, other) + 1 > std::ssize(best_);
    }

    /// Of the turn on the route's last cell.
    Price turningTo(Node next) const {
        return route_.size() > 1 ? quarterTurnsAt(route_[route_.size() - 2], route_.back(), next) * turnPrice_
                                 : 0;
    }

    void enter(int cell, Set unvisited, Price spent) {
        deadline_.tick();
        const Problem& problem = graph_.problem();
        const bool mayRepeat = problem.mayRepeat();
        const Node node = graph_.nodes()[cell];
        const Set heading = turnPrice_ > 0 && !route_.empty()
                                ? 1 + static_cast<Set>(FloorGraph::sideTowards(route_.back(), node))
                                : 0;
        spent += movePrice + turningTo(node);
        unvisited &= ~bitOf(cell);
        route_.push_back(node);
        if ((ends_ & bitOf(cell)) != 0) {
            const Price cost = spent + (problem.ends.loop ? turningTo(route_.front()) : 0);
            if (mayRepeat ? unvisited == 0 && cost < cost_ : route_.size() > best_.size()) {
                best_ = route_;
                cost_ = cost;
            }
        }
        if (--triesLeft_ > 0 &&
            (mayRepeat ? mayBeCheaper(cell, unvisited, spent) : mayBeLonger(cell, unvisited))) {
            Price& cheapest =
                tried_.try_emplace((((unvisited * 64) + cell) * 5) + heading, spent + 1).first->second;
            if (spent < cheapest) {
                cheapest = spent;
                for (Set next = beside_[cell] & (mayRepeat ? ~Set{0} : unvisited); next != 0;
                     next &= next - 1) {
                    enter(std::countr_zero(next), unvisited, spent);
                }
            }
        }
        route_.pop_back();
    }

    const FloorGraph& graph_;
    Route& best_;
    Price cost_;
    Price turnPrice_;
    Deadline& deadline_;
    std::vector<Set> beside_;
    std::vector<Set> inLine_;  // what a straight run from each cell can reach
    Set light_ = 0;
    Set ends_ = 0;
    Route route_;
    std::unordered_map<Set, Price> tried_;  // the least cost at which each position was reached
    int triesLeft_ = 2'000'000;
};

}  // namespace

bool searchSmallFloor(const FloorGraph& graph, Route& best, Price cost, Deadline& deadline) {
    return SmallSearch(graph, best, cost, deadline).run();
}

}  // namespace gw::floors
