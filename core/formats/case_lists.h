#pragma once

#include "problems/case_format.h"

namespace gw {

/// Cases that each follow a line `problem: KEY`. With `asked`, a case of another problem is refused.
Result<Problems> readListOfCases(const CaseFormat* asked, TextInput& input, const ReadOptions& options);

}  // namespace gw
