#pragma once

#include "model/answer.h"
#include "model/lesson.h"

namespace gw {

/// Each in a hue of its own.
std::vector<Stroke> strokesOf(const std::vector<Walk>& strands);
std::vector<Stroke> greyed(std::vector<Stroke> strokes);
Message strandCount(const Problem& problem, const std::vector<Walk>& strands);

/// How the floor solver got from links to this walk.
Lesson joiningSlides(const Problem& problem, const Stages& stages, const Walk& walk);

}  // namespace gw
