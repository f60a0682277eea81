#pragma once

#include <optional>
#include <string_view>

#include "problems/case_format.h"

namespace gw {

// Lines such as `finish: loop` above a case, which say what its table or its numbers cannot.

/// The problem of a line `problem: KEY`. Null for any other line.
const CaseFormat* problemNamedIn(std::string_view line);

/// Obeys those of the titles that are header lines, and takes them out.
std::optional<Error> obeyHeaderLines(std::vector<TextLine>& titles, Problems& problems,
                                     const CaseFormat& format, const ReadOptions& options);
void writeHeaderLines(const Problem& problem, const CaseFormat& format, TextOutput& out);

}  // namespace gw
