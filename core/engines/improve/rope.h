#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "algo/splay_forest.h"

namespace gw::floors {

/// Counted from 1.
using Knot = std::int32_t;
inline constexpr Knot noKnot = 0;

/// Knots in a row, of which any tail can be turned round in amortised O(log knots). It is a splay tree whose
/// knots also know their two neighbours.
class Rope {
public:
    /// The knots 1 to `count`, in order. It never has fewer than two.
    explicit Rope(int count);

    int size() const { return size_; }
    Knot first() const { return first_; }
    Knot last() const { return last_; }
    /// The neighbour of `knot` that is not `other`. O(1).
    Knot beyond(Knot other, Knot knot) const { return tree_[knot].beside[0] ^ tree_[knot].beside[1] ^ other; }
    Knot anyNeighbour(Knot knot) const { return tree_[knot].beside[0]; }
    Knot after(Knot knot);

    /// A knot that was dropped comes back first, so that a drop can be taken back.
    Knot append();
    void dropLast();
    /// `knot` is not the last.
    void reverseAfter(Knot knot);
    void reverse();
    /// Moves the knots after this one to the front.
    void endAt(Knot knot);

private:
    struct Neighbours {
        std::array<Knot, 2> beside{};

        void mirror() { beside = {beside[1], beside[0]}; }
        void gather(const Neighbours& /*front*/, const Neighbours& /*back*/) {}
    };
    using Tree = algo::SplayForest<Neighbours>;

    void relink(Knot knot, Knot old, Knot fresh);
    void splay(Knot knot);

    Tree tree_;
    std::vector<Knot> dropped_;
    Knot root_ = noKnot;
    Knot first_ = 1;
    Knot last_;
    int size_;
};

}  // namespace gw::floors
