#pragma once

#include "launch/arguments.h"

namespace gw {

// The two things that `gridwalk` can do. Each makes the kind of Qt application it needs.

ExitCode showWindow(const Arguments& arguments, int& argc, char** argv);
ExitCode exportWithoutWindow(const Arguments& arguments, int& argc, char** argv);

}  // namespace gw
