#include "engines/improve/small_search.h"

#include <bit>
#include <unordered_map>

namespace gw::floors {
namespace {

/// Cells are numbered in reading order, and a set of them is a word.
class SmallSearch {
public:
    static constexpr int mostCells = 48;

    SmallSearch(const FloorGraph& graph, Route& best, Deadline& deadline)
        : graph_(graph), best_(best), deadline_(deadline), beside_(graph.cellCount()) {
        for (int cell = 0; cell < graph.cellCount(); ++cell) {
            const Node node = graph.nodes()[cell];
            light_ |= colourOf(node) == Colour::Light ? bitOf(cell) : 0;
            for (const Direction side : graph.openSides(node)) {
                beside_[cell] |= setOf(graph.cellOf(graph.beside(node, side)));
            }
        }
    }

    bool run() {
        const Problem& problem = graph_.problem();
        const Set all = bitOf(graph_.cellCount()) - 1;
        const Set starts = problem.ends.start ? setOf(*problem.ends.start)
                                              : (problem.ends.loop && problem.mayRepeat() ? 1 : all);
        ends_ = problem.ends.end ? setOf(*problem.ends.end) : all;
        for (Set rest = starts; rest != 0; rest &= rest - 1) {
            const int start = std::countr_zero(rest);
            if (problem.ends.loop) {
                ends_ = beside_[start];
                tried_.clear();
            }
            enter(start, all);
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

    bool mayBeShorter(int cell, Set unvisited) const {
        int toEach = std::popcount(unvisited) - ((beside_[cell] & unvisited) != 0 ? 1 : 0);
        for (Set rest = unvisited; rest != 0; rest &= ~flooded(bitOf(std::countr_zero(rest)), rest)) {
            ++toEach;
        }
        const auto [own, other] = movesToPass(unvisited, cell);
        return std::ssize(route_) + std::max({toEach, own, other}) < std::ssize(best_);
    }

    bool mayBeLonger(int cell, Set unvisited) const {
        const Set open = flooded(beside_[cell], unvisited);
        const auto [own, other] = movesToPass(open, cell);
        return (open & ends_) != 0 && std::ssize(route_) + std::min(own, other) + 1 > std::ssize(best_);
    }

    void enter(int cell, Set unvisited) {
        deadline_.tick();
        const bool mayRepeat = graph_.problem().mayRepeat();
        unvisited &= ~bitOf(cell);
        route_.push_back(graph_.nodes()[cell]);
        const bool wins =
            mayRepeat ? unvisited == 0 && route_.size() < best_.size() : route_.size() > best_.size();
        if (wins && (ends_ & bitOf(cell)) != 0) {
            best_ = route_;
        }
        if (--triesLeft_ > 0 && (mayRepeat ? mayBeShorter(cell, unvisited) : mayBeLonger(cell, unvisited))) {
            std::size_t& shortest =
                tried_.try_emplace((unvisited * 64) + cell, route_.size() + 1).first->second;
            if (route_.size() < shortest) {
                shortest = route_.size();
                for (Set next = beside_[cell] & (mayRepeat ? ~Set{0} : unvisited); next != 0;
                     next &= next - 1) {
                    enter(std::countr_zero(next), unvisited);
                }
            }
        }
        route_.pop_back();
    }

    const FloorGraph& graph_;
    Route& best_;
    Deadline& deadline_;
    std::vector<Set> beside_;
    Set light_ = 0;
    Set ends_ = 0;
    Route route_;
    std::unordered_map<Set, std::size_t> tried_;  // the fewest visits with which each position was reached
    int triesLeft_ = 2'000'000;
};

}  // namespace

bool searchSmallFloor(const FloorGraph& graph, Route& best, Deadline& deadline) {
    return graph.cellCount() <= SmallSearch::mostCells && SmallSearch(graph, best, deadline).run();
}

}  // namespace gw::floors
