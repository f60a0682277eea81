#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/answer.h"
#include "model/explanation.h"
#include "model/problem.h"

namespace gw::cli {

/// The board in plain ASCII with its walk, its marks and a legend, or a line that says it is too large.
std::string drawBoard(const Problem& problem, const Answer& answer, const Explanation& explanation);

/// The text at the right of `width` columns.
std::string padded(std::string_view text, std::size_t width);

}  // namespace gw::cli
