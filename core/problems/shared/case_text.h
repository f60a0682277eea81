#pragma once

#include "problems/case_format.h"
#include "text/number_reader.h"

namespace gw {

// The text of a case that has no table: its sides, then the cells that are given. `names` is "R C r c".

/// A count and that many cases, or one case on every line.
Result<Problems> readCaseList(const CaseFormat& format, const char* names, TextInput& input, bool loop);
/// Four numbers and nothing else.
Result<Problem> readLoneCase(const CaseFormat& format, const char* names, NumberReader& numbers);

/// 0 for a problem with a table.
int numbersInCase(const CaseFormat& format);
/// "4 6 3 2".
std::string numbersOf(const Problem& problem);
inline void writeNumbers(const Problem& problem, TextOutput& out) {
    out.line(numbersOf(problem));
}

}  // namespace gw
