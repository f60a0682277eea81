#pragma once

#include <string>
#include <vector>

#include "check/check.h"

namespace gw::cli {

/// The files of `check`, and how the judge that called it wants to hear of the result.
struct JudgeSetup {
    std::string inputPath;
    std::string outputPath;
    std::string answerPath;  ///< the jury's; may be empty
    std::string reportPath;  ///< may be empty
    bool wantsXml = false;
    bool isKattis = false;
};

/// Places the names that follow PROBLEM, in testlib's order or in Kattis's. Gives the complaint, if any, and
/// then leaves no report to be written.
std::optional<std::string> takeFileNames(const std::vector<std::string>& names, JudgeSetup& judge);

/// Returns the exit code.
int tellJudge(const JudgeSetup& judge, Grade grade, const std::string& message);

}  // namespace gw::cli
