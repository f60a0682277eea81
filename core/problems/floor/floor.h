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

/// A table of symbols.
Result<Problems> readFloor(TextInput& input, const ReadOptions& options);
void writeFloor(const Problem& floor, TextOutput& out);
/// Those of a table of a few unknown symbols. Lines of a robot's or a route's numbers are not one, however
/// wrong, and neither is a table of joy.
std::optional<SymbolTable> symbolsToAskAbout(TextInput& input);

// Other programs' formats. A floor is valid only once it has passed withOptions().
Result<FloorProblem> readMap(TextInput& input);
Result<FloorProblem> readPuzzleLink(TextInput& input);
Result<FloorProblem> readPuzzleFile(TextInput& input);
Result<Problems> withOptions(FloorProblem floor, const ReadOptions& options);
std::optional<Message> checkEnds(const Problem& floor);

/// A floor's walk, its proof, or why it is undecided. O(cells).
Explanation explainFloor(const Problem& floor, const Outcome& outcome);
Explanation explainFloorProof(const Problem& floor, const Reason& reason);
Lesson teachFloor(const Problem& floor, const Outcome& outcome, const SolveOptions& options);

// A floor with nothing blocked is a plain board, and is solved and explained as one.
Outcome solveOpenFloor(const Problem& floor);
Explanation explainOpenFloor(const Problem& floor, Outcome outcome);
Lesson teachOpenFloor(const Problem& floor, Outcome outcome, const SolveOptions& options);

}  // namespace gw
