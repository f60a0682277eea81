#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "algo/blocks.h"
#include "engines/deadline.h"
#include "model/direction.h"
#include "model/problem.h"

namespace gw::floors {

/// A cell's place in a grid with a blocked rim. Rows have an odd length, so odd nodes are dark.
using Node = std::int32_t;
/// In the rim, so never a free cell.
inline constexpr Node noNode = 0;

constexpr Colour colourOf(Node node) {
    return node % 2 == 0 ? Colour::Light : Colour::Dark;
}

/// A floor as the solver sees it. A link is a step between two cells, in either direction.
class FloorGraph {
public:
    FloorGraph(const Problem& problem, Deadline& deadline);

    const Problem& problem() const { return problem_; }
    /// The size of an array by node.
    std::size_t size() const { return demand_.size(); }
    /// The free cells in reading order.
    const std::vector<Node>& nodes() const { return nodes_; }
    int cellCount() const { return static_cast<int>(nodes_.size()); }
    ColourCounts colours() const { return problem_.terrain.freeColours(); }

    Node nodeOf(Cell cell) const { return (cell.row * stride_) + cell.column; }
    Cell cellOf(Node node) const { return {node / stride_, node % stride_}; }
    Node beside(Node node, Direction side) const { return node + offsets_[static_cast<std::size_t>(side)]; }
    /// In a straight line, whatever is in the way.
    int squaredDistance(Node from, Node to) const {
        const Cell a = cellOf(from);
        const Cell b = cellOf(to);
        return ((a.row - b.row) * (a.row - b.row)) + ((a.column - b.column) * (a.column - b.column));
    }
    static Direction sideTowards(Node from, Node to) {
        assert(colourOf(from) != colourOf(to));
        if (to < from) {
            return to == from - 1 ? Direction::Left : Direction::Up;
        }
        return to == from + 1 ? Direction::Right : Direction::Down;
    }

    /// The terrain's moves. Nothing else here says that two nodes are neighbours.
    Moves openSides(Node node) const { return open_[node]; }
    bool areNeighbours(Node node, Node other) const {
        const int apart = std::abs(other - node);
        return (apart == 1 || apart == stride_) && open_[node].has(sideTowards(node, other));
    }
    /// The links a cell needs: none when blocked, one at a chosen end, else two.
    int demand(Node node) const { return demand_[node]; }
    bool isFree(Node node) const { return demand_[node] > 0; }
    bool isChosenEnd(Node node) const { return demand_[node] == 1; }
    /// The start and the end, where given. A loop has neither.
    const std::vector<Node>& chosenEnds() const { return chosenEnds_; }
    /// How many ends the solver may place.
    int freeEndCount() const { return problem_.ends.loop ? 0 : 2 - static_cast<int>(chosenEnds_.size()); }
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

    /// As algo::forEachBlock().
    template <typename Visitor>
    void forEachBlock(Node root, std::span<int> order, Deadline& deadline, const Visitor& visit) const {
        const auto nextNeighbour = [&](Node node, Moves& tried) {
            deadline.tick();
            for (const Direction side : openSides(node).without(tried)) {
                tried.toggle(side);
                return beside(node, side);
            }
            return noNode;
        };
        algo::forEachBlock<Moves>(root, order, nextNeighbour, visit);
    }

private:
    Problem problem_;
    int stride_;
    std::array<int, 4> offsets_;
    std::vector<std::uint8_t> demand_;
    std::vector<Moves> open_;
    std::vector<Node> nodes_;
    std::vector<Node> chosenEnds_;
};

}  // namespace gw::floors
