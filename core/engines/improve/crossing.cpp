#include "engines/improve/crossing.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <span>

#include "algo/union_find.h"
#include "engines/improve/first_routes.h"

namespace gw::floors {
namespace {

/// By node.
using WaySet = std::vector<Moves>;

void toggleAlong(std::span<const Node> line, WaySet& ways, Deadline& deadline) {
    for (std::size_t at = 1; at < line.size(); ++at) {
        deadline.tick();
        const Direction side = FloorGraph::sideTowards(line[at - 1], line[at]);
        ways[line[at - 1]].toggle(side);
        ways[line[at]].toggle(opposite(side));
    }
}

WaySet oddWaysOf(const Route& route, const FloorGraph& graph, Deadline& deadline) {
    WaySet ways(graph.size());
    toggleAlong(route, ways, deadline);
    if (graph.problem().ends.loop) {
        toggleAlong(std::array{route.back(), route.front()}, ways, deadline);
    }
    return ways;
}

/// A cover takes its odd ways once, and goes there and back to join each further strand of them. A cell with
/// none is such a strand.
class Crossing {
public:
    Crossing(const Route& cover, FreeEnds freeEnds, const FloorGraph& graph, Random& random,
             Deadline& deadline)
        : graph_(graph),
          random_(random),
          deadline_(deadline),
          freeEnds_(freeEnds),
          start_(cover.front()),
          end_(graph.problem().ends.loop ? cover.front() : cover.back()),
          own_(oddWaysOf(cover, graph, deadline)),
          strands_(graph.size()),
          places_(graph.size()) {
        for (const Node node : graph.nodes()) {
            deadline.tick();
            for (const Direction side : {Direction::Left, Direction::Up}) {
                if (own_[node].has(side)) {
                    strands_.join(node, graph.beside(node, side));
                }
            }
        }
    }

    /// Splits the differences at random, and takes that share of the parts that may save moves. Empty where
    /// it takes none.
    Route with(const WaySet& donor, int percent) {
        percent_ = percent;
        child_ = own_;
        untraced_ = donor;
        for (const Node node : graph_.nodes()) {
            deadline_.tick();
            for (const Direction side : own_[node]) {
                untraced_[node].toggle(side);
            }
        }
        const Node end = traceFrom(end_);
        const Node start = traceFrom(start_);
        for (const Node node : graph_.nodes()) {
            deadline_.tick();
            if (untraced_[node] != Moves()) {
                traceFrom(node);
            }
        }
        return child_ == own_ ? Route() : firstCover(graph_, child_, start, end, deadline_);
    }

private:
    /// Follows the cover's ways and the donor's, by turns wherever it can, and weighs each ring that closes.
    /// Returns where an end at `first` is afterwards.
    Node traceFrom(Node first) {
        line_ = {first};
        for (bool isGain = false; untraced_[line_.back()] != Moves();) {
            const Node node = line_.back();
            const Moves gains = untraced_[node].without(own_[node]);
            const Moves losses = untraced_[node].without(gains);
            isGain = losses == Moves() || (gains != Moves() && !isGain);
            const Moves sides = isGain ? gains : losses;
            const int choice = sides.count() > 1 ? random_.between(0, sides.count() - 1) : 0;
            line_.push_back(graph_.beside(node, *std::next(sides.begin(), choice)));
            toggleAlong(std::span(line_).last(2), untraced_, deadline_);
            if (int& place = placeOf(line_.size() - 1); place == 0) {
                place = static_cast<int>(line_.size()) - 1;
            } else {
                const int from = place;
                cutOut(from, true);
                place = from;
            }
        }
        const Node last = line_.back();
        return cutOut(0, last == first || freeEnds_ == FreeEnds::MayMove) ? last : first;
    }

    bool gainsAt(std::size_t at) const {
        return !own_[line_[at - 1]].has(FloorGraph::sideTowards(line_[at - 1], line_[at]));
    }
    int& placeOf(std::size_t at) { return places_[line_[at]][gainsAt(at) ? 1 : 0]; }

    /// Shortens the line to that place. True when the child has taken the rest.
    bool cutOut(std::size_t from, bool mayTake) {
        const std::span<const Node> part = std::span(line_).subspan(from);
        toggleAlong(part, child_, deadline_);
        // At best it joins all the strands that it meets. Only firstCover() tells whether it splits any.
        int moves = 0;
        met_ = {strands_.rootOf(part.front())};
        for (std::size_t at = from + 1; at < line_.size(); ++at) {
            placeOf(at) = 0;
            moves += (gainsAt(at) ? 1 : -1) + (child_[line_[at]] == Moves() ? 2 : 0);
            if (const int strand = strands_.rootOf(line_[at]);
                std::ranges::find(met_, strand) == met_.end()) {
                met_.push_back(strand);
                moves -= 2;
            }
        }
        const bool isTaken = mayTake && moves < 0 && random_.chance(percent_);
        if (!isTaken) {
            toggleAlong(part, child_, deadline_);
        }
        line_.resize(from + 1);
        return isTaken;
    }

    const FloorGraph& graph_;
    Random& random_;
    Deadline& deadline_;
    FreeEnds freeEnds_;
    Node start_;
    Node end_;
    WaySet own_;
    algo::UnionFind strands_;

    int percent_ = 0;
    WaySet child_;
    WaySet untraced_;
    std::vector<Node> line_;
    std::vector<std::array<int, 2>> places_;  // where the line enters a cell, by a loss and by a gain
    std::vector<int> met_;
};

}  // namespace

Route crossed(Route cover, const Route& donor, FreeEnds ends, const FloorGraph& graph, Random& random,
              Deadline& deadline) {
    const WaySet donated = oddWaysOf(donor, graph, deadline);
    std::optional<Crossing> crossing;
    for (int triesLeft = 3, percent = 100; triesLeft > 0; --triesLeft) {
        if (!crossing) {
            crossing.emplace(cover, ends, graph, random, deadline);
        }
        Route child = crossing->with(donated, percent);
        if (child.size() > cover.size()) {
            // Some part split a strand, so fewer are taken at once.
            percent = (percent + 1) / 2;
        } else if (!child.empty()) {
            triesLeft += child.size() < cover.size() ? 1 : 0;
            cover = std::move(child);
            crossing.reset();
        }
    }
    return cover;
}

}  // namespace gw::floors
