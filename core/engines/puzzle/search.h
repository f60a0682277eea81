#pragma once

#include <functional>
#include <optional>

#include "engines/puzzle/sketch.h"

namespace gw::puzzles {

// These throw OutOfTime.

/// Nothing where no answer completes the sketch.
std::optional<Sketch> anAnswerFrom(const Sketch& sketch, Deadline& deadline);

/// Gives `visit` each answer that completes the sketch, once, for as long as it returns true.
void forEachAnswer(const Sketch& sketch, Deadline& deadline, const std::function<bool(const Sketch&)>& visit);

}  // namespace gw::puzzles
