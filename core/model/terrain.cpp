#include "model/terrain.h"

#include <algorithm>
#include <vector>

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

/// How many moves fit between `at` and the edge, along one axis of `size` cells.
int roomFor(int moves, int at, int delta, int size) {
    return delta == 0 ? moves : std::min(moves, delta > 0 ? size - at : at - 1);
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
    return clearRun(from, *direction, 1) == 1 ? std::nullopt : std::optional(Obstacle::Blocked);
}

int Terrain::clearRun(Cell from, Direction direction, int most) const {
    most = roomFor(isDiagonal(direction) && !hasDiagonals() ? 0 : most, from.row, rowDelta(direction),
                   board_.rows);
    most = roomFor(most, from.column, columnDelta(direction), board_.columns);
    int clear = isPlain() ? most : 0;
    while (clear < most && isFree(moved(from, direction, clear + 1))) {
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
    Terrain terrain(board_, moveSet_);
    if (free != board_.colours()) {
        terrain.layout_ = std::make_shared<const Layout>(Layout{tiles, free});
    }
    return terrain;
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
        .withTiles(tiles().empty() ? FloorPlan() : tiles().resized(board, Tile::Free));
}

Terrain Terrain::cropped(CellRect bounds, std::span<const Cell> kept) const {
    std::vector<FloorPlan::Row> rows(bounds.rows(), FloorPlan::Row(bounds.columns(), Tile::Blocked));
    for (const Cell cell : kept) {
        rows[cell.row - bounds.top][cell.column - bounds.left] = Tile::Free;
    }
    return Terrain({bounds.rows(), bounds.columns()}, moveSet_).withTiles(FloorPlan(std::move(rows)));
}

}  // namespace gw
