#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "model/direction.h"
#include "model/grid.h"
#include "model/wall.h"

namespace gw {

enum class MoveSet : std::uint8_t { Straight, King };

/// Why no single move leads from one cell to another.
enum class Obstacle : std::uint8_t { Edge, Leap, Blocked, Wall };

struct RobotMap;

/// The free cells, the walls and the moves: the only place that knows who neighbours whom. It never
/// changes, copies are O(1), and an edited one shares its untouched rows.
class Terrain {
public:
    Terrain() = default;
    explicit Terrain(Board board, MoveSet moveSet = MoveSet::Straight) : board_(board), moveSet_(moveSet) {}
    /// O(cells).
    explicit Terrain(const FloorPlan& tiles) : Terrain(Terrain(tiles.board()).withTiles(tiles)) {}

    Board board() const { return board_; }
    bool hasDiagonals() const { return moveSet_ == MoveSet::King; }
    /// A bare rectangle, which a construction can cover.
    bool isPlain() const { return layout_ == nullptr; }
    bool isFree(Cell cell) const {
        return board_.contains(cell) && (tiles().empty() || tiles()[cell] == Tile::Free);
    }
    ColourCounts freeColours() const { return layout_ ? layout_->freeColours : board_.colours(); }
    /// For drawing and saving. Empty where nothing is blocked.
    const FloorPlan& tiles() const { return layout().tiles; }
    /// The same. Empty where there is no wall.
    const WallPlan& wallPlan() const { return layout().walls; }
    bool hasWalls() const { return !wallPlan().empty(); }
    bool has(Wall wall) const {
        return hasWalls() && board_.contains(wall.cell) && includes(wallPlan()[wall.cell], wall.side);
    }
    /// That it was laid on, or null. No search looks at it.
    const RobotMap* map() const { return layout().map.get(); }
    /// Those that belong to these cells, in reading order.
    std::vector<Wall> wallsOf(CellRect cells) const;

    /// `from` is a free cell. Nothing where one move leads to `to`.
    std::optional<Obstacle> obstacleBetween(Cell from, Cell to) const;
    /// None from a cell that is not free.
    Moves movesFrom(Cell cell) const;
    /// The same for each cell of a row, many times as fast.
    void movesInRow(int row, std::span<Moves> moves) const;
    /// How many of `most` moves in one direction can be made from a free cell. O(1) where it is plain.
    int clearRun(Cell from, Direction direction, int most) const {
        most = roomFor(isDiagonal(direction) && !hasDiagonals() ? 0 : most, from.row, rowDelta(direction),
                       board_.rows);
        most = roomFor(most, from.column, columnDelta(direction), board_.columns);
        return isPlain() ? most : unobstructed(from, direction, most);
    }

    /// Every other change leaves the map behind, so that no route is ever given on a map that it does not
    /// fit.
    Terrain onMap(std::shared_ptr<const RobotMap> map) const;

    // Each keeps all else that it is not told to change, and takes O(rows + the cells of the rows that
    // change).

    /// `tiles` is empty, or has the board's size.
    Terrain withTiles(const FloorPlan& tiles) const;
    Terrain with(std::span<const Cell> cells, Tile tile) const;
    Terrain with(Cell cell, Tile tile) const { return with({&cell, 1}, tile); }
    /// `walls` is empty, or has the board's size. Only straight moves go with walls. O(cells).
    Terrain withWallPlan(const WallPlan& walls) const;
    /// Builds them, or takes them away. Those that are not inside the board are passed over.
    Terrain with(std::span<const Wall> walls, bool stand) const;
    /// Blocks those that are free, and frees the others.
    Terrain toggled(std::span<const Cell> cells) const;
    Terrain resized(Board board) const;
    /// The part within `bounds`, moved to (1, 1), in which only these of its cells are free.
    Terrain cropped(CellRect bounds, std::span<const Cell> kept) const;

    void forEachBlock(const std::function<void(MemoryBlock)>& visit) const;

    friend bool operator==(const Terrain& a, const Terrain& b);

private:
    struct Layout {
        FloorPlan tiles;
        ColourCounts freeColours;
        WallPlan walls;
        Count wallCount = 0;
        std::shared_ptr<const RobotMap> map;
    };
    static const Layout plainLayout;

    /// How many moves fit between `at` and the edge, along one axis of `size` cells.
    static int roomFor(int moves, int at, int delta, int size) {
        return delta == 0 ? moves : std::min(moves, delta > 0 ? size - at : at - 1);
    }
    /// How many of these moves, which stay on the board, come before a blocked cell or a wall.
    int unobstructed(Cell from, Direction direction, int most) const;
    const Layout& layout() const { return layout_ ? *layout_ : plainLayout; }
    /// Tables that hold nothing are dropped, so that equal terrains have equal ones.
    Terrain laidOut(Layout layout) const;
    std::span<const Direction> directions() const {
        return std::span(allDirections).first(hasDiagonals() ? 8 : 4);
    }
    FloorPlan everyTile() const { return tiles().empty() ? FloorPlan(board_, Tile::Free) : tiles(); }

    std::shared_ptr<const Layout> layout_;
    Board board_;
    MoveSet moveSet_ = MoveSet::Straight;
};

}  // namespace gw
