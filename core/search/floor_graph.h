#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "model/direction.h"
#include "model/rules.h"
#include "search/deadline.h"

namespace gw::floors {

/// A cell's place in a grid with a blocked rim. Rows have an odd length, so odd nodes are dark.
using Node = std::int32_t;
/// In the rim, so never a free cell.
inline constexpr Node noNode = 0;

constexpr Colour colourOf(Node node) {
    return node % 2 == 0 ? Colour::Light : Colour::Dark;
}

/// Some of a cell's four sides.
class Sides {
public:
    struct Iterator {
        unsigned bits;

        Direction operator*() const {
            assert(bits != 0 && bits < 16);
            return straightDirections[std::countr_zero(bits)];
        }
        void operator++() { bits &= bits - 1; }
        friend bool operator==(Iterator, Iterator) = default;
    };

    bool has(Direction side) const { return (bits_ & bitOf(side)) != 0; }
    int count() const { return static_cast<int>((0x4332'3221'3221'2110U >> (4 * bits_)) & 7U); }
    bool isStraight() const { return bits_ == 0b0011 || bits_ == 0b1100; }
    void toggle(Direction side) { bits_ ^= bitOf(side); }
    Sides without(Sides other) const {
        other.bits_ = static_cast<std::uint8_t>(bits_ & ~other.bits_);
        return other;
    }

    Iterator begin() const { return {bits_}; }
    static Iterator end() { return {0}; }

private:
    static std::uint8_t bitOf(Direction side) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
    }

    std::uint8_t bits_ = 0;
};

/// A floor as the solver sees it. A link is a step between two cells, in either direction.
class FloorGraph {
public:
    FloorGraph(const Rules& rules, Deadline& deadline);

    const Rules& rules() const { return rules_; }
    /// The size of an array by node.
    std::size_t size() const { return demand_.size(); }
    /// The free cells in reading order.
    const std::vector<Node>& nodes() const { return nodes_; }
    int cellCount() const { return static_cast<int>(nodes_.size()); }
    ColourCounts colours() const { return colours_; }

    Node nodeOf(Cell cell) const { return (cell.row * stride_) + cell.column; }
    Cell cellOf(Node node) const { return {node / stride_, node % stride_}; }
    Node beside(Node node, Direction side) const { return node + offsets_[static_cast<std::size_t>(side)]; }
    static Direction sideTowards(Node from, Node to) {
        assert(colourOf(from) != colourOf(to));
        if (to < from) {
            return to == from - 1 ? Direction::Left : Direction::Up;
        }
        return to == from + 1 ? Direction::Right : Direction::Down;
    }

    /// The sides with a free cell beyond them.
    Sides openSides(Node node) const { return open_[node]; }
    /// The links a cell needs: none when blocked, one at a chosen end, else two.
    int demand(Node node) const { return demand_[node]; }
    bool isFree(Node node) const { return demand_[node] > 0; }
    bool isChosenEnd(Node node) const { return demand_[node] == 1; }
    /// The start and the end, where given. A loop has neither.
    const std::vector<Node>& chosenEnds() const { return chosenEnds_; }
    /// How many ends the solver may place.
    int freeEndCount() const { return rules_.loop ? 0 : 2 - static_cast<int>(chosenEnds_.size()); }
    /// The colours that the count leaves for those ends. Precondition: there is no colour proof.
    ColourCounts freeEnds() const;

    /// The free cells for which `belongs(node)` holds, joined along rows. O(cells).
    template <typename Predicate>
    Area areaWhere(const Predicate& belongs, Deadline& deadline) const {
        Area area;
        Node last = noNode;
        for (const Node node : nodes_) {
            deadline.tick();
            if (!belongs(node)) {
                continue;
            }
            if (node == last + 1) {
                ++area.back().right;
            } else {
                area.push_back(CellRect::of(cellOf(node)));
            }
            last = node;
        }
        return area;
    }

    /// Marks `seed` and all it reaches through cells marked 0, and returns how many they are.
    int flood(Node seed, std::uint8_t mark, std::vector<std::uint8_t>& marks, Deadline& deadline) const;

private:
    Rules rules_;
    int stride_;
    std::array<int, 4> offsets_;
    std::vector<std::uint8_t> demand_;
    std::vector<Sides> open_;
    std::vector<Node> nodes_;
    std::vector<Node> chosenEnds_;
    ColourCounts colours_;
};

}  // namespace gw::floors
