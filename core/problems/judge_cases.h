#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problems/descriptor.h"

namespace gw {

/// The cases that a program is tried on, all within the judge's limits and always the same: every small
/// case, then long narrow boards, then seeded ones up to the largest. Each stage goes from few cells to many.
class TrialPlan {
public:
    /// `loop` counts where the problem may have one.
    TrialPlan(const ProblemKind& kind, bool loop);

    std::size_t size() const { return entries_.size(); }
    /// O(cells) with a table, as the large ones are made only when asked for.
    Problem operator[](std::size_t index) const;

private:
    struct Entry {
        Board board;
        std::optional<Problem> problem;  ///< else seeded by its index
    };

    void addSmallCases();
    void addNarrowBoards();
    void addLargeBoards();

    const ProblemKind& kind_;
    bool loop_;
    std::vector<Entry> entries_;
};

/// One input within the judge's limits, the same for a seed on every platform. `maxSide` lowers the limit
/// on a side; below 2 it counts as 2, as no judge asks about a single cell.
Problems randomInput(const ProblemKind& kind, std::uint64_t seed, std::optional<int> maxSide);

}  // namespace gw
