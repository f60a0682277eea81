#pragma once

#include "model/lesson.h"

namespace gw {

/// Adds a line of short moves to the last slide, with a key to any notation that the lesson has not yet used.
/// False, and nothing is added, where the slide has no room.
bool addWrittenMoves(Lesson& lesson, const Message& line);

}  // namespace gw
