#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/problem.h"
#include "model/walk.h"

namespace gw {

/// The free cells that a walk has not visited, as rows of bits. On a plain board, rows that the walk does
/// not tell apart are kept once, so a short walk on a huge board takes a handful of rows.
class UnvisitedCells {
public:
    /// Cells that the walk's moves can join.
    struct Part {
        Count cells = 0;
        bool besideHead = false;  ///< the walk's last cell touches it
        bool holdsEnd = false;
    };

    /// Precondition: the walk is lawful. O(kept rows x columns / 64), and O(cells) on a floor.
    UnvisitedCells(const Problem& problem, const Walk& walk);

    /// False off the board.
    bool contains(Cell cell) const;
    /// Whether one move leads from `cell` to an unvisited cell.
    bool touches(Cell cell) const;
    ColourCounts colours() const { return colours_; }

    std::span<const Part> parts() const { return parts_; }
    /// An index into parts().
    int partAt(Cell cell) const;
    /// All the cells, or all but those of the part with index `kept`.
    Area areaWithout(int kept = -1) const;

    /// Cells with at most one way in or out. `doors` are visited cells that still count as a way.
    std::vector<Cell> deadEnds(std::span<const Cell> doors) const;

private:
    using Word = std::uint64_t;

    /// Unvisited cells side by side in a band.
    struct Stretch {
        int left;
        int right;
        int part = 0;
    };

    int bandCount() const { return static_cast<int>(bandTops_.size()) - 1; }
    int bandOf(int row) const;
    CellRect rectOf(int band, const Stretch& stretch) const;
    /// Bit N is column N. There are blank bands -1 and bandCount(), and a blank word on either side.
    std::size_t wordAt(int band, int column) const { return ((band + 1) * stride_) + 1 + (column / 64); }

    void chooseBands(const Problem& problem, const Walk& walk);
    void fillFreeCells(const Problem& problem);
    void findWalls();
    /// The cells of this word that have no wall on that side.
    Word unwalled(std::size_t at, Direction side) const {
        return walled_[0].empty() ? ~Word{0} : ~walled_[static_cast<std::size_t>(side)][at];
    }
    bool anyWayDown(int band, int left, int right) const;
    void remove(CellRect rect);
    void findStretches();
    void joinStretches();

    Terrain terrain_;
    Board board_;
    std::span<const Direction> moves_;
    std::vector<int> bandTops_;  ///< a band is a few equal rows; the last entry is below the board
    std::size_t stride_;
    std::vector<Word> bits_;
    std::array<std::vector<Word>, 4> walled_;  ///< by direction; empty without walls
    std::vector<Stretch> stretches_;
    std::vector<int> firstStretch_;  ///< by band, and one past the last
    std::vector<Part> parts_;
    ColourCounts colours_;
};

}  // namespace gw
