#pragma once

#include <memory>

#include "model/answer.h"
#include "model/deduction.h"
#include "model/lesson.h"
#include "model/progress.h"
#include "model/result.h"

namespace gw {

/// How much of a person's walk can be kept.
struct Hint {
    /// Its longest beginning that was found to lead to a right answer, or another start where its own has
    /// none. Nothing where the case has no walk at all, or any walk will do and only its length counts.
    std::optional<Walk> kept;
    std::optional<Cell> next;  ///< a move that keeps it so, unless it is finished
    bool keepsAll = false;
    bool isLast = true;                        ///< it is proven that no longer beginning leads to one
    ReasonKind obstacle = ReasonKind::Search;  ///< where nothing is kept
    std::shared_ptr<const Advice> advice;      ///< in place of all that, for a puzzle that has an answer

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// Takes O(log moves) searches, which share the time limit. The walk must be lawful.
Result<Hint> hintFor(const Problem& problem, const Walk& walk, const SolveOptions& options);

/// To be shown with the walk that the hint has kept.
Explanation explanationOf(const Hint& hint, const Walk& kept);

/// What to think about, where a hint can keep no walk. None gives the verdict.
struct Nudge {
    Message title;
    Message text;
    bool needsColours = false;  ///< on the board
    bool isLast = false;
};

/// Each `degree` from 1 says more.
Nudge nudgeFor(const Problem& problem, const Hint& hint, int degree);

/// Where the walk went wrong, and why nothing could follow. `hint` is its own, and has kept less than all of
/// it.
Lesson lessonOnMistake(const Problem& problem, const Walk& walk, const Hint& hint,
                       const SolveOptions& options);

}  // namespace gw
