#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/problem.h"
#include "text/streams.h"
#include "words/result.h"

namespace gw {

/// What the text itself cannot say: `--loop`, `--start` and `--end`.
struct ReadOptions {
    bool loop = false;          ///< robot and floor
    std::optional<Cell> start;  ///< floor; replaces its S
    std::optional<Cell> end;    ///< floor; replaces its E
};

/// Every case of an input, at least one. Options that do not fit the problem are an error.
Result<std::vector<Problem>> readProblems(ProblemKind kind, ByteSource& source,
                                          const ReadOptions& options = {});

/// Cells copied from a spreadsheet: any rectangle of joy values, with no `R C` before it.
Result<JoyTable> readJoyBlock(ByteSource& source);

/// "3,2", as in `--start`.
Result<Cell> readCell(std::string_view text);

}  // namespace gw
