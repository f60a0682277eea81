#pragma once

#include <functional>

#include "engines/puzzle/sketch.h"

namespace gw::puzzles {

/// Gives `visit` each answer that completes the sketch, once, for as long as it returns true. Throws
/// OutOfTime.
void forEachAnswer(const Sketch& sketch, Deadline& deadline, const std::function<bool(const Sketch&)>& visit);

}  // namespace gw::puzzles
