#pragma once

#include <filesystem>

#ifdef _WIN32
#include <windows.h>
#endif

namespace gw {

inline bool isStandardInput(const std::filesystem::path& file) {
#ifdef _WIN32
    const HANDLE opened = CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      nullptr, OPEN_EXISTING, 0, nullptr);
    BY_HANDLE_FILE_INFORMATION one{};
    BY_HANDLE_FILE_INFORMATION other{};
    const bool areFiles = GetFileInformationByHandle(opened, &one) != 0 &&
                          GetFileInformationByHandle(GetStdHandle(STD_INPUT_HANDLE), &other) != 0;
    CloseHandle(opened);
    return areFiles && one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
#else
    std::error_code ignored;
    return std::filesystem::equivalent("/dev/stdin", file, ignored);
#endif
}

/// Whether writing to `written` would replace what is read from `read`, under any spelling or link. "-" reads
/// standard input, which may be a file too.
inline bool isSameFile(const std::filesystem::path& read, const std::filesystem::path& written) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(written, ignored) &&
           (read == "-" ? isStandardInput(written) : std::filesystem::equivalent(read, written, ignored));
}

}  // namespace gw
