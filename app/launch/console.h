#pragma once

#include <cstdio>
#include <string_view>

namespace gw {

/// Prints UTF-8 on stdout or stderr. On Windows a program with a window has those only where they are
/// redirected, and else prints in the console that started it.
void printOn(std::FILE* stream, std::string_view text);

}  // namespace gw
