#include <algorithm>
#include <array>

#include "engines/puzzle/puzzles.h"
#include "engines/sweep/sweeps.h"
#include "problems/robot/floor/puzzle.h"
#include "problems/robot/floor/random_floor.h"

namespace gw {
namespace {

/// Blocks, frees and moves cells of a floor that has a walk, and keeps each change that leaves no more walks,
/// but some.
class PuzzleMaker {
public:
    PuzzleMaker(const PuzzleOrder& order, Random& random, floors::Deadline& deadline)
        : order_(order), random_(random), deadline_(deadline) {}

    std::optional<Problem> withOneWalk() {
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
            Problem other = changed(floor, Tile::Blocked);
            if (const double count = walksOn(other); count > 0 && count <= walks) {
                floor = std::move(other);
                walks = count;
            }
        }
        return walks == 1 ? std::optional(floor) : std::nullopt;
    }

    /// Wanders among the floors with one walk, towards those where counting ways settles less.
    std::optional<Problem> atLevel(Problem floor, Level level, bool mayHaveWalls) {
        int leftByCounting = -1;
        Problem other = floor;
        for (Count tries = 40 * order_.board.cellCount(); tries > 0;
             --tries, other = mayHaveWalls && random_.chance(50) ? withWallChanged(floor)
                                                                 : changed(floor, Tile::Free)) {
            const std::optional<Walk> walk =
                isOpenEnough(other) ? onlyWalkOf(other, deadline_) : std::nullopt;
            if (!walk) {
                continue;
            }
            const int left = linksLeftBy(Level::Easy, other, *walk, deadline_);
            const std::optional<Level> reached =
                left == 0 ? Level::Easy : levelOf(other, *walk, deadline_.remainder());
            if (reached == level) {
                return other;
            }
            if (level == Level::Easy ? leftByCounting < 0 || left <= leftByCounting
                                     : left >= leftByCounting) {
                floor = other;
                leftByCounting = left;
            }
        }
        return std::nullopt;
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

    /// Builds one, takes one away, or both.
    Problem withWallChanged(Problem floor) {
        const std::vector<Wall> walls = floor.terrain.wallsOf(order_.board.bounds());
        if (!walls.empty() && random_.chance(80)) {
            floor.terrain = floor.terrain.with(
                std::array{walls[random_.between(0, static_cast<int>(walls.size()) - 1)]}, false);
        }
        const Cell cell = anyCell(floor, Tile::Free);
        const Direction side = straightDirections[random_.between(0, 3)];
        return floor.terrain.movesFrom(cell).has(side)
                   ? floor.with(floor.terrain.with(std::array{Wall::beside(cell, side)}, true))
                   : floor;
    }

    /// Moves an end or a blocked cell, or makes two more cells `more`. The colours still fit.
    Problem changed(Problem floor, Tile more) {
        const int choice = random_.between(1, 100);
        if (choice <= 15 && floor.ends.end) {
            return withEndMoved(std::move(floor));
        }
        const Tile fewer = more == Tile::Free ? Tile::Blocked : Tile::Free;
        const Cell cell = anyCell(floor, fewer);
        const Cell other = choice <= 80 ? anyCell(floor, more, colourOf(cell))
                                        : anyCell(floor, fewer, opposite(colourOf(cell)));
        if (order_.board.contains(cell) && order_.board.contains(other)) {
            floor.terrain = floor.terrain.toggled(std::array{cell, other});
        }
        return floor;
    }

    /// Else it would make a poor puzzle.
    bool isOpenEnough(const Problem& floor) const {
        Count cells = 0;
        Count wayEnds = 0;
        for (const Cell cell : cellsOf(order_.board.bounds())) {
            if (floor.terrain.isFree(cell)) {
                const Count ways = floor.terrain.movesFrom(cell).count();
                if (ways < 2) {
                    return false;
                }
                ++cells;
                wayEnds += ways;
            }
        }
        const Count spareWays = (wayEnds / 2) - (cells - (floor.ends.loop ? 0 : 1));
        return 10 * cells >= 7 * order_.board.cellCount() && 5 * spareWays >= cells;
    }

    double walksOn(const Problem& floor) {
        return isOpenEnough(floor) ? std::stod(floors::countBySweep(floor, deadline_).value_or("1e30")) : 0;
    }

    const PuzzleOrder& order_;
    Random& random_;
    floors::Deadline& deadline_;
};

}  // namespace

std::optional<Problem> tryBlockedPuzzle(const PuzzleOrder& order, Level level, bool mayHaveWalls,
                                        Random& random, floors::Deadline& deadline) {
    PuzzleMaker maker(order, random, deadline);
    const std::optional<Problem> floor = maker.withOneWalk();
    return floor ? maker.atLevel(*floor, level, mayHaveWalls) : std::nullopt;
}

}  // namespace gw
