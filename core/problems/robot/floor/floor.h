#pragma once

#include <optional>

#include "problems/robot/robot.h"

namespace gw {

// The robot on any terrain. At least one cell is free.

/// A table of symbols.
Result<Problems> readFloor(TextInput& input, const ReadOptions& options);

/// For a table of a few unknown symbols, or one that could be a puzzle. Lines of a robot's or a route's
/// numbers are not one, however wrong, and neither is a table of joy.
std::optional<TableQuestion> questionOnTable(TextInput& input);

// Other programs' formats. A floor is valid only once it has passed withOptions().
Result<Problem> readMap(TextInput& input);
Result<Problem> readPuzzleLink(TextInput& input);
Result<Problem> readPuzzleFile(TextInput& input);
Result<Problems> withOptions(Problem floor, const ReadOptions& options);
std::optional<Message> checkEnds(const Problem& floor);

/// A floor's walk, its proof, or why it is undecided. O(cells).
Explanation explainFloor(const Problem& floor, const Answer& answer);
Explanation explainFloorProof(const Problem& floor, const Reason& reason);
Lesson teachFloor(const Problem& floor, const Answer& answer, const SolveOptions& options);

}  // namespace gw
