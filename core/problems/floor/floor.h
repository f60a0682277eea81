#pragma once

#include <optional>

#include "problems/descriptor.h"

namespace gw {

const ProblemKind& floorKind();

/// Every free cell once. At least one cell is free, and a loop has no `end`.
struct FloorProblem {
    FloorPlan plan;
    std::optional<Cell> start;
    std::optional<Cell> end;
    bool loop = false;

    operator Problem() const {
        return {.kind = &floorKind(),
                .board = plan.board(),
                .start = start,
                .end = end,
                .loop = loop,
                .plan = plan};
    }
};

/// A table of symbols, a Moving AI map, or a puzz.link Simple Loop link.
Result<Problems> readFloor(TextInput& input, const ReadOptions& options);
void writeFloor(const Problem& floor, TextOutput& out);
// Its parts. A floor is valid only once it has passed withOptions().
Result<FloorProblem> floorOfSymbols(const SymbolTable& table, const Legend& legend);
Result<FloorProblem> readMap(TextInput& input);
Result<FloorProblem> readPuzzleLink(TextInput& input);
Result<Problems> withOptions(FloorProblem floor, const ReadOptions& options);

/// A floor's walk, its proof, or why it is undecided. O(cells).
Explanation explainFloor(const Problem& floor, const Outcome& outcome);
Explanation explainFloorProof(const Problem& floor, const Reason& reason);
Lesson teachFloor(const Problem& floor, const Outcome& outcome, const SolveOptions& options);

// A floor with nothing blocked is a plain board, and is solved and explained as one.
Outcome solveOpenFloor(const Problem& floor);
Explanation explainOpenFloor(const Problem& floor, Outcome outcome);
Lesson teachOpenFloor(const Problem& floor, Outcome outcome, const SolveOptions& options);

}  // namespace gw
