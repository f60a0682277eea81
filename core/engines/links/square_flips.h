#pragma once

#include "engines/links/links.h"

namespace gw::floors {

/// Flips the squares where that saves turns, whatever it does to the strands. O(cells).
void straighten(Links& links, Deadline& deadline);

/// Joins strands that run side by side, first where that adds the fewest turns. Returns how many strands
/// are left. O(cells).
///
///     --a---b--          --a   b--
///               becomes    |   |
///     --c---d--          --c   d--
///
/// The top left cell of each such square is added to `flips`.
int flipSquares(Links& links, Deadline& deadline, std::vector<Cell>* flips = nullptr);

}  // namespace gw::floors
