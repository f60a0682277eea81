#pragma once

#include <span>
#include <vector>

#include "engines/floor_graph.h"
#include "model/walk.h"

namespace gw::floors {

/// A largest part of the floor that no single cell cuts in two. Blocks meet only in such cut cells, and form
/// a tree, so whatever a walk does in one is independent of the others.
struct Block {
    Node door = noNode;       ///< the cell nearest to the root
    std::vector<Node> inner;  ///< the others
    /// The least that cells of each colour lack of two links each, however links are laid.
    ColourCounts lacks;

    int size() const { return static_cast<int>(inner.size()) + 1; }
    /// A walk through it whose ends have these colours repeats, or else leaves out, at least this many cells.
    Count excess(ColourCounts ends) const;
};

/// Those that can be reached from the root, each after the blocks that hang from it. Their lacks are not
/// counted.
std::vector<Block> blocksFrom(Node root, const FloorGraph& graph, Deadline& deadline);

struct BlockTree {
    std::vector<Block> blocks;
    std::vector<Moves> links;  ///< by node: as many as fit in each block
};

/// The floor is connected.
BlockTree blockTreeOf(const FloorGraph& graph, Node root, Deadline& deadline);

/// The blocks between the two ends of a walk.
struct Chain {
    Count gain = 0;
    Node start = noNode;
    Node end = noNode;
};

/// What passing through a block gains, between ends of these colours.
using GainOf = Count (*)(const Block&, ColourCounts ends);

/// The chain that gains most, with the chosen ends of the graph. The root must be its start, if it has one,
/// and it has no end without a start.
Chain bestChain(const BlockTree& tree, const FloorGraph& graph, GainOf gainOf);

/// Some cells of a floor as a floor of their own, moved up and left so that `corner` becomes (1, 1).
struct Cropped {
    Problem problem;
    Cell corner;

    Cell inward(Cell cell) const { return {cell.row - corner.row + 1, cell.column - corner.column + 1}; }
    Cell outward(Cell cell) const { return {cell.row + corner.row - 1, cell.column + corner.column - 1}; }
    Walk outward(const Walk& walk) const;
};

/// It has no ends.
Cropped cropped(const FloorGraph& graph, std::span<const Node> nodes);

}  // namespace gw::floors
