#include "problems/robot/odd_board.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "problems/shared/sweeps.h"

namespace gw {
namespace {

/// It begins on an odd row and column, which leaves an even number of lines on each side.
CellRect blockRound(Board board, Cell start) {
    const auto first = [](int place, int side) {
        return place % 2 == 0 ? place - 1 : std::min(place, side - 2);
    };
    const int top = first(start.row, board.rows);
    const int left = first(start.column, board.columns);
    return {top, left, top + 2, left + 2};
}

/// Clockwise round the rim. Where the start is a corner, the centre takes its place.
Walk ringOf(CellRect block, Cell start) {
    constexpr std::array clockwise{Direction::Up,        Direction::UpRight, Direction::Right,
                                   Direction::DownRight, Direction::Down,    Direction::DownLeft,
                                   Direction::Left,      Direction::UpLeft};
    std::array<Cell, clockwise.size()> cells;
    std::ranges::transform(clockwise, cells.begin(),
                           [&](Direction way) { return moved(block.middle(), way); });
    if (const auto corner = std::ranges::find(cells, start); corner != cells.end()) {
        *corner = block.middle();
        std::ranges::rotate(cells, std::next(corner));
    }
    Walk ring(cells.front());
    for (const Cell cell : cells) {
        ring.goTo(cell);
    }
    ring.goTo(cells.front());
    return ring;
}

}  // namespace

OddBoardPlan::OddBoardPlan(Board board, Cell from)
    : start(from), block(blockRound(board, from)), ring(ringOf(block, from)) {
    assert(board.cellCount() % 2 == 1 && !board.isStrip() && colourOf(start) == Colour::Light);
    const std::array<std::pair<Direction, CellRect>, 4> sides{
        {{Direction::Up, {1, 1, block.top - 1, board.columns}},
         {Direction::Left, {block.top, 1, block.bottom, block.left - 1}},
         {Direction::Right, {block.top, block.right + 1, block.bottom, board.columns}},
         {Direction::Down, {block.bottom + 1, 1, board.rows, board.columns}}}};
    for (const auto& [outwards, rect] : sides) {
        if (rect.empty()) {
            continue;
        }
        Wing wing{
            rect, outwards,
            combLoop({{rect.top, rect.left}, Direction::Down, Direction::Right, rect.rows(), rect.columns()}),
            ring.start(), ring.cellAt(1)};
        // Each side of the block has two links of the rim, and the start takes at most one of them.
        for (Step step = 2; !rect.contains(wing.entry()) || !rect.contains(wing.exit()); ++step) {
            wing.from = std::exchange(wing.to, ring.cellAt(step));
        }
        wings.push_back(std::move(wing));
    }
}

Walk OddBoardPlan::walk() const {
    Walk whole(start);
    whole.goTo(ring.start());
    for (Step step = 0; step < ring.moveCount(); ++step) {
        if (const auto wing = std::ranges::find(wings, whole.end(), &Wing::from); wing != wings.end()) {
            goTheLongWayRound(whole, wing->loop, wing->entry(), wing->exit());
        }
        whole.goTo(ring.cellAt(step + 1));
    }
    whole.truncate(whole.moveCount() - 1);
    return whole;
}

}  // namespace gw
