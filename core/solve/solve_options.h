#pragma once

#include <chrono>

#include "model/progress.h"

namespace gw {

/// Only floors can take long enough for these to matter.
struct SolveOptions {
    using Seconds = std::chrono::duration<double>;
    static constexpr Seconds defaultTimeLimit{10};

    Seconds timeLimit = defaultTimeLimit;
    Progress* progress = nullptr;  ///< cancelling gives Undecided within a few milliseconds
};

}  // namespace gw
