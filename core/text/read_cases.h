#pragma once

#include <vector>

#include "model/problem.h"
#include "text/number_reader.h"

namespace gw {

/// Robot or route cases: a count and that many cases, or one case on every line.
Result<std::vector<Problem>> readCaseList(ProblemKind kind, NumberReader& numbers, bool loop);

Result<Problem> readKing(NumberReader& numbers);

}  // namespace gw
