#pragma once

#include <functional>

#include "model/answer.h"
#include "model/explanation.h"

namespace gw {

// Sentences and marks that several problems use.

/// For a walk over every cell. A single cell and a strip have a simpler reason than `why`.
Explanation coversBoard(Board board, const Walk& walk, std::vector<Message> why);
Explanation impossible();

/// Where a further reason goes: after the colour table, if there is one.
std::vector<Message>& nextParagraphs(Explanation& explanation);
void addSameCell(const Reason& reason, Explanation& explanation);
/// Rings the pivots and hatches the parts.
void markStranded(const Reason& cut, Explanation& explanation);

/// The fewest moves from `from`, and of those the closest to the middle. Some cell must work.
Cell nearest(Board board, Cell from, const std::function<bool(Cell)>& works);
Message startInstead(Cell start);
Message endInstead(Cell end);

}  // namespace gw
