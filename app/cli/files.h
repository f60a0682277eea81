#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include "model/result.h"
#include "text/streams.h"

namespace gw::cli {

inline constexpr std::string_view standardInputPath = "-";

/// Gives the arguments after the program's name, in UTF-8, and has the standard streams pass bytes unchanged.
std::vector<std::string> prepareProcess(int count, char** arguments);
std::filesystem::path pathOf(const std::string& utf8);

/// A file, or standard input. A file that cannot be opened fails at the first read.
class InputFile final : public ByteSource {
public:
    explicit InputFile(const std::string& path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile() override;

    bool isOpen() const { return file_ != nullptr; }
    std::optional<std::size_t> read(std::span<char> buffer) override;

    /// An error from reading this file, with the file's name and any cause that the system gave.
    std::string describe(const Error& error) const;

private:
    std::string path_;
    std::FILE* file_;
    int systemError_;
};

class StandardOutput final : public ByteSink {
public:
    /// From here on, a closed pipe or a full file is a failed write and no longer a signal.
    StandardOutput();

    bool write(std::string_view bytes) override;
    /// Writes what is held back. Returns why any write failed, or nothing.
    std::optional<std::string> finish();

private:
    std::optional<int> systemError_;
};

/// A line on standard error.
void report(const std::string& line);

}  // namespace gw::cli
