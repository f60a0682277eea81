#include "engines/links/square_flips.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "algo/union_find.h"

namespace gw::floors {
namespace {

/// Its corners clockwise from the top left.
using Square = std::array<Node, 4>;

Square squareAt(Node topLeft, const FloorGraph& graph) {
    const Node below = graph.beside(topLeft, Direction::Down);
    return {topLeft, topLeft + 1, below + 1, below};
}

/// Whether two opposite sides can be taken away and the other two added.
bool canFlip(const Square& square, const Links& links) {
    const auto [topLeft, topRight, bottomRight, bottomLeft] = square;
    if (links.removable(topLeft).has(Direction::Right) && links.removable(bottomLeft).has(Direction::Right)) {
        return links.addable(topLeft).has(Direction::Down) && links.addable(topRight).has(Direction::Down);
    }
    return links.removable(topLeft).has(Direction::Down) && links.removable(topRight).has(Direction::Down) &&
           links.addable(topLeft).has(Direction::Right) && links.addable(bottomRight).has(Direction::Left);
}

void flip(const Square& square, Links& links) {
    for (std::size_t corner = 0; corner < square.size(); ++corner) {
        links.toggle(square[corner], square[(corner + 1) % square.size()]);
    }
}

/// A flip bends the corners that were straight and straightens the others.
int straightCorners(const Square& square, const Links& links) {
    return static_cast<int>(
        std::ranges::count_if(square, [&](Node node) { return links.of(node).isStraight(); }));
}

}  // namespace

void straighten(Links& links, Deadline& deadline) {
    for (const Node node : links.graph().nodes()) {
        deadline.tick();
        const Square square = squareAt(node, links.graph());
        if (canFlip(square, links) && straightCorners(square, links) < 2) {
            flip(square, links);
        }
    }
}

int flipSquares(Links& links, Deadline& deadline, std::vector<Cell>* flips) {
    const FloorGraph& graph = links.graph();
    auto strandOf = deadline.array<int>(graph.size());
    int count = 0;
    links.forEachStrand(deadline, [&](std::span<const Node> strand) {
        for (const Node node : strand) {
            deadline.tick();
            strandOf[node] = count;
        }
        ++count;
    });
    algo::UnionFind strands(count);
    std::vector<Node> seams;
    for (const Node node : graph.nodes()) {
        deadline.tick();
        const Node across = squareAt(node, graph)[2];
        if (strandOf[node] != strandOf[across] && graph.isFree(across)) {
            seams.push_back(node);
        }
    }
    // A flip can make its neighbours flippable, so the last pass is repeated while it pays.
    for (int mostBent = 0, before = 0; count > 1 && (mostBent <= 4 || count < before); ++mostBent) {
        before = count;
        for (const Node node : seams) {
            deadline.tick();
            const Square square = squareAt(node, graph);
            if (canFlip(square, links) && straightCorners(square, links) <= mostBent &&
                strands.join(strandOf[square[0]], strandOf[square[2]])) {
                flip(square, links);
                --count;
                if (flips != nullptr) {
                    flips->push_back(graph.cellOf(node));
                }
            }
        }
    }
    return count;
}

}  // namespace gw::floors
