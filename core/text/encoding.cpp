#include "text/encoding.h"

#include <utf8.h>

#include <array>
#include <cassert>

namespace gw {

Decoded decodeFirst(std::string_view text) {
    assert(!text.empty());
    text = text.substr(0, 4);
    auto past = text.begin();
    if (utf8::find_invalid(text.begin(), text.end()) == past) {
        return {};
    }
    const char32_t character = utf8::next(past, text.end());
    return {character, static_cast<std::size_t>(past - text.begin())};
}

void appendUtf8(std::string& text, char32_t character) {
    utf8::append(character, std::back_inserter(text));
}

std::string asUtf8(std::string_view bytes) {
    MemorySource raw(bytes);
    Utf8Source source(raw);
    std::string text;
    std::array<char, 4096> piece;
    while (const std::size_t count = source.read(piece).value_or(0)) {
        text.append(piece.data(), count);
    }
    return text;
}

std::optional<std::size_t> Utf8Source::read(std::span<char> buffer) {
    if (encoding_ == Encoding::Unknown && !readMark()) {
        return std::nullopt;
    }
    while (ready_.empty() && !rawEnded_) {
        if (encoding_ == Encoding::Utf8) {
            return raw_.read(buffer);
        }
        if (!readRaw()) {
            return std::nullopt;
        }
        convertUtf16();
    }
    const std::size_t count = ready_.copy(buffer.data(), buffer.size());
    ready_.erase(0, count);
    return count;
}

bool Utf8Source::readRaw() {
    std::array<char, 4096> piece;
    const std::optional<std::size_t> count = raw_.read(piece);
    if (count) {
        unconverted_.append(piece.data(), *count);
        rawEnded_ = *count == 0;
    }
    return count.has_value();
}

bool Utf8Source::readMark() {
    constexpr std::size_t openingBytes = 3;
    while (unconverted_.size() < openingBytes && !rawEnded_) {
        if (!readRaw()) {
            return false;
        }
    }
    const std::string opening = unconverted_.substr(0, openingBytes);
    const bool littleMark = opening.starts_with("\xFF\xFE");
    const bool bigMark = opening.starts_with("\xFE\xFF");
    if (littleMark || bigMark) {
        encoding_ = bigMark ? Encoding::Utf16Big : Encoding::Utf16Little;
        unconverted_.erase(0, 2);
        convertUtf16();
    } else {
        encoding_ = Encoding::Utf8;
        ready_ = unconverted_.substr(opening.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        unconverted_.clear();
    }
    return true;
}

void Utf8Source::convertUtf16() {
    const std::size_t high = encoding_ == Encoding::Utf16Big ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < unconverted_.size(); at += 2) {
        units += static_cast<char16_t>((unconverted_[at + high] << 8) | (unconverted_[at + 1 - high] & 0xFF));
    }
    auto unit = units.begin();
    // Until the source ends, a unit waits for the next, which may be its second half.
    while (units.end() - unit > (rawEnded_ ? 0 : 1)) {
        const int length = (*unit & 0xFC00) == 0xD800 && unit + 1 != units.end() ? 2 : 1;
        try {
            utf8::utf16to8(unit, unit + length, std::back_inserter(ready_));
            unit += length;
        } catch (const utf8::invalid_utf16&) {
            appendUtf8(ready_, damagedCharacter);
            ++unit;
        }
    }
    unconverted_.erase(0, 2 * (unit - units.begin()));
    if (rawEnded_ && !unconverted_.empty()) {
        appendUtf8(ready_, damagedCharacter);
    }
}

}  // namespace gw
