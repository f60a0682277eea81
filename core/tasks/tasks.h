#pragma once

#include <optional>
#include <span>

#include "check/check.h"
#include "model/deduction.h"
#include "model/lesson.h"
#include "model/progress.h"
#include "problems/problems.h"

namespace gw {

/// Why the task cannot be done, such as on a board that is too large. The rest take only what is not refused.
/// O(1).
std::optional<Message> refusalOf(const Problem& problem);

/// Else a construction answers it in O(rows + columns), or in O(cells) with joy.
bool takesASearch(const Problem& problem);

/// The same problem always gives the same answer, unless the search is cut short. Only a search can come back
/// Undecided.
Answer solve(const Problem& problem, const SolveOptions& options = {});
/// The same, but a Proof may lack its reasons and its best try, which cost O(rows + columns) a case.
Answer solveForJudge(const Problem& problem, const SolveOptions& options = {});

/// Why this case has a walk or has none, with its own numbers. `answer` is the problem's own.
Explanation explain(const Problem& problem, const Answer& answer);
/// The same, step by step. O(rows + columns) on a large plain board; an attempt on a small one is a search.
Lesson lessonOn(const Problem& problem, const Answer& answer, const SolveOptions& options = {});

/// Of a puzzle that the rules finish, which so has exactly one answer.
std::optional<Level> levelOf(const Problem& problem, const SolveOptions& options);

/// What a search gave that found this walk and these bounds, as Merit has them. Nothing where it is no answer
/// to the case, or beats a bound. O(cells).
std::optional<Found> foundAgain(const Problem& problem, const Walk& walk, Count bound, Price wasteBound = 0);

/// For the checker. The problems must outlive it. Without a format, each case is answered in its own.
Exam examOn(std::span<const Problem> problems, const CaseFormat* format, const SolveOptions& options = {});

}  // namespace gw
