#pragma once

#include <span>

#include "model/deduction.h"
#include "model/explanation.h"
#include "model/problem.h"

// The words and marks for a puzzle's rules, shared by its verdict, its hints and its lesson.

namespace gw {

/// `way` is the sentence's subject, such as "That link".
Message wordsFor(const Clash& clash, Message way);

/// Each adds its sentences to the argument, and its marks.
void addChain(std::span<const Forced> chain, Explanation& explanation);
void addRefutation(const Problem& problem, const Refutation& refutation, Explanation& explanation);
void addDeduction(const Problem& problem, const Deduction& deduction, Explanation& explanation);

/// Whether the chessboard must show for it.
bool speaksOfColours(const Deduction& deduction);

}  // namespace gw
