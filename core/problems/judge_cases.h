#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problems/case_format.h"

namespace gw {

/// The cases that a program is tried on, all within the judge's limits and always the same: every small
/// case, then long narrow boards, then seeded ones up to the largest, then the largest with the special cell
/// on their rim. Each stage goes from few cells to many.
class TrialPlan {
public:
    /// `loop` counts where the problem may have one.
    TrialPlan(const CaseFormat& format, bool loop);

    std::size_t size() const { return entries_.size(); }
    /// O(cells) with a table, as the large ones are made only when asked for.
    Problem operator[](std::size_t index) const;

private:
    struct Entry {
        Board board;
        std::optional<Problem> problem;  ///< else made when asked for
        std::optional<Cell> special;     ///< what that one turns on; else it is seeded by its index
    };

    void addSmallCases();
    void addNarrowBoards();
    void addLargeBoards();
    void addRimCases();

    const CaseFormat& format_;
    bool loop_;
    std::vector<Entry> entries_;
};

/// The corners, the cells next to them, and a cell of each colour in the middle of each border. Both sides
/// are at least 8.
std::vector<Cell> rimCells(Board board);

/// One input within the judge's limits, the same for a seed on every platform. `maxSide` lowers the limit
/// on a side; below 2 it counts as 2, as no judge asks about a single cell.
Problems randomInput(const CaseFormat& format, std::uint64_t seed, std::optional<int> maxSide);

}  // namespace gw
