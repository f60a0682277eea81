#pragma once

#include "model/problem.h"
#include "text/read.h"
#include "text/text_input.h"

namespace gw {

/// A floor drawn in text, or a Moving AI map.
Result<Problem> readFloor(TextInput& input, const ReadOptions& options);

}  // namespace gw
