#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gw {

/// Bytes from a file, a pipe or memory, a piece at a time.
class ByteSource {
public:
    virtual ~ByteSource() = default;
    /// The number of bytes put into `buffer`: 0 at the end, nothing when reading failed.
    virtual std::optional<std::size_t> read(std::span<char> buffer) = 0;
};

class ByteSink {
public:
    virtual ~ByteSink() = default;
    /// False when writing failed or was cancelled; the writer then stops.
    virtual bool write(std::string_view bytes) = 0;
};

/// Does not own the bytes.
class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::string_view bytes) : rest_(bytes) {}

    std::optional<std::size_t> read(std::span<char> buffer) override {
        const std::size_t count = rest_.copy(buffer.data(), buffer.size());
        rest_.remove_prefix(count);
        return count;
    }

private:
    std::string_view rest_;
};

class StringSink final : public ByteSink {
public:
    bool write(std::string_view bytes) override {
        text_ += bytes;
        return true;
    }
    const std::string& text() const { return text_; }

private:
    std::string text_;
};

}  // namespace gw
