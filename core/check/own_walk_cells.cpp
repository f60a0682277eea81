#include "check/own_walk_cells.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "algo/union_find.h"
#include "check/move_law.h"

namespace gw {
namespace {

constexpr std::uint64_t bitOf(int column) {
    return std::uint64_t{1} << (column % 64);
}

}  // namespace

UnvisitedCells::UnvisitedCells(const Problem& problem, const Walk& walk)
    : terrain_(problem.terrain),
      board_(problem.board()),
      moves_(problem.terrain.hasDiagonals() ? std::span<const Direction>(allDirections) : straightDirections),
      stride_(((board_.columns + 1) / 64) + 3) {
    assert(mayStartAt(problem, walk.start()) && problem.terrain.isFree(walk.end()));
    chooseBands(problem, walk);
    fillFreeCells(problem);
    findWalls();
    remove(CellRect::of(walk.start()));
    for (const Run& run : walk.runs()) {
        if (!isDiagonal(run.direction)) {
            remove(CellRect::spanning(run.from, run.to()));
            continue;
        }
        for (int move = 1; move <= run.length; ++move) {
            remove(CellRect::of(moved(run.from, run.direction, move)));
        }
    }
    findStretches();
    joinStretches();
    for (const Direction direction : terrain_.movesFrom(walk.end())) {
        if (const Cell next = moved(walk.end(), direction); contains(next)) {
            parts_[partAt(next)].besideHead = true;
        }
    }
    if (problem.ends.end && contains(*problem.ends.end)) {
        parts_[partAt(*problem.ends.end)].holdsEnd = true;
    }
}

// A row where something happens is a band of its own, and so are its neighbours. The rows of a taller
// band therefore have equal rows above and below them, and hold no dead end.
void UnvisitedCells::chooseBands(const Problem& problem, const Walk& walk) {
    std::vector<bool> isTop(board_.rows + 3, !problem.terrain.isPlain());
    const auto setApart = [&](int first, int last) {
        std::fill(isTop.begin() + first - 1, isTop.begin() + last + 3, true);
    };
    for (const int row : {1, board_.rows, walk.start().row}) {
        setApart(row, row);
    }
    for (const Run& run : walk.runs()) {
        const CellRect rows = CellRect::spanning(isDiagonal(run.direction) ? run.from : run.to(), run.to());
        setApart(rows.top, rows.bottom);
    }
    for (int row = 1; row <= board_.rows + 1; ++row) {
        if (isTop[row]) {
            bandTops_.push_back(row);
        }
    }
}

void UnvisitedCells::fillFreeCells(const Problem& problem) {
    bits_.resize((bandCount() + 2) * stride_);
    for (int band = 0; band < bandCount(); ++band) {
        const std::span<const Tile> tiles =
            problem.terrain.tiles().empty() ? std::span<const Tile>() : problem.terrain.tiles().row(band + 1);
        for (int base = 0; base <= board_.columns; base += 64) {
            const int first = std::max(base, 1);
            const int last = std::min(base + 63, board_.columns);
            Word blocked = 0;
            for (int column = last; column >= first && !tiles.empty(); --column) {
                blocked = (blocked << 1U) | static_cast<Word>(tiles[column - 1] == Tile::Blocked);
            }
            assert(first <= last && last - first < 64);
            const Word onBoard = ~Word{0} >> (63 - (last - first));
            bits_[wordAt(band, base)] = (onBoard & ~blocked) << (first - base);
        }
    }
}

void UnvisitedCells::findWalls() {
    walled_.fill(std::vector<Word>(terrain_.hasWalls() ? bits_.size() : 0));
    for (const Wall wall : terrain_.wallsOf(board_.bounds())) {
        for (const auto& [cell, across] : wall.stoppedMoves()) {
            walled_[static_cast<std::size_t>(across)][wordAt(cell.row - 1, cell.column)] |=
                bitOf(cell.column);
        }
    }
}

/// Stretches that touch at a corner alone give no columns, and are joined by a king.
bool UnvisitedCells::anyWayDown(int band, int left, int right) const {
    while (left <= right && (unwalled(wordAt(band, left), Direction::Down) & bitOf(left)) == 0) {
        ++left;
    }
    return left <= right || terrain_.hasDiagonals();
}

int UnvisitedCells::bandOf(int row) const {
    return static_cast<int>(std::ranges::upper_bound(bandTops_, row) - bandTops_.begin()) - 1;
}

CellRect UnvisitedCells::rectOf(int band, const Stretch& stretch) const {
    return {bandTops_[band], stretch.left, bandTops_[band + 1] - 1, stretch.right};
}

void UnvisitedCells::remove(CellRect rect) {
    for (int band = bandOf(rect.top); bandTops_[band] <= rect.bottom; ++band) {
        for (int column = rect.left; column <= rect.right; ++column) {
            bits_[wordAt(band, column)] &= ~bitOf(column);
        }
    }
}

void UnvisitedCells::findStretches() {
    for (int band = 0; band < bandCount(); ++band) {
        firstStretch_.push_back(static_cast<int>(stretches_.size()));
        int left = 0;
        for (int base = 0; base <= board_.columns + 1; base += 64) {
            const std::size_t at = wordAt(band, base);
            const Word leftNeighbours = (bits_[at] << 1U) | (bits_[at - 1] >> 63U);
            const Word parted = bits_[at] & leftNeighbours & ~unwalled(at, Direction::Left);
            for (Word changes = (bits_[at] ^ leftNeighbours) | parted; changes != 0; changes &= changes - 1) {
                const int column = base + std::countr_zero(changes);
                if (left > 0) {
                    stretches_.push_back({left, column - 1});
                }
                left = (bits_[at] & bitOf(column)) != 0 ? column : 0;
            }
        }
    }
    firstStretch_.push_back(static_cast<int>(stretches_.size()));
}

void UnvisitedCells::joinStretches() {
    algo::UnionFind joined(stretches_.size());
    const int reach = moves_.size() == allDirections.size() ? 1 : 0;
    for (int band = 1; band < bandCount(); ++band) {
        int above = firstStretch_[band - 1];
        for (int below = firstStretch_[band];
             above < firstStretch_[band] && below < firstStretch_[band + 1];) {
            const Stretch upper = stretches_[above];
            const Stretch lower = stretches_[below];
            const int left = std::max(upper.left, lower.left);
            const int right = std::min(upper.right, lower.right);
            if (left <= right + reach && anyWayDown(band - 1, left, right)) {
                joined.join(above, below);
            }
            ++(upper.right < lower.right ? above : below);
        }
    }
    for (int band = 0; band < bandCount(); ++band) {
        for (int index = firstStretch_[band]; index < firstStretch_[band + 1]; ++index) {
            Stretch& stretch = stretches_[index];
            if (const int first = joined.rootOf(index); first == index) {
                stretch.part = static_cast<int>(parts_.size());
                parts_.emplace_back();
            } else {
                stretch.part = stretches_[first].part;
            }
            const CellRect rect = rectOf(band, stretch);
            const Count light =
                (rect.cellCount() + (colourOf({rect.top, rect.left}) == Colour::Light ? 1 : 0)) / 2;
            parts_[stretch.part].cells += rect.cellCount();
            colours_.light += light;
            colours_.dark += rect.cellCount() - light;
        }
    }
}

int UnvisitedCells::partAt(Cell cell) const {
    assert(contains(cell));
    const int band = bandOf(cell.row);
    return std::ranges::lower_bound(stretches_.begin() + firstStretch_[band],
                                    stretches_.begin() + firstStretch_[band + 1], cell.column, {},
                                    &Stretch::right)
        ->part;
}

bool UnvisitedCells::contains(Cell cell) const {
    return board_.contains(cell) && (bits_[wordAt(bandOf(cell.row), cell.column)] & bitOf(cell.column)) != 0;
}

bool UnvisitedCells::touches(Cell cell) const {
    return std::ranges::any_of(terrain_.movesFrom(cell),
                               [&](Direction direction) { return contains(moved(cell, direction)); });
}

Area UnvisitedCells::areaWithout(int kept) const {
    Area area;
    for (int band = 0; band < bandCount(); ++band) {
        for (int index = firstStretch_[band]; index < firstStretch_[band + 1]; ++index) {
            if (stretches_[index].part != kept) {
                area.push_back(rectOf(band, stretches_[index]));
            }
        }
    }
    return area;
}

std::vector<Cell> UnvisitedCells::deadEnds(std::span<const Cell> doors) const {
    std::vector<Word> ways = bits_;
    for (const Cell door : doors) {
        ways[wordAt(bandOf(door.row), door.column)] |= bitOf(door.column);
    }
    std::vector<Cell> cells;
    for (int band = 0; band < bandCount(); ++band) {
        for (int base = 0; base <= board_.columns; base += 64) {
            Word oneWay = 0;
            Word twoWays = 0;
            for (const Direction direction : moves_) {
                const std::size_t at = wordAt(band + rowDelta(direction), base);
                const Word way = columnDelta(direction) == 0  ? ways[at]
                                 : columnDelta(direction) > 0 ? (ways[at] >> 1U) | (ways[at + 1] << 63U)
                                                              : (ways[at] << 1U) | (ways[at - 1] >> 63U);
                const Word open = way & unwalled(wordAt(band, base), direction);
                twoWays |= oneWay & open;
                oneWay |= open;
            }
            for (Word dead = bits_[wordAt(band, base)] & ~twoWays; dead != 0; dead &= dead - 1) {
                cells.push_back({bandTops_[band], base + std::countr_zero(dead)});
            }
        }
    }
    return cells;
}

}  // namespace gw
