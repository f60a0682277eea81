#pragma once

#include <span>

#include "engines/links/attempt.h"
#include "model/answer.h"
#include "model/lesson.h"
#include "model/progress.h"

namespace gw {

// The slides of each proof, without the task that goes before them, and what the verdict keeps of them.

/// For any reason but Narrow, which is the route's own.
Lesson proofSlides(const Problem& problem, const Answer& answer);
/// The same, between the task and the rule. Where the colours fail, an attempt follows.
Lesson lessonOnProof(const Problem& problem, const Answer& answer, const SolveOptions& options);

Lesson colourSlides(const Problem& problem, const Reason& colour);
/// The places that any walk must fill, and how many of the scarce colour's the board does. It has no caption.
Ribbon filledRibbon(const Problem& problem, const Reason& colour);
Slide attemptSlide(const Problem& problem, const Attempt& attempt);
/// Which colours the ends must have. The colours must fit.
Slide endColoursSlide(const Problem& problem);
/// Says by how much one colour outnumbers the other and what a walk allows, and gives the table.
void explainColours(const Problem& problem, const Reason& colour, Explanation& explanation);
/// Counts both colours on a small board, and hatches as many cells as are too many.
void markSurplus(const Problem& problem, Explanation& explanation);

Lesson regionSlides(const Problem& problem, const Reason& region);
/// For a route whose region is the light cells of the part that `fence` shuts in.
Lesson fenceSlides(const Problem& route, const Reason& region, Mark fence);
void explainRegion(const Problem& problem, const Reason& region, Explanation& explanation);

Lesson forcedSlides(const Problem& problem, const ForcedChain& chain);
void explainForcedMoves(const ForcedChain& chain, Explanation& explanation);

Lesson sameCellSlides(const Problem& problem);
Lesson disconnectedSlides(const Problem& problem, const Reason& reason);
Lesson deadEndSlides(const Problem& problem, std::span<const Cell> deadEnds);
Lesson cutSlides(const Problem& problem, const Reason& cut);
/// For a plain board one cell wide, with a chosen start or end that is inside it.
Lesson stripSlides(const Problem& problem);

}  // namespace gw
