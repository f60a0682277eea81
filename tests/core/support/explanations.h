#pragma once

#include <string>
#include <vector>

#include "model/explanation.h"

namespace gw::test {

/// The headline and every paragraph in English, with a space between them.
std::string wordsOf(const Explanation& explanation);

/// In reading order.
std::vector<Cell> cellsMarked(const Explanation& explanation, MarkStyle style);

Count sumOfBadges(const Explanation& explanation, BadgeStyle style);

}  // namespace gw::test
