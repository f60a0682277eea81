#pragma once

#include <optional>
#include <vector>

#include "model/problem.h"

namespace gw {

/// The cases that a program is tried on, all within the judge's limits and always the same: every small
/// case, then long narrow boards, then seeded ones up to the largest. Each stage goes from few cells to many.
class TrialPlan {
public:
    /// `loop` counts for the robot and for floors.
    TrialPlan(ProblemKind kind, bool loop);

    std::size_t size() const { return entries_.size(); }
    /// O(cells) for a coaster or a floor, as the large ones are made only when asked for.
    Problem operator[](std::size_t index) const;

private:
    struct Entry {
        Board board;
        std::optional<Problem> problem;  ///< else seeded by its index
    };

    void addSmallCases();
    void addNarrowBoards();
    void addLargeBoards();

    ProblemKind kind_;
    bool loop_;
    std::vector<Entry> entries_;
};

}  // namespace gw
