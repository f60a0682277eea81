#include "engines/puzzle/onlooker.h"

#include <algorithm>
#include <span>

#include "algo/blocks.h"

namespace gw::puzzles {
namespace {

/// The cells that open ways lead to from `seed`, and taken ones too if asked, without passing `door`.
std::vector<Cell> cellsAround(const Sketch& sketch, Node seed, Node door, bool followsPieces) {
    std::vector<Node> nodes{seed};
    std::vector<bool> isSeen(sketch.graph().size());
    isSeen[seed] = true;
    isSeen[door] = true;
    std::vector<Cell> cells;
    while (cells.size() < nodes.size()) {
        const Node node = nodes[cells.size()];
        cells.push_back(sketch.graph().cellOf(node));
        for (const Direction direction : straightDirections) {
            const Node next = sketch.across({node, direction});
            if ((sketch[node].open.has(direction) || (followsPieces && sketch[node].taken.has(direction))) &&
                !isSeen[next]) {
                isSeen[next] = true;
                nodes.push_back(next);
            }
        }
    }
    return cells;
}

}  // namespace

Onlooker::Onlooker(const Givens& givens)
    : tipsByRank_(givens.numbers.size()),
      marks_(givens.graph.size() + 1),
      fromLower_(givens.graph.size()),
      fromHigher_(givens.graph.size()),
      rooms_(givens.graph.size()),
      isRoomUsed_(givens.graph.size()),
      used_(givens.graph.size()) {}

bool Onlooker::blame(Fault::Kind kind, Node place) {
    kind_ = kind;
    place_ = place;
    return true;
}

bool Onlooker::seesFault(const Sketch& sketch) {
    if (sketch.starved() != noNode) {
        return blame(Fault::Kind::Starved, sketch.starved());
    }
    tips_.clear();
    for (const Node node : sketch.graph().nodes()) {
        if (sketch[node].taken.count() < 2) {
            tips_.push_back(node);
        }
    }
    return !sketch.isComplete() &&
           (seesDoor(sketch) || (sketch.givens().lastRank() > 0 && seesBrokenRoute(sketch)) ||
            seesColours(sketch));
}

// Join the ends of the walk to one more node, and it is a loop. No single cell can cut a loop in two.
bool Onlooker::seesDoor(const Sketch& sketch) {
    const auto hub = static_cast<Node>(sketch.graph().size());
    const auto canEnd = [&](Node node) { return sketch[node].isEnd || sketch[node].mayEnd; };
    struct Tried {
        Moves ways;
        int others = 0;
    };
    const auto nextNeighbour = [&](Node node, Tried& tried) -> Node {
        if (node == hub) {
            const auto end = std::find_if(tips_.begin() + tried.others, tips_.end(), canEnd);
            tried.others = static_cast<int>(end - tips_.begin()) + 1;
            return end == tips_.end() ? noNode : *end;
        }
        for (const Direction direction : sketch[node].open.without(tried.ways)) {
            tried.ways.toggle(direction);
            return sketch.across({node, direction});
        }
        ++tried.others;
        return tried.others == 1 ? sketch[node].far : (tried.others == 2 && canEnd(node) ? hub : noNode);
    };
    std::ranges::fill(marks_, 0);
    behind_ = noNode;
    const Node root = sketch.graph().problem().ends.loop ? tips_.front() : hub;
    algo::forEachBlock<Tried>(
        root, marks_, nextNeighbour, [&](Node door, std::span<const int> inner, int behind) {
            if (behind_ == noNode && (door != root || behind < std::ssize(tips_) - (root == hub ? 0 : 1))) {
                behind_ = inner.front();
                place_ = door == hub ? behind_ : door;
            }
        });
    return behind_ != noNode && blame(Fault::Kind::Door, place_);
}

bool Onlooker::seesColours(const Sketch& sketch) {
    std::ranges::fill(marks_, 0);
    for (const Node first : tips_) {
        int surplus = 0;
        bool mayEnd = false;
        for (queue_.assign(marks_[first]++ == 0 ? 1 : 0, first); !queue_.empty();) {
            const Node node = queue_.back();
            queue_.pop_back();
            surplus += floors::colourOf(node) == Colour::Light ? sketch[node].needs() : -sketch[node].needs();
            mayEnd = mayEnd || sketch[node].mayEnd;
            for (const Direction direction : sketch[node].open) {
                if (const Node next = sketch.across({node, direction}); marks_[next]++ == 0) {
                    queue_.push_back(next);
                }
            }
        }
        if (surplus != 0 && !mayEnd) {
            return blame(Fault::Kind::Colours, first);
        }
    }
    return false;
}

bool Onlooker::closeUnusedWays(Sketch& sketch) const {
    bool hasClosed = false;
    for (const Node tip : std::span(tips_).first(sketch.givens().lastRank() > 0 ? tips_.size() : 0)) {
        for (const Direction direction : sketch[tip].open.without(used_[tip])) {
            sketch.close({tip, direction});
            hasClosed = true;
        }
    }
    return hasClosed;
}

Fault Onlooker::fault(const Sketch& sketch) const {
    const floors::FloorGraph& graph = sketch.graph();
    Fault fault{kind_, graph.cellOf(place_)};
    if (kind_ == Fault::Kind::Starved) {
        fault.barred = barredAt(sketch, place_);
    } else if (kind_ == Fault::Kind::NoRoute || kind_ == Fault::Kind::TooFar) {
        fault.numbers = {sketch.givens().numbers[gap_], sketch.givens().numbers[gap_ + 1]};
    } else if (kind_ == Fault::Kind::Unreached && sketch[place_].rank > 0) {
        fault.numbers = {sketch.givens().numbers[sketch[place_].rank]};
    } else if (kind_ == Fault::Kind::Unreached && !sketch.givens().countsMoves) {
        std::vector<Cell> cells;
        for (const Node tip : tips_) {
            if (rooms_[tip] == rooms_[place_]) {
                cells.push_back(graph.cellOf(tip));
            }
        }
        fault.area = areaOf(std::move(cells));
    } else if (kind_ == Fault::Kind::Colours) {
        const std::vector<Cell> cells = cellsAround(sketch, place_, noNode, false);
        for (const Cell cell : cells) {
            fault.needs.push_back({cell, sketch[graph.nodeOf(cell)].needs(), BadgeStyle::Needed});
        }
        fault.area = areaOf(cells);
    } else if (kind_ == Fault::Kind::Door) {
        std::vector<Cell> cells = cellsAround(sketch, behind_, noNode, true);
        fault.kind = std::ssize(cells) < graph.cellCount() ? Fault::Kind::CutOff : Fault::Kind::Door;
        if (fault.kind == Fault::Kind::Door) {
            cells = cellsAround(sketch, behind_, place_, true);
        }
        // Either side will do for a cut, and for a loop's door. The smaller one is easier to see.
        if ((fault.kind == Fault::Kind::CutOff || graph.problem().ends.loop) &&
            2 * std::ssize(cells) > graph.cellCount()) {
            std::vector<Cell> others = cellsOf(areaWithout(graph.problem().board().bounds(), cells));
            std::erase_if(others, [&](Cell cell) {
                return !graph.problem().terrain.isFree(cell) ||
                       (fault.kind == Fault::Kind::Door && cell == fault.cell);
            });
            cells = std::move(others);
        }
        fault.area = areaOf(std::move(cells));
    }
    return fault;
}

std::vector<Barred> barredAt(const Sketch& sketch, Node node) {
    std::vector<Barred> barred;
    for (const Direction direction : sketch.graph().openSides(node).without(sketch[node].taken)) {
        const Side side{node, direction};
        if (const std::optional<Clash> clash =
                sketch[sketch.across(side)].needs() > 0 ? sketch.clashOf(side) : std::nullopt) {
            barred.push_back({sketch.wayOf(side, WayStyle::Closed), *clash});
        }
    }
    return barred;
}

}  // namespace gw::puzzles
