#pragma once

#include "model/answer.h"
#include "model/explanation.h"
#include "model/problem.h"
#include "model/walk.h"

namespace gw {

/// Comments on a walk that a person is still making: Neutral while it may yet succeed, Warning with the
/// cells marked once it is plainly doomed, Bad when it is stuck, Good when it is a right answer.
/// Precondition: every move so far is lawful. On a plain board the cost follows the walk, not the board.
Explanation assessOwnWalk(const Problem& problem, const Walk& walk);

/// The same where the rules have a par, which may not be known yet. What it says of the par is its
/// conclusion.
Explanation assessAgainstPar(const Problem& problem, const Walk& walk, const std::optional<Merit>& par);

}  // namespace gw
