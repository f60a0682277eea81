#pragma once

#include "tasks/tasks.h"

// What each Task does where its problem has no construction, and how it tells of the answer.
namespace gw::tasks {

Answer search(Once task, const Problem& problem, const SolveOptions& options);
Answer search(Restyle task, const Problem& problem, const SolveOptions& options);
Answer search(Repair task, const Problem& problem, const SolveOptions& options);

Explanation explain(Once task, const Problem& problem, const Answer& answer);
Explanation explain(Restyle task, const Problem& problem, const Answer& answer);
Explanation explain(Repair task, const Problem& problem, const Answer& answer);

Lesson teach(Once task, const Problem& problem, const Answer& answer, const SolveOptions& options);
Lesson teach(Restyle task, const Problem& problem, const Answer& answer, const SolveOptions& options);
Lesson teach(Repair task, const Problem& problem, const Answer& answer, const SolveOptions& options);

/// Cover and Longest, which both seek the best walk.
struct Best {
    Best(Cover /*task*/) {}
    Best(Longest /*task*/) {}
};

/// Whether a construction gives a walk with the least loss, whatever its turns.
bool hasConstruction(const Problem& problem);
/// That walk, with its turns priced.
Answer constructBest(const Problem& problem);

Answer search(Best task, const Problem& problem, const SolveOptions& options);
Explanation explain(Best task, const Problem& problem, const Answer& answer);
Lesson teach(Best task, const Problem& problem, const Answer& answer, const SolveOptions& options);

}  // namespace gw::tasks
