#pragma once

#include "model/answer.h"
#include "model/lesson.h"

namespace gw {

std::vector<Stroke> greyed(std::vector<Stroke> strokes);

/// How the floor solver got from links to this walk.
Lesson joiningSlides(const Problem& problem, const Stages& stages, const Walk& walk);

}  // namespace gw
