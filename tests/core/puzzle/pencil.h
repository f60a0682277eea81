#pragma once

#include "model/deduction.h"
#include "model/problem.h"

namespace gw::test {

/// Whether the rules of this level, as the manual words them, finish a puzzle whose ends are known. It works
/// everything out afresh at each step, and shares no code with the engine.
bool pencilFinishes(const Problem& puzzle, Level level);

}  // namespace gw::test
