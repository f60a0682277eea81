#include "model/terrain.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "model/robot_map.h"

namespace gw {
namespace {

/// Adds `sign` times the blocked cells of a row.
void countBlocked(std::span<const Tile> tiles, int row, int sign, ColourCounts& counts) {
    int blocked = 0;
    int inEvenColumns = 0;
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        const int isBlocked = tiles[at] == Tile::Blocked ? 1 : 0;
        blocked += isBlocked;
        inEvenColumns += isBlocked & static_cast<int>(at);
    }
    counts.of(colourOf({row, 1})) += sign * (blocked - inEvenColumns);
    counts.of(colourOf({row, 2})) += sign * inEvenColumns;
}

}  // namespace

const Terrain::Layout Terrain::plainLayout;

std::optional<Obstacle> Terrain::obstacleBetween(Cell from, Cell to) const {
    if (!board_.contains(to)) {
        return Obstacle::Edge;
    }
    const std::optional<Direction> direction = directionBetween(from, to);
    if (!direction || (isDiagonal(*direction) && !hasDiagonals())) {
        return Obstacle::Leap;
    }
    if (!isFree(to)) {
        return Obstacle::Blocked;
    }
    return clearRun(from, *direction, 1) == 1 ? std::nullopt : std::optional(Obstacle::Wall);
}

int Terrain::unobstructed(Cell from, Direction direction, int most) const {
    int clear = 0;
    while (clear < most && isFree(moved(from, direction, clear + 1)) &&
           !(hasWalls() && has(Wall::beside(moved(from, direction, clear), direction)))) {
        ++clear;
    }
    return clear;
}

Moves Terrain::movesFrom(Cell cell) const {
    Moves moves;
    for (const Direction direction : directions().first(isFree(cell) ? directions().size() : 0)) {
        moves.addIf(clearRun(cell, direction, 1) == 1, direction);
    }
    return moves;
}

void Terrain::movesInRow(int row, std::span<Moves> moves) const {
    assert(std::ssize(moves) == board_.columns);
    const std::vector<Tile> allFree(tiles().empty() ? board_.columns : 0, Tile::Free);
    const auto tilesOf = [&](int number) {
        return tiles().empty() ? std::span(allFree) : tiles().row(number);
    };
    std::ranges::fill(moves, Moves());
    for (const Direction direction : directions()) {
        if (!board_.contains({row + rowDelta(direction), 1})) {
            continue;
        }
        const std::span<const Tile> here = tilesOf(row);
        const std::span<const Tile> there = tilesOf(row + rowDelta(direction));
        const int shift = columnDelta(direction);
        for (int at = std::max(0, -shift), past = board_.columns - std::max(0, shift); at < past; ++at) {
            // One test and no branch, so that it is vectorised.
            moves[at].addIf(std::max(here[at], there[at + shift]) == Tile::Free, direction);
        }
    }
    for (const Wall wall : wallsOf({std::max(row - 1, 1), 1, row, board_.columns})) {
        for (const auto& [cell, across] : wall.stoppedMoves()) {
            if (cell.row == row && moves[cell.column - 1].has(across)) {
                moves[cell.column - 1].toggle(across);
            }
        }
    }
}

std::vector<Wall> Terrain::wallsOf(CellRect cells) const {
    std::vector<Wall> walls;
    for (int row = cells.top; hasWalls() && row <= cells.bottom; ++row) {
        const std::span<const Walls> inRow = wallPlan().row(row);
        for (int column = cells.left; column <= cells.right; ++column) {
            for (const Walls side : {Walls::Right, Walls::Below}) {
                if (includes(inRow[column - 1], side)) {
                    walls.push_back({{row, column}, side});
                }
            }
        }
    }
    return walls;
}

Terrain Terrain::laidOut(Layout layout) const {
    layout.tiles = layout.freeColours == board_.colours() ? FloorPlan() : layout.tiles;
    layout.walls = layout.wallCount == 0 ? WallPlan() : layout.walls;
    Terrain terrain(board_, moveSet_);
    if (!layout.tiles.empty() || !layout.walls.empty() || layout.map) {
        terrain.layout_ = std::make_shared<const Layout>(std::move(layout));
    }
    return terrain;
}

Terrain Terrain::onMap(std::shared_ptr<const RobotMap> map) const {
    return laidOut({tiles(), freeColours(), wallPlan(), layout().wallCount, std::move(map)});
}

