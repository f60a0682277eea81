#include "text/text_input.h"

#include <cstring>

#include "text/characters.h"

namespace gw {

TextInput::TextInput(ByteSource& source, Count firstLine)
    : source_(source), buffer_(std::make_unique_for_overwrite<Buffer>()), line_(firstLine) {}

void TextInput::advance() {
    const std::string_view text = ahead(longestCharacter);
    if (text.empty()) {
        return;
    }
    if (text.front() == '\n' || text.front() == '\r') {
        ++line_;
        at_ += text.front() == '\r' && text.size() > 1 && text[1] == '\n' ? 2 : 1;
    } else {
        at_ += static_cast<unsigned char>(text.front()) < 0x80 ? 1 : decodeFirst(text).bytes;
    }
}

void TextInput::fail(Error error) {
    if (!error_) {
        error_ = std::move(error);
    }
    ended_ = true;
    filled_ = at_;
}

bool TextInput::failIfBinary(char32_t character) {
    if (isBinary(character)) {
        fail(Message::tr("Found the control character %1, so this is not plain text, or is UTF-16 without a "
                         "byte-order mark. Save it as UTF-8 text or CSV.")
                 .with(characterName(character)));
    }
    return isBinary(character);
}

void TextInput::refill(std::size_t atLeast) {
    std::memmove(buffer_->data(), buffer_->data() + at_, filled_ - at_);
    filled_ -= at_;
    at_ = 0;
    while (filled_ < atLeast && !ended_) {
        if (const std::optional<std::size_t> count = source_.read(std::span(*buffer_).subspan(filled_))) {
            filled_ += *count;
            ended_ = *count == 0;
        } else {
            fail(Error{Message::tr("Reading failed."), 0, Error::Cause::InputOutput});
        }
    }
}

}  // namespace gw
