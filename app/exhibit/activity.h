#pragma once

#include <cstdint>

#include "exhibit/view.h"
#include "model/message.h"
#include "model/problem.h"

namespace gw {

/// What a person is doing with the open case. Each has its own controls.
enum class Activity : std::uint8_t { Explore, Learn, Play, Check };

/// The one that was chosen, unless the view belongs to another.
Activity activityFor(const View& view, const Problem& problem, Activity chosen);

/// What is asked, in one sentence, and under it the rule of a move.
struct Heading {
    Message task;
    Message rule;
};

Heading headingFor(Activity activity, const Problem& problem);

}  // namespace gw
