#pragma once

#include <array>
#include <cassert>
#include <memory>
#include <optional>
#include <string_view>

#include "model/result.h"
#include "text/encoding.h"
#include "text/skipped.h"

namespace gw {

/// A window that slides over a source's text and counts its lines.
///
/// The first failure is kept and the text then seems to end, so a reader needs no check after each
/// character: whoever made the TextInput asks for `error()` once, before believing any result.
class TextInput {
public:
    static constexpr char32_t end = 0xFFFFFFFF;
    /// Enough of an input to tell its format by.
    static constexpr std::size_t openingBytes = 60'000;

    explicit TextInput(ByteSource& source, Count firstLine = 1);

    /// The UTF-8 bytes ahead: at least `atLeast` (60,000 at most), unless the text ends first.
    std::string_view ahead(std::size_t atLeast) {
        if (filled_ - at_ < atLeast && !ended_) {
            refill(atLeast);
        }
        return {buffer_->data() + at_, filled_ - at_};
    }
    /// Precondition: the bytes are in `ahead()` and hold no line end.
    void skip(std::size_t bytes) {
        assert(at_ + bytes <= filled_);
        at_ += bytes;
    }

    /// The next character, or `end`. Every kind of line end reads as '\n'.
    char32_t peek() {
        const std::string_view text = ahead(longestCharacter);
        if (text.empty()) {
            return end;
        }
        const auto byte = static_cast<unsigned char>(text.front());
        return byte >= 0x80 ? decodeFirst(text).character : (byte == '\r' ? U'\n' : byte);
    }
    /// Steps over what `peek()` gives.
    void advance();
    bool atLineEnd() {
        const char32_t next = peek();
        return next == '\n' || next == end;
    }

    Count line() const { return line_; }
    Skipped& skipped() { return skipped_; }

    void fail(Error error);
    /// Fails on the current line.
    void fail(Message what) { fail(Error{std::move(what), line_}); }
    /// Fails if the character shows that this is no text file, and tells whether it did.
    bool failIfBinary(char32_t character);
    const std::optional<Error>& error() const { return error_; }
    /// A failed input seems to end early, so its own error comes before whatever a reader made of that.
    template <typename T>
    Result<T> unlessFailed(Result<T> result) const {
        return error_ ? *error_ : std::move(result);
    }

private:
    static constexpr std::size_t longestCharacter = 4;
    using Buffer = std::array<char, std::size_t{64} * 1024>;

    void refill(std::size_t atLeast);

    Utf8Source source_;
    std::unique_ptr<Buffer> buffer_;
    std::size_t at_ = 0;
    std::size_t filled_ = 0;
    bool ended_ = false;
    Count line_;
    Skipped skipped_;
    std::optional<Error> error_;
};

}  // namespace gw
