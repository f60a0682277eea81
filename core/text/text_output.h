#pragma once

#include <array>
#include <charconv>
#include <cstring>

#include "text/streams.h"

namespace gw {

/// Gathers small pieces into large writes, and writes nothing more once the sink has failed.
class TextOutput {
public:
    explicit TextOutput(ByteSink& sink) : sink_(sink) {}

    void repeat(char character, std::size_t times) {
        while (times > 0 && ok_) {
            makeRoom(1);
            const std::size_t count = std::min(times, buffer_.size() - used_);
            std::memset(buffer_.data() + used_, character, count);
            used_ += count;
            times -= count;
        }
    }
    void put(char character) {
        makeRoom(1);
        buffer_[used_++] = character;
    }
    void line(std::string_view word) {
        makeRoom(word.size());
        used_ += word.copy(buffer_.data() + used_, word.size());
        put('\n');
    }
    void number(int value, char after) {
        constexpr std::size_t longestNumber = 11;
        makeRoom(longestNumber);
        char* first = buffer_.data() + used_;
        used_ += std::to_chars(first, first + longestNumber, value).ptr - first;
        put(after);
    }
    void pair(int first, int second, char after) {
        number(first, ' ');
        number(second, after);
    }

    bool ok() const { return ok_; }
    bool flush() {
        ok_ = ok_ && sink_.write({buffer_.data(), used_});
        used_ = 0;
        return ok_;
    }

private:
    void makeRoom(std::size_t bytes) {
        if (buffer_.size() - used_ < bytes) {
            flush();
        }
    }

    ByteSink& sink_;
    std::array<char, std::size_t{64} * 1024> buffer_;
    std::size_t used_ = 0;
    bool ok_ = true;
};

}  // namespace gw
