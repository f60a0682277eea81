#pragma once

#include <string>
#include <string_view>

namespace gw {

constexpr bool isDigit(char32_t character) {
    return character >= '0' && character <= '9';
}

/// The white space that a judge skips, line ends included.
constexpr bool isAsciiSpace(char32_t character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/// Space within a line, with the no-break and zero-width kinds that web pages hold.
constexpr bool isBlank(char32_t character) {
    if (character < 0x80) {
        return isAsciiSpace(character) && character != '\n' && character != '\r';
    }
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
           character == 0x3000 || character == 0xFEFF;
}

/// No text file holds these.
constexpr bool isBinary(char32_t character) {
    return character < ' ' && !isAsciiSpace(character);
}

/// The text without what a terminal would obey or a reader could not see. Always valid UTF-8.
std::string printable(std::string_view text);

/// A user's text for a message: printable, cut short, and in quotation marks.
std::string excerpt(std::string_view text);

/// "x" in quotation marks, or U+00A0 for a character that cannot be seen.
std::string characterName(char32_t character);

}  // namespace gw
