#pragma once

#include <string>

#include "model/random.h"
#include "support/every_problem.h"

namespace gw::test {

/// From a text floor, whose rows may also be parted by `/`.
Problem floorOf(std::string text);

/// The text floor, for a failure's message.
std::string drawingOf(const Problem& floor);

/// Scattered obstacles, with a free or chosen start and end, or a loop.
Problem anyFloor(Board board, int percent, Random& random);
/// With a wall on about `percent` of the sides between its cells.
Problem withWalls(const Problem& floor, int percent, Random& random);

}  // namespace gw::test
