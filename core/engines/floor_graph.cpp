#include "engines/floor_graph.h"

#include <cassert>
#include <queue>

namespace gw::floors {

FloorGraph::FloorGraph(const Problem& problem, Deadline& deadline)
    : problem_(problem),
      stride_((problem.board().columns + 1) | 1),
      offsets_{-stride_, stride_, -1, 1},
      demand_(deadline.array<std::uint8_t>(((problem.board().rows + 2) * stride_) + 1)),
      open_(deadline.array<Moves>(demand_.size())) {
    const Board board = problem.board();
    nodes_.reserve(board.cellCount());
    const FloorPlan& tiles = problem.terrain.tiles();
    for (int row = 1; row <= board.rows; ++row) {
        const Node first = nodeOf({row, 1});
        const std::span<Moves> moves = std::span(open_).subspan(first, board.columns);
        problem.terrain.movesInRow(row, moves);
        std::ranges::transform(moves, moves.begin(), &Moves::withoutDiagonals);
        const std::span<const Tile> inRow = tiles.empty() ? std::span<const Tile>() : tiles.row(row);
        for (int at = 0; at < board.columns; ++at) {
            deadline.tick();
            if (inRow.empty() || inRow[at] == Tile::Free) {
                demand_[first + at] = 2;
                nodes_.push_back(first + at);
            }
        }
    }
    for (const Cell end : problem.ends.chosen()) {
        chosenEnds_.push_back(nodeOf(end));
        demand_[nodeOf(end)] = 1;
    }
}

ColourCounts FloorGraph::freeEnds() const {
    if (problem_.ends.loop) {
        return {};
    }
    const Count surplus = colours().light - colours().dark;
    ColourCounts ends{1 + surplus, 1 - surplus};
    for (const Node end : chosenEnds_) {
        --ends.of(colourOf(end));
    }
    assert(ends.light >= 0 && ends.dark >= 0);
    return ends;
}

int FloorGraph::flood(Node seed, std::uint8_t mark, std::vector<std::uint8_t>& marks,
                      Deadline& deadline) const {
    int count = 0;
    std::queue<Node> waiting;
    marks[seed] = mark;
    for (waiting.push(seed); !waiting.empty(); waiting.pop(), ++count) {
        deadline.tick();
        for (const Direction side : open_[waiting.front()]) {
            const Node next = beside(waiting.front(), side);
            if (marks[next] == 0) {
                marks[next] = mark;
                waiting.push(next);
            }
        }
    }
    return count;
}

}  // namespace gw::floors
