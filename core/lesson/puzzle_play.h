#pragma once

#include <optional>
#include <vector>

#include "lesson/hint.h"
#include "model/explanation.h"
#include "model/pieces.h"
#include "model/problem.h"
#include "model/result.h"
#include "model/walk.h"

// For someone who solves a puzzle in pieces. Each problem here isPuzzle().

namespace gw {

/// Why a link or a cross cannot be drawn there.
std::optional<Message> refusalOf(const Problem& problem, const Pieces& pieces, const Way& way);

/// The piece that leaves the start, as far as it keeps to the rules. Where the start is free, that is the
/// whole answer or a loop's first piece, and else no move from `unwalked`.
Walk walkOf(const Problem& problem, const Pieces& pieces, Cell unwalked);
Pieces piecesOf(const Walk& walk);

/// The visit of each cell on a piece whose numbers say which way it runs.
std::vector<Clue> visitsOf(const Problem& problem, const Pieces& pieces);

/// "1:42", or "2:01:42" from an hour on.
Message clockTime(Count seconds);

/// Good where `walk`, which is that of the pieces, is an answer. It gives nothing else away.
Explanation assessPieces(const Problem& problem, const Pieces& pieces, const Walk& walk);

/// The next deduction or the first mistake, or else why there is no answer.
Result<Hint> hintFor(const Problem& problem, const Pieces& pieces, const SolveOptions& options);
Explanation explanationOf(const Problem& problem, const Advice& advice);
/// With the deduction drawn, or the mistake rubbed out.
Pieces following(const Advice& advice, Pieces pieces);

}  // namespace gw
