#include "engines/links/solve_floor.h"
#include "engines/puzzle/puzzles.h"
#include "tasks/each_task.h"

namespace gw::tasks {

Answer search(Once /*task*/, const Problem& problem, const SolveOptions& options) {
    return numbersMatter(problem) ? solveNumbered(problem, options) : solveFloor(problem, options);
}

Explanation explain(Once /*task*/, const Problem& problem, const Answer& answer) {
    return kindOf(problem).explain(problem, answer);
}

Lesson teach(Once /*task*/, const Problem& problem, const Answer& answer, const SolveOptions& options) {
    return kindOf(problem).teach(problem, answer, options);
}

}  // namespace gw::tasks
