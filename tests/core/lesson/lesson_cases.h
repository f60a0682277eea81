#pragma once

#include <set>
#include <string>
#include <utility>

#include "support/every_problem.h"
#include "tasks/tasks.h"

namespace gw::test {

/// Every small plain case of every problem, and seeded coasters and floors.
Problems seededCases();

using LinkSet = std::multiset<std::pair<Cell, Cell>>;
LinkSet linksOf(const Walk& walk);
/// The strokes, with the ways that the slide adds and without those that it crosses out.
LinkSet linksOn(const Slide& slide);

inline Lesson lessonOf(const Problem& problem) {
    return lessonOn(problem, solve(problem));
}

/// Random lawful moves from the start, until none is left.
Walk wanderUntilStuck(const Problem& problem, Random& random);

/// "R×2 (D L)×2" as one symbol for each move.
std::string spelledOut(const std::string& shortMoves);
std::string spelledOut(const Walk& walk);

}  // namespace gw::test
