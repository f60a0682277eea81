#include "problems/robot/floor/puzzle.h"

#include <algorithm>

#include "engines/sweep/sweeps.h"
#include "problems/robot/floor/random_floor.h"

namespace gw {
namespace {

/// Blocks, frees and moves cells of a floor that has a walk, and keeps each change that leaves no more walks,
/// but some.
class PuzzleMaker {
public:
    PuzzleMaker(const PuzzleOrder& order, Progress* progress)
        : order_(order), random_(order.seed), deadline_({SolveOptions::forEver, progress}) {}

    Problem make() {
        while (true) {
            Problem floor =
                walkableFloor(order_.board, random_.nextSeed(), random_.between(10, 16), !order_.loop);
            floor.ends.loop = order_.loop;
            floor.ends.start = order_.loop ? std::nullopt : floor.ends.start;
            // It comes with its ends side by side.
            for (int tries = order_.loop ? 0 : 10; tries > 0; --tries) {
                if (Problem other = withEndMoved(floor); walksOn(other) > 0) {
                    floor = std::move(other);
                }
            }
            double walks = walksOn(floor);
            for (Count tries = 12 * order_.board.cellCount(); walks > 1 && tries > 0; --tries) {
                Problem other = changed(floor);
                if (const double count = walksOn(other); count > 0 && count <= walks) {
                    floor = std::move(other);
                    walks = count;
                }
            }
            if (walks == 1) {
                return floor;
            }
        }
    }

private:
    Cell anyCell(const Problem& floor, Tile tile, std::optional<Colour> colour = std::nullopt) {
        std::vector<Cell> cells = cellsOf(order_.board.bounds());
        std::erase_if(cells, [&](Cell cell) {
            return floor.terrain.isFree(cell) != (tile == Tile::Free) ||
                   colour.value_or(colourOf(cell)) != colourOf(cell) || cell == floor.ends.start ||
                   cell == floor.ends.end;
        });
        return cells.empty() ? Cell{0, 0} : cells[random_.between(0, static_cast<int>(cells.size()) - 1)];
    }

    Problem withEndMoved(Problem floor) {
        std::optional<Cell>& end = random_.chance(50) ? floor.ends.start : floor.ends.end;
        end = anyCell(floor, Tile::Free, colourOf(*end));
        return floor;
    }

    /// The colours still fit.
    Problem changed(Problem floor) {
        const int choice = random_.between(1, 100);
        if (choice <= 15 && floor.ends.end) {
            return withEndMoved(std::move(floor));
        }
        const Cell cell = anyCell(floor, Tile::Free);
        const bool moves = choice <= 80;
        const Cell other = moves ? anyCell(floor, Tile::Blocked, colourOf(cell))
                                 : anyCell(floor, Tile::Free, opposite(colourOf(cell)));
        if (order_.board.contains(other)) {
            floor.terrain =
                floor.terrain.with(cell, Tile::Blocked).with(other, moves ? Tile::Free : Tile::Blocked);
        }
        return floor;
    }

    /// 0 too for a floor that would make a poor puzzle.
    double walksOn(const Problem& floor) {
        Count cells = 0;
        Count wayEnds = 0;
        for (const Cell cell : cellsOf(order_.board.bounds())) {
            if (floor.terrain.isFree(cell)) {
                const Count ways = floor.terrain.movesFrom(cell).count();
                if (ways < 2) {
                    return 0;
                }
                ++cells;
                wayEnds += ways;
            }
        }
        const Count spareWays = (wayEnds / 2) - (cells - (floor.ends.loop ? 0 : 1));
        if (10 * cells < 7 * order_.board.cellCount() || 5 * spareWays < cells) {
            return 0;
        }
        return std::stod(floors::countBySweep(floor, deadline_).value_or("1e30"));
    }

    const PuzzleOrder& order_;
    Random random_;
    floors::Deadline deadline_;
};

}  // namespace

std::optional<Problem> puzzleFor(const PuzzleOrder& order, Progress* progress) {
    assert(std::min(order.board.rows, order.board.columns) >= PuzzleOrder::shortestSide &&
           std::max(order.board.rows, order.board.columns) <= PuzzleOrder::longestSide);
    try {
        return PuzzleMaker(order, progress).make();
    } catch (const floors::OutOfTime&) {
        return std::nullopt;
    }
}

}  // namespace gw
