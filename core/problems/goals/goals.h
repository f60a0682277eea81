#pragma once

#include <span>

#include "problems/descriptor.h"
#include "search/goals/repair.h"

namespace gw {

// Any problem of the robot's family, where its goal is not every cell once.

inline bool hasGoal(const Problem& problem) {
    return problem.wish.goal != Goal::Once;
}

/// The same case with this goal, and no other wish.
inline Problem withGoal(Problem problem, Goal goal) {
    problem.wish = {goal};
    return problem;
}

/// Why its wish cannot be met, such as on a board that is too large. O(1).
std::optional<Message> refusalOfWish(const Problem& problem);
/// As ProblemKind::mayHaveWalk.
bool mayReachGoal(const Problem& problem);

/// The goal must not be refused.
Outcome solveForGoal(const Problem& problem, const SolveOptions& options);
/// The outcome of a search for the case's wish that found this walk and this bound. Nothing where it is no
/// answer to the case, or beats the bound. O(cells).
std::optional<Outcome> outcomeOfWalk(const Problem& problem, const Walk& walk, Count bound);

Explanation explainGoal(const Problem& problem, const Outcome& outcome);
Lesson teachGoal(const Problem& problem, const Outcome& outcome);

/// Whether it may be given blocked cells, and so be repaired.
bool mayBeRepaired(const Problem& problem);
/// The same case as a floor, with these cells blocked or freed.
Problem asFloor(Problem problem, std::span<const Cell> changes = {});
/// For a problem that has no walk.
Explanation explainRepair(const Problem& problem, const Repair& repair);

}  // namespace gw
