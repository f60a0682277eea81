#pragma once

#include "model/outcome.h"
#include "solve/floor/cover.h"

namespace gw::floors {

/// The last resort, for a complete cover whose strands would not merge. Solved leaves the answer in the
/// cover. Undecided leaves it complete, and perhaps nearer to one. The work is bounded, and grows with
/// `effort`. Defined only with GRIDWALK_HAS_SAT.
Verdict searchWithSat(Cover& cover, int effort, Deadline& deadline);

}  // namespace gw::floors
