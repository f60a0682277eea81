#pragma once

#include <optional>
#include <string>

#include "model/answer.h"
#include "model/problem.h"
#include "model/progress.h"
#include "problems/case_format.h"

namespace gw::cli {

/// "case 2 (3 3 1 2)", or the size where the input is a table.
std::string caseTitle(std::size_t number, const Problem& problem, const CaseFormat& format);

/// The judge's output on one line, unless it is too long to read.
std::optional<std::string> shortAnswer(const Problem& problem, const CaseFormat& format,
                                       const Answer& answer);

/// What `explain` prints for one case.
std::string caseReport(std::size_t number, const Problem& problem, const CaseFormat& format,
                       const Answer& answer, const SolveOptions& options);
/// The same with `--lesson`.
std::string lessonReport(std::size_t number, const Problem& problem, const CaseFormat& format,
                         const Answer& answer, const SolveOptions& options);

}  // namespace gw::cli
