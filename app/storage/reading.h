#pragma once

#include "storage/opening.h"

namespace gw {

/// The input as it stands, in whichever form it has.
Result<Opened> readInput(const OpenRequest& request, Progress& progress);

}  // namespace gw
