// The Onlooker's look for a route from each number to the next.

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engines/puzzle/onlooker.h"

namespace gw::puzzles {

std::array<Node, 2> Onlooker::tipsOf(const Sketch& sketch, int rank, bool isUp) const {
    std::array<Node, 2> tips =
        rank == 0 || rank > sketch.givens().lastRank() ? std::array<Node, 2>() : tipsByRank_[rank];
    for (Node& tip : tips) {
        tip = tip != noNode && sketch.mayHead(tip, isUp) ? tip : noNode;
    }
    return tips;
}

void Onlooker::markWay(const Sketch& sketch, Side side) {
    used_[side.node].addIf(true, side.direction);
    used_[sketch.across(side)].addIf(true, opposite(side.direction));
}

void Onlooker::findRooms(const Sketch& sketch) {
    std::ranges::fill(rooms_, noNode);
    isRoomUsed_.assign(rooms_.size(), false);
    for (const Node first : tips_) {
        const auto enter = [&](Node tip) {
            if (sketch[tip].rank == 0 && rooms_[tip] == noNode) {
                rooms_[tip] = first;
                queue_.push_back(tip);
            }
        };
        queue_.clear();
        for (enter(first); !queue_.empty();) {
            const Node node = queue_.back();
            queue_.pop_back();
            enter(sketch[node].far);
            for (const Direction direction : sketch[node].open) {
                enter(sketch.across({node, direction}));
            }
        }
    }
}

bool Onlooker::markRoutesByRooms(const Sketch& sketch, int gap) {
    bool hasRoute = false;
    for (const bool isUp : {true, false}) {
        const std::array<Node, 2> others = tipsOf(sketch, isUp ? gap + 1 : gap, !isUp);
        // An end that is still free may be in any room.
        const auto leadsOn = [&](Node tip) {
            return rooms_[tip] == noNode
                       ? std::ranges::count(others, tip) > 0
                       : sketch.givens().isOuter(gap) || std::ranges::any_of(others, [&](Node other) {
                             return std::ranges::any_of(sketch[other].open, [&](Direction direction) {
                                 return rooms_[sketch.across({other, direction})] == rooms_[tip];
                             });
                         });
        };
        for (const Node tip : tipsOf(sketch, isUp ? gap : gap + 1, isUp)) {
            for (const Direction direction : sketch[tip].open) {
                if (const Node next = sketch.across({tip, direction}); leadsOn(next)) {
                    hasRoute = isRoomUsed_[rooms_[next]] = true;
                    markWay(sketch, {tip, direction});
                }
            }
        }
    }
    return hasRoute;
}

/// An end that is still free may be on any piece without a number.
void Onlooker::seed(const Sketch& sketch, int rank, bool isUp, std::vector<int>& moves) {
    const bool isAnEnd = rank == 0 || rank > sketch.givens().lastRank();
    const std::array<Node, 2> tips = tipsOf(sketch, rank, isUp);
    queue_.clear();
    std::ranges::fill(moves, Givens::anyLength);
    for (const Node tip : isAnEnd ? std::span<const Node>(tips_) : tips) {
        if (isAnEnd ? sketch[tip].rank == 0 : tip != noNode) {
            moves[tip] = isAnEnd ? 0 : sketch[tip].distance;
            queue_.push_back(tip);
        }
    }
}

bool Onlooker::markRoutesByLength(const Sketch& sketch, int gap) {
    const int length = sketch.givens().gaps[gap];
    // Through the piece that this way enters, and out at its other tip.
    const auto pass = [&](Side side, std::vector<int>& moves) {
        const Sketch::Spot& next = sketch[sketch.across(side)];
        if (const int further = moves[side.node] + next.size;
            next.rank == 0 && further < std::min(length, moves[next.far])) {
            moves[next.far] = further;
            queue_.push_back(next.far);
        }
    };
    seed(sketch, gap, true, fromLower_);
    for (std::size_t at = 0; at < queue_.size();) {
        const Node node = queue_[at++];
        for (const Direction direction : sketch[node].open) {
            pass({node, direction}, fromLower_);
        }
    }
    bool hasRoute = false;
    seed(sketch, gap + 1, false, fromHigher_);
    for (std::size_t at = 0; at < queue_.size();) {
        const Node node = queue_[at++];
        for (const Direction direction : sketch[node].open) {
            if (const Side side{node, direction};
                fromLower_[sketch.across(side)] + 1 + fromHigher_[node] <= length) {
                hasRoute = true;
                markWay(sketch, side);
                pass(side, fromHigher_);
            }
        }
    }
    return hasRoute;
}

bool Onlooker::seesBrokenRoute(const Sketch& sketch) {
    const Givens& givens = sketch.givens();
    std::ranges::fill(tipsByRank_, std::array<Node, 2>{});
    std::ranges::fill(used_, Moves());
    for (const Node tip : tips_) {
        if (std::array<Node, 2>& both = tipsByRank_[sketch[tip].rank]; sketch[tip].needs() > 0) {
            both = {tip, both[0]};
        }
    }
    if (!givens.countsMoves) {
        findRooms(sketch);
    }
    for (gap_ = 0; gap_ <= givens.lastRank(); ++gap_) {
        const Node lower = std::ranges::max(tipsOf(sketch, gap_, true));
        const bool isOpen = givens.gaps[gap_] > 0 && (gap_ == 0 || lower != noNode);
        if (isOpen &&
            !(givens.countsMoves ? markRoutesByLength(sketch, gap_) : markRoutesByRooms(sketch, gap_)) &&
            !givens.isOuter(gap_)) {
            return blame(givens.countsMoves ? Fault::Kind::TooFar : Fault::Kind::NoRoute, lower);
        }
    }
    for (const Node tip : tips_) {
        for (const Direction direction :
             rooms_[tip] != noNode && isRoomUsed_[rooms_[tip]] ? sketch[tip].open : Moves()) {
            used_[tip].addIf(rooms_[sketch.across({tip, direction})] != noNode, direction);
        }
        if (used_[tip].count() == 0 && sketch[tip].needs() > (sketch[tip].mayEnd ? 1 : 0)) {
            return blame(Fault::Kind::Unreached, tip);
        }
    }
    return false;
}

}  // namespace gw::puzzles
