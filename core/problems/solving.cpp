#include "model/known_answers.h"
#include "problems/problems.h"

namespace gw {

Outcome solve(const Problem& problem, const SolveOptions& options) {
    if (const Outcome* known = options.known ? options.known->find(problem) : nullptr) {
        return *known;
    }
    Progress own;
    const SolveOptions watched = options.watchedBy(options.progress != nullptr ? *options.progress : own);
    const int cutsBefore = watched.progress->cuts();
    Outcome outcome = hasStyle(problem)  ? solveInStyle(problem, watched)
                      : hasGoal(problem) ? solveForGoal(problem, watched)
                                         : problem.kind->solve(problem, watched);
    outcome.wasCutShort = watched.progress->cuts() > cutsBefore;
    return outcome;
}

Explanation explain(const Problem& problem, const Outcome& outcome) {
    const bool isSolved = outcome.verdict == Verdict::Solved;
    Explanation explanation = hasStyle(problem) && isSolved ? explainStyle(problem, outcome)
                              : hasGoal(problem)            ? explainGoal(problem, outcome)
                                                            : problem.kind->explain(problem, outcome);
    if (isSolved && outcome.wasCutShort) {
        explanation.conclusion.push_back(
            Message::tr("The search was cut short, so another run may give another walk."));
    }
    return explanation;
}

Exam examOn(std::span<const Problem> problems, const SolveOptions& options) {
    return {problems.size(), [problems](std::size_t index) { return questionOf(problems[index]); },
            [problems, options](std::size_t index) { return Truth::of(solve(problems[index], options)); }};
}

}  // namespace gw
