#pragma once

#include <optional>
#include <string>

#include "model/progress.h"
#include "support/every_problem.h"

namespace gw::bench {

/// How long `program` takes with the floor on its standard input. At `limit` it is stopped, and that counts
/// as its time. Nothing when it could not be run or failed.
std::optional<SolveOptions::Seconds> timeBaseline(std::string program, const Problem& floor,
                                                  SolveOptions::Seconds limit);

}  // namespace gw::bench
