#pragma once

#include <optional>
#include <string_view>

#include "model/problem.h"
#include "model/result.h"
#include "problems/read_options.h"
#include "text/skipped.h"
#include "text/text_output.h"

// A floor's table with numbers in it. `text` is what takeText() gave.

namespace gw {

/// What its line `numbers:` says. A misspelt one counts as Order here, and is refused with the
/// other header lines.
std::optional<Numbering> numberingIn(std::string_view text);

Result<Problem> readNumbered(std::string_view text, Count firstLine, Numbering numbering,
                             const Legend& legend, Skipped& skipped);

/// The likelier kind, where it could be a puzzle that lacks that line: it has a blank, two numbers, and none
/// twice.
std::optional<Numbering> likelyNumbering(std::string_view text);

void writeNumbered(const Problem& floor, TextOutput& out);

}  // namespace gw
