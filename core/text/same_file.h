#pragma once

#include <filesystem>

namespace gw {

/// Whether writing to `written` would replace what is read from `read`, under any spelling or link. "-" reads
/// standard input, which may be a file too.
inline bool isSameFile(const std::filesystem::path& read, const std::filesystem::path& written) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(written, ignored) &&
           std::filesystem::equivalent(read == "-" ? "/dev/stdin" : read, written, ignored);
}

}  // namespace gw
