#include "files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#ifdef _WIN32
// clang-format off
#include <windows.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
// clang-format on
#endif

#include "text/characters.h"

namespace gw::cli {
namespace {

std::FILE* openToRead(const std::string& path) {
#ifdef _WIN32
    return _wfopen(pathOf(path).c_str(), L"rb");
#else
    return std::fopen(path.c_str(), "rb");
#endif
}

}  // namespace

std::filesystem::path pathOf(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

#ifdef _WIN32
std::vector<std::string> prepareProcess(int count, char** /*arguments*/) {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        const std::u8string word = std::filesystem::path(wide[index]).u8string();
        words.emplace_back(word.begin(), word.end());
    }
    LocalFree(wide);
    return words;
}
#else
std::vector<std::string> prepareProcess(int count, char** arguments) {
    return {arguments + std::min(count, 1), arguments + count};
}
#endif

InputFile::InputFile(const std::string& path)
    : path_(path), file_(path == standardInputPath ? stdin : openToRead(path)), systemError_(errno) {
    if (file_ != nullptr) {
        std::setvbuf(file_, nullptr, _IONBF, 0);  // the readers have their own buffer
    }
}

InputFile::~InputFile() {
    if (file_ != nullptr && file_ != stdin) {
        std::fclose(file_);
    }
}

std::optional<std::size_t> InputFile::read(std::span<char> buffer) {
    if (file_ == nullptr) {
        return std::nullopt;
    }
    // A terminal would wait for a second end of input.
    if (std::feof(file_) != 0) {
        return 0;
    }
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file_);
    if (std::ferror(file_) != 0) {
        systemError_ = errno;
        return std::nullopt;
    }
    return count;
}

std::string InputFile::describe(const Error& error) const {
    const std::string name = path_ == standardInputPath ? "standard input" : printable(path_);
    if (error.cause == Error::Cause::InputOutput) {
        return "cannot read " + name + ": " + std::generic_category().message(systemError_);
    }
    if (error.line == 0) {
        return error.what.english();
    }
    return name + ", line " + std::to_string(error.line) + ": " + error.what.english();
}

StandardOutput::StandardOutput() {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    static std::array<char, std::size_t{64} * 1024> buffer;
    std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());
}

bool StandardOutput::write(std::string_view bytes) {
    if (!systemError_ && !bytes.empty() &&
        std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) {
        systemError_ = errno;
    }
    return !systemError_;
}

std::optional<std::string> StandardOutput::finish() {
    if (!systemError_ && std::fflush(stdout) == 0) {
        return std::nullopt;
    }
    return "cannot write to standard output: " +
           std::generic_category().message(systemError_.value_or(errno));
}

void report(const std::string& line) {
    std::fprintf(stderr, "%s\n", line.c_str());
}

}  // namespace gw::cli
