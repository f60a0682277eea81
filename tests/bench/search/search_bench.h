#pragma once

#include <filesystem>

#include "problems/problems.h"
#include "support/table.h"
#include "support/timed_process.h"

namespace gw::bench {

struct Setup {
    std::filesystem::path scratch;
    std::filesystem::path maps;    ///< of the Moving AI Lab
    std::filesystem::path routes;  ///< robots' maps as floors
    std::string lkh;
    std::string ddpaths;
    std::string ggcount;

    /// Runs the program, and gives what it printed.
    std::pair<Cost, std::string> run(const std::vector<std::string>& arguments) const;
};

/// The number that follows `label`.
Count numberAfter(const std::string& label, const std::string& text);

void measureGoals(const Setup& setup, Table& table);
void measureCounts(const Setup& setup, Table& table);

/// The repeats of LKH's best tour after 20 seconds, on the full table of distances, and what the run cost.
std::pair<Count, Cost> coverWithLkh(const Setup& setup, const Problem& floor);

}  // namespace gw::bench
