#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gw::test {

/// Feeds any bytes to the readers and the checker, and names the first promise that they break.
///
/// The first byte picks the problem and the second the options and the truth told to the checker. Then
/// come an input, a `|`, and an output to judge.
std::optional<std::string> brokenPromise(std::string_view bytes);

}  // namespace gw::test
