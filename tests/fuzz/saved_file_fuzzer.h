#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gw::test {

struct SavedFileTrial {
    bool wasRead = false;
    std::optional<std::string> brokenPromise;
};

/// Any bytes are either refused in words fit to show, or read as something that saves and reads back the
/// same.
SavedFileTrial tryAsSavedFile(std::string_view bytes);

}  // namespace gw::test
