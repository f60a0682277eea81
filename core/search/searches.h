#pragma once

#include "model/outcome.h"
#include "search/cover.h"

namespace gw::floors {

/// A walk must leave every strand, so this tries the exits of the strand that has fewest, one by one, and
/// lets the matching rule out those that the colours forbid. That settles rooms with a few doors, where SAT
/// is helpless: it cannot count colours. The work is bounded, and grows with `effort`.
/// Precondition: the cover is complete, with several strands. Only Solved changes it, to the answer.
Verdict searchDoors(Cover& cover, int effort, Deadline& deadline);

/// The last resort, for a complete cover whose strands would not merge. Solved leaves the answer in the
/// cover. Undecided leaves it complete, and perhaps nearer to one. The work is bounded, and grows with
/// `effort`. Defined only with GRIDWALK_HAS_SAT.
Verdict searchWithSat(Cover& cover, int effort, Deadline& deadline);

}  // namespace gw::floors
