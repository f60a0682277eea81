#pragma once

#include <optional>
#include <span>

#include "model/message.h"
#include "model/problem.h"

namespace gw {

/// A question to try, and then its lesson.
struct CourseStep {
    Message title;  ///< gives nothing away
    Problem problem;
};

/// Each step needs only the ideas of those before it.
std::span<const CourseStep> course();
std::optional<int> courseStepOf(const Problem& problem);

}  // namespace gw
