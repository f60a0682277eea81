#pragma once

#include "engines/links/links.h"
#include "model/answer.h"

namespace gw::floors {

/// A walk must leave every strand, so this tries the exits of the strand that has fewest, one by one, and
/// lets the matching rule out those that the colours forbid. That settles rooms with a few doors, where SAT
/// is helpless: it cannot count colours. The work is bounded, and grows with `effort`.
/// Precondition: the links are complete, with several strands. Only Solved changes them, to the answer.
Verdict searchDoors(Links& links, int effort, Deadline& deadline);

/// The last resort, for complete links whose strands would not merge. Solved leaves the answer in the
/// links. Undecided leaves them complete, and perhaps nearer to one. The work is bounded, and grows with
/// `effort`. Defined only with GRIDWALK_HAS_SAT.
Verdict searchWithSat(Links& links, int effort, Deadline& deadline);

}  // namespace gw::floors
