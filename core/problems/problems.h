#pragma once

#include <span>
#include <string>
#include <string_view>

#include "check/check.h"
#include "problems/descriptor.h"
#include "problems/goals/all_walks.h"
#include "problems/goals/goals.h"

namespace gw {

/// The one list. Text that suits two problems is read as the earlier.
std::span<const ProblemKind* const> allKinds();
/// Null where there is none.
const ProblemKind* kindNamed(std::string_view key);
/// "robot, route or floor": the keys of all problems, for a help text or a complaint.
std::string allKeys();
/// The keys of those that take `--loop`, and of those that take `--start` and `--end`.
std::string keysWithLoops();
std::string keysWithOptionalEnds();
std::string keysWithWishes();

inline Rules rulesOf(const Problem& problem) {
    return problem.kind->rules(problem);
}
inline Question questionOf(const Problem& problem) {
    return {rulesOf(problem), problem.kind->judge.answer};
}
inline bool mayHaveWalk(const Problem& problem) {
    return hasGoal(problem) ? mayReachGoal(problem) : problem.kind->mayHaveWalk(problem);
}
/// "Cleaning robot on 4 × 6, from (3, 2)".
inline Message titleOf(const Problem& problem) {
    return problem.kind->title(problem);
}

/// The same problem always gives the same walk, unless the search is cut short. Only a search can come back
/// Undecided.
Outcome solve(const Problem& problem, const SolveOptions& options = {});
/// Why this case has a walk or has none, with its own numbers. `outcome` is the problem's own.
Explanation explain(const Problem& problem, const Outcome& outcome);

/// The same, step by step. O(rows + columns) on a large plain board; an attempt on a small one is a search.
inline Lesson lessonOn(const Problem& problem, const Outcome& outcome, const SolveOptions& options = {}) {
    if (hasStyle(problem) && outcome.verdict == Verdict::Solved) {
        return teachStyle(problem, outcome);
    }
    return hasGoal(problem) ? teachGoal(problem, outcome) : problem.kind->teach(problem, outcome, options);
}

/// Every case of an input, at least one. Options that do not fit the problem are an error.
Result<Problems> readProblems(const ProblemKind& kind, ByteSource& source, const ReadOptions& options = {});
std::optional<Message> checkOptions(const ProblemKind& kind, const ReadOptions& options);
/// An error where one of them must refuse it.
Result<Problems> withWish(Problems problems, const Wish& wish);

/// What a program is given: cases of one problem, with no header lines. False once the sink fails.
bool writeJudgeInput(std::span<const Problem> problems, ByteSink& sink);
/// Text that reads back as these cases, of which there is at least one: a judge's input where that can hold
/// them, else each after a line `problem: KEY`. A wish and a sweep are no part of it.
bool writeInput(std::span<const Problem> problems, ByteSink& sink);

/// The same for one case.
std::string inputText(const Problem& problem);

/// For the checker. The problems must outlive it.
Exam examOn(std::span<const Problem> problems, const SolveOptions& options = {});

}  // namespace gw
