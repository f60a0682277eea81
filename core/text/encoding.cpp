#include "text/encoding.h"

#include <array>
#include <bit>

namespace gw {
namespace {

constexpr char32_t firstHighSurrogate = 0xD800;
constexpr char32_t firstLowSurrogate = 0xDC00;

constexpr bool isSurrogate(char32_t unit) {
    return (unit & ~0x7FFU) == firstHighSurrogate;
}

constexpr bool isLowSurrogate(char32_t unit) {
    return (unit & ~0x3FFU) == firstLowSurrogate;
}

/// Text that opens with ASCII has a zero in every other byte when it is UTF-16.
bool hasZerosOnlyAt(std::string_view opening, std::size_t parity) {
    for (std::size_t at = 0; at < opening.size(); ++at) {
        if ((opening[at] == '\0') != (at % 2 == parity)) {
            return false;
        }
    }
    return opening.size() >= 4;
}

}  // namespace

Decoded decodeFirst(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    // A lone 0xA0 is the no-break space of the older Western encodings.
    if (lead < 0x80 || lead == 0xA0) {
        return {lead, 1};
    }
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes < 2 || bytes > 4 || bytes > text.size()) {
        return {};
    }
    char32_t character = lead & (0x7FU >> bytes);
    for (const char byte : text.substr(1, bytes - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return {};
        }
        character = (character << 6U) | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 3> smallest{0x80, 0x800, 0x10000};
    const bool valid = character >= smallest[bytes - 2] && character <= 0x10FFFF && !isSurrogate(character);
    return valid ? Decoded{character, bytes} : Decoded{};
}

void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const unsigned trailing = character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3);
    text += static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing)));
    for (unsigned left = trailing; left > 0; --left) {
        text += static_cast<char>(0x80U | ((character >> (6 * (left - 1))) & 0x3FU));
    }
}

std::optional<std::size_t> Utf8Source::read(std::span<char> buffer) {
    if (encoding_ == Encoding::Unknown && !detectEncoding()) {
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

bool Utf8Source::detectEncoding() {
    constexpr std::size_t openingBytes = 4;
    while (unconverted_.size() < openingBytes && !rawEnded_) {
        if (!readRaw()) {
            return false;
        }
    }
    const std::string opening = unconverted_.substr(0, openingBytes);
    const bool littleMark = opening.starts_with("\xFF\xFE");
    const bool bigMark = opening.starts_with("\xFE\xFF");
    if (littleMark || bigMark || hasZerosOnlyAt(opening, 0) || hasZerosOnlyAt(opening, 1)) {
        encoding_ = bigMark || opening.front() == '\0' ? Encoding::Utf16Big : Encoding::Utf16Little;
        unconverted_.erase(0, littleMark || bigMark ? 2 : 0);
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
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return (static_cast<unsigned char>(unconverted_[at + high]) * 256U) +
               static_cast<unsigned char>(unconverted_[at + 1 - high]);
    };
    // Until the source ends, a unit waits for the next, which may be its second half.
    const std::size_t needed = rawEnded_ ? 2 : 4;
    std::size_t at = 0;
    for (; at + needed <= unconverted_.size(); at += 2) {
        const char32_t unit = unitAt(at);
        if (!isSurrogate(unit)) {
            appendUtf8(ready_, unit);
        } else if (!isLowSurrogate(unit) && at + 4 <= unconverted_.size() && isLowSurrogate(unitAt(at + 2))) {
            at += 2;
            appendUtf8(ready_,
                       0x10000 + ((unit - firstHighSurrogate) << 10U) + (unitAt(at) - firstLowSurrogate));
        } else {
            appendUtf8(ready_, damagedCharacter);
        }
    }
    unconverted_.erase(0, at);
    if (rawEnded_ && !unconverted_.empty()) {
        appendUtf8(ready_, damagedCharacter);
    }
}

}  // namespace gw
