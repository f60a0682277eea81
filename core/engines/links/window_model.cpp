#include "engines/links/window_model.h"

#include <array>
#include <cassert>

#ifdef GRIDWALK_HAS_SAT

#include <algorithm>
#include <bit>

namespace gw::floors {
namespace {

std::size_t slotOf(Direction side) {
    return static_cast<std::size_t>(side);
}

}  // namespace

WindowModel::WindowModel(const Links& links, std::vector<Node> cells, Border border, Deadline& deadline)
    : graph_(links.graph()),
      border_(border),
      deadline_(deadline),
      cells_(std::move(cells)),
      places_(deadline.array<Place>(cells_.size())),
      sat_(deadline) {
    assert(std::ranges::is_sorted(cells_));
    addSteps();
    addDegrees(links);
    prefer(links);
}

void WindowModel::prefer(const Links& links) {
    for (std::size_t place = 0; place < cells_.size(); ++place) {
        for (const Direction side : graph_.openSides(cells_[place])) {
            const Literal link = places_[place].link[slotOf(side)];
            sat_.prefer(links.of(cells_[place]).has(side) ? link : -link);
        }
    }
    for (const auto& [node, end] : ends_) {
        sat_.prefer(links.missing(node) > 0 ? end : -end);
    }
}

SatSolver::Status WindowModel::solve(std::int64_t& budget) {
    // A solution found without a single conflict still costs a pass over the window.
    budget -= 1 + (std::ssize(cells_) / 16);
    return budget < 0 ? SatSolver::Status::OverBudget : sat_.solve(budget);
}

bool WindowModel::forbidStrays() {
    bool found = false;
    std::vector<bool> seen(cells_.size());
    std::vector<int> strand;
    for (int first = 0; first < std::ssize(cells_); ++first) {
        if (seen[first]) {
            continue;
        }
        seen[first] = true;
        strand = {first};
        bool leaves = false;
        for (std::size_t index = 0; index < strand.size(); ++index) {
            deadline_.tick();
            const Place& place = places_[strand[index]];
            for (const Direction side : graph_.openSides(cells_[strand[index]])) {
                const int next = place.neighbour[slotOf(side)];
                if (!sat_.holds(place.link[slotOf(side)])) {
                    continue;
                }
                leaves = leaves || next == outside;
                if (next != outside && !seen[next]) {
                    seen[next] = true;
                    strand.push_back(next);
                }
            }
        }
        if (!leaves && std::ssize(strand) < graph_.cellCount()) {
            requireExitFrom(strand);
            found = true;
        }
    }
    return found;
}

void WindowModel::requireExit(std::span<const Node> cells) {
    assert(std::ssize(cells) < graph_.cellCount());
    std::vector<int> places;
    places.reserve(cells.size());
    for (const Node node : cells) {
        deadline_.tick();
        places.push_back(placeOf(node));
    }
    requireExitFrom(places);
}

void WindowModel::copyTo(Links& links) const {
    assert(border_ == Border::Pinned);
    for (std::size_t place = 0; place < cells_.size(); ++place) {
        deadline_.tick();
        const Node node = cells_[place];
        for (const Direction side : graph_.openSides(node)) {
            if (links.of(node).has(side) != sat_.holds(places_[place].link[slotOf(side)])) {
                links.toggle(node, side);
            }
        }
    }
}

int WindowModel::placeOf(Node node) const {
    const auto found = std::ranges::lower_bound(cells_, node);
    return found != cells_.end() && *found == node ? static_cast<int>(found - cells_.begin()) : outside;
}

void WindowModel::addSteps() {
    for (int place = 0; place < std::ssize(cells_); ++place) {
        deadline_.tick();
        for (const Direction side : graph_.openSides(cells_[place])) {
            const int other = placeOf(graph_.beside(cells_[place], side));
            const bool known = other != outside && other < place;
            places_[place].neighbour[slotOf(side)] = other;
            places_[place].link[slotOf(side)] =
                known ? places_[other].link[slotOf(opposite(side))] : sat_.newVariable();
        }
    }
}

void WindowModel::addDegrees(const Links& links) {
    ColourCounts endsAllowed = graph_.freeEnds();
    if (border_ == Border::Pinned && std::ssize(cells_) < graph_.cellCount()) {
        endsAllowed = {};
        for (const Node node : cells_) {
            endsAllowed.of(colourOf(node)) += links.missing(node);
        }
    }
    std::array<std::vector<Literal>, 2> endsByColour;
    std::vector<Literal> own;
    for (std::size_t place = 0; place < cells_.size(); ++place) {
        const Node node = cells_[place];
        own.clear();
        for (const Direction side : graph_.openSides(node)) {
            own.push_back(places_[place].link[slotOf(side)]);
            if (border_ == Border::Pinned && places_[place].neighbour[slotOf(side)] == outside) {
                sat_.require({links.of(node).has(side) ? own.back() : -own.back()});
            }
        }
        // Being a free end stands in for one link.
        if (endsAllowed.of(colourOf(node)) > 0 && !graph_.isChosenEnd(node)) {
            own.push_back(sat_.newVariable());
            ends_.emplace_back(node, own.back());
            endsByColour[static_cast<std::size_t>(colourOf(node))].push_back(own.back());
        }
        requireExactly(graph_.demand(node), own);
    }
    for (const Colour colour : {Colour::Light, Colour::Dark}) {
        requireAtMost(static_cast<int>(endsAllowed.of(colour)),
                      endsByColour[static_cast<std::size_t>(colour)]);
    }
}

/// For a handful of literals: of any count + 1 one is false, and of any size - count + 1 one is true.
void WindowModel::requireExactly(int count, std::span<const Literal> literals) {
    const int size = static_cast<int>(literals.size());
    std::vector<Literal> clause;
    for (const auto& [chosen, sign] :
         {std::pair(count + 1, -1), std::pair(std::max(size - count + 1, 0), 1)}) {
        for (unsigned subset = 0; subset < 1U << size; ++subset) {
            if (std::popcount(subset) != chosen) {
                continue;
            }
            clause.clear();
            for (unsigned rest = subset; rest != 0; rest &= rest - 1) {
                clause.push_back(sign * literals[std::countr_zero(rest)]);
            }
            sat_.require(clause);
        }
    }
}

/// Sinz's sequential counter: `atLeast[k]` holds once more than k of the literals so far do.
void WindowModel::requireAtMost(int count, std::span<const Literal> literals) {
    std::vector<Literal> atLeast;
    for (const Literal literal : literals) {
        if (std::ssize(atLeast) == count) {
            sat_.require({-literal, -atLeast.back()});
        }
        std::vector<Literal> next(std::min<std::size_t>(atLeast.size() + 1, count));
        for (std::size_t level = 0; level < next.size(); ++level) {
            next[level] = sat_.newVariable();
            if (level < atLeast.size()) {
                sat_.require({-atLeast[level], next[level]});
            }
            if (level == 0) {
                sat_.require({-literal, next[level]});
            } else {
                sat_.require({-literal, -atLeast[level - 1], next[level]});
            }
        }
        atLeast = std::move(next);
    }
}

void WindowModel::requireExitFrom(std::span<const int> places) {
    for (const int place : places) {
        places_[place].marked = true;
    }
    std::vector<Literal> exits;
    for (const int place : places) {
        deadline_.tick();
        for (const Direction side : graph_.openSides(cells_[place])) {
            const int other = places_[place].neighbour[slotOf(side)];
            if (other == outside || !places_[other].marked) {
                exits.push_back(places_[place].link[slotOf(side)]);
            }
        }
    }
    for (const int place : places) {
        places_[place].marked = false;
    }
    sat_.require(exits);
}

}  // namespace gw::floors

#endif
