#pragma once

#include "text/streams.h"

namespace gw::test {

/// Gives a few bytes at a time, as a slow pipe does.
class TrickleSource final : public ByteSource {
public:
    enum class Then : bool { Ends, Fails };

    TrickleSource(std::string_view bytes, std::size_t atATime, Then then = Then::Ends)
        : whole_(bytes), atATime_(atATime), then_(then) {}

    std::optional<std::size_t> read(std::span<char> buffer) override {
        const std::optional<std::size_t> count = whole_.read(buffer.first(std::min(buffer.size(), atATime_)));
        return count == 0U && then_ == Then::Fails ? std::nullopt : count;
    }

private:
    MemorySource whole_;
    std::size_t atATime_;
    Then then_;
};

}  // namespace gw::test
