#pragma once

#include <QImage>

#include "model/problem.h"

namespace gw {

/// A pixel for each cell, in the light theme.
QImage imageOfFloor(const Problem& floor, bool showsColours);

}  // namespace gw
