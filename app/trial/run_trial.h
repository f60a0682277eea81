#pragma once

#include <functional>

#include "model/progress.h"
#include "trial/trial.h"

namespace gw {

/// ProgramTrial's work. It blocks, and calls `report(casesDone, caseCount)` before each input and at the end.
TrialResult runTrial(const TrialSetup& setup, Progress& progress,
                     const std::function<void(int, int)>& report);

}  // namespace gw
