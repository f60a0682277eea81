#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "files.h"
#include "judges.h"
#include "model/deduction.h"
#include "problems/problems.h"

namespace gw::cli {

enum class Command : std::uint8_t { Solve, Explain, Check, Generate, Repair, Count, Puzzle };

/// A command line, understood.
struct Request {
    Command command = Command::Solve;
    const CaseFormat* format = nullptr;
    std::string inputPath{standardInputPath};

    ReadOptions readOptions;
    SolveOptions solveOptions;
    JudgeSetup judge;
    WalkText answerText = WalkText::Moves;
    bool lesson = false;
    Board puzzleBoard;
    std::optional<Level> level;
    std::optional<std::uint64_t> seed;
    std::optional<int> maxSide;
};

// Each returns the exit code.

int run(const Request& request);
/// Prints the text on standard output.
int print(const std::string& text);
/// Reports why a command cannot be carried out. `check` has testlib's prefix and code for that.
int giveUp(const Request& request, Error::Cause cause, const std::string& why);

}  // namespace gw::cli
