#pragma once

#include <optional>

#include "model/answer.h"
#include "model/lesson.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

/// A puzzle's deductions, step by step. Nothing for a floor without numbers that they do not finish.
std::optional<Lesson> lessonOnDeductions(const Problem& problem, const Walk& walk,
                                         const SolveOptions& options);

/// Why the numbers leave no walk.
Lesson refutationSlides(const Problem& problem, const Refutation& refutation);

}  // namespace gw
