#pragma once

#include "model/answer.h"
#include "model/lesson.h"
#include "model/progress.h"
#include "model/result.h"

namespace gw {

/// How much of a person's walk can be kept.
struct Hint {
    /// Its longest beginning that was found to lead to a right answer, or another start where its own has
    /// none. Nothing where the case has no walk at all.
    std::optional<Walk> kept;
    std::optional<Cell> next;  ///< a move that keeps it so, unless it is finished
    bool isLast = true;        ///< it is proven that no longer beginning leads to one

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// Takes O(log moves) searches, which share the time limit. The walk must be lawful.
Result<Hint> hintFor(const Problem& problem, const Walk& walk, const SolveOptions& options);

/// To be shown with the kept walk.
Explanation explanationOf(const Hint& hint);

/// Where the walk went wrong, and why nothing could follow. `hint` is its own, and has kept less than all of
/// it.
Lesson lessonOnMistake(const Problem& problem, const Walk& walk, const Hint& hint,
                       const SolveOptions& options);

}  // namespace gw