Terrain Terrain::withWallPlan(const WallPlan& walls) const {
    assert(walls.empty() || (walls.board() == board_ && !hasDiagonals()));
    Count count = 0;
    std::vector<WallPlan::Change> onTheEdge;
    for (int row = 1; !walls.empty() && row <= board_.rows; ++row) {
        Cell cell{row, 0};
        for (const Walls sides : walls.row(row)) {
            const unsigned inside =
                (++cell.column < board_.columns ? 1U : 0U) | (row < board_.rows ? 2U : 0U);
            const auto kept = static_cast<Walls>(static_cast<unsigned>(sides) & inside);
            count += (includes(kept, Walls::Right) ? 1 : 0) + (includes(kept, Walls::Below) ? 1 : 0);
            if (kept != sides) {
                onTheEdge.emplace_back(cell, kept);
            }
        }
    }
    return laidOut({tiles(), freeColours(), onTheEdge.empty() ? walls : walls.with(onTheEdge), count});
}

Terrain Terrain::with(std::span<const Wall> walls, bool stand) const {
    assert(!hasDiagonals());
    std::vector<WallPlan::Row> rows(board_.rows);
    const WallPlan before = hasWalls() ? wallPlan() : WallPlan(board_, Walls::None);
    Count count = layout().wallCount;
    for (const Wall wall : walls) {
        if (!wall.isInside(board_)) {
            continue;
        }
        WallPlan::Row& row = rows[wall.cell.row - 1];
        if (row.empty()) {
            row.assign(before.row(wall.cell.row).begin(), before.row(wall.cell.row).end());
        }
        if (Walls& sides = row[wall.cell.column - 1]; includes(sides, wall.side) != stand) {
            sides = static_cast<Walls>(static_cast<unsigned>(sides) ^ static_cast<unsigned>(wall.side));
            count += stand ? 1 : -1;
        }
    }
    return count == layout().wallCount
               ? *this
               : laidOut({tiles(), freeColours(), WallPlan(std::move(rows), before), count});
}

Terrain Terrain::withTiles(const FloorPlan& tiles) const {
    assert(tiles.empty() || tiles.board() == board_);
    const FloorPlan& old = this->tiles();
    ColourCounts free = tiles.empty() ? board_.colours() : freeColours();
    for (int row = 1; !tiles.empty() && row <= board_.rows; ++row) {
        const std::span<const Tile> before = old.empty() ? std::span<const Tile>() : old.row(row);
        if (before.data() != tiles.row(row).data()) {
            countBlocked(before, row, 1, free);
            countBlocked(tiles.row(row), row, -1, free);
        }
    }
    return laidOut({tiles, free, wallPlan(), layout().wallCount});
}

Terrain Terrain::with(std::span<const Cell> cells, Tile tile) const {
    std::vector<FloorPlan::Change> changes;
    for (const Cell cell : cells) {
        if (isFree(cell) != (tile == Tile::Free)) {
            changes.emplace_back(cell, tile);
        }
    }
    return changes.empty() ? *this : withTiles(everyTile().with(changes));
}

Terrain Terrain::toggled(std::span<const Cell> cells) const {
    std::vector<FloorPlan::Change> changes;
    for (const Cell cell : cells) {
        changes.emplace_back(cell, isFree(cell) ? Tile::Blocked : Tile::Free);
    }
    return changes.empty() ? *this : withTiles(everyTile().with(changes));
}

Terrain Terrain::resized(Board board) const {
    return Terrain(board, moveSet_)
        .withTiles(tiles().empty() ? FloorPlan() : tiles().resized(board, Tile::Free))
        .withWallPlan(hasWalls() ? wallPlan().resized(board, Walls::None) : WallPlan());
}

Terrain Terrain::cropped(CellRect bounds, std::span<const Cell> kept) const {
    std::vector<FloorPlan::Row> rows(bounds.rows(), FloorPlan::Row(bounds.columns(), Tile::Blocked));
    for (const Cell cell : kept) {
        rows[cell.row - bounds.top][cell.column - bounds.left] = Tile::Free;
    }
    std::vector<Wall> walls = wallsOf(bounds);
    for (Wall& wall : walls) {
        wall.cell = {wall.cell.row - bounds.top + 1, wall.cell.column - bounds.left + 1};
    }
    const Terrain part =
        Terrain({bounds.rows(), bounds.columns()}, moveSet_).withTiles(FloorPlan(std::move(rows)));
    return walls.empty() ? part : part.with(walls, true);
}

void Terrain::forEachBlock(const std::function<void(MemoryBlock)>& visit) const {
    tiles().forEachBlock(visit);
    wallPlan().forEachBlock(visit);
    if (map() != nullptr) {
        map()->picture.pixels.forEachBlock(visit);
        visit({map(), map()->noGo.size() * sizeof(Zone)});
    }
}

bool operator==(const Terrain& a, const Terrain& b) {
    const bool onOneMap =
        a.map() == b.map() || (a.map() != nullptr && b.map() != nullptr && *a.map() == *b.map());
    return a.board_ == b.board_ && a.moveSet_ == b.moveSet_ && a.tiles() == b.tiles() &&
           a.wallPlan() == b.wallPlan() && onOneMap;
}

}  // namespace gw
