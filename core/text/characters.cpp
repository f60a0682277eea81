#include "text/characters.h"

#include <array>
#include <cstdio>

#include "text/encoding.h"

namespace gw {
namespace {

bool isVisible(char32_t character) {
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    const bool steersLayout = (character >= 0x200C && character <= 0x200F) ||
                              (character >= 0x2028 && character <= 0x202E) ||
                              (character >= 0x2060 && character <= 0x206F);
    const bool isNoCharacter =
        (character >= 0xFDD0 && character <= 0xFDEF) || (character & 0xFFFEU) == 0xFFFE;
    return !control && !isNoCharacter && !steersLayout && !isBlank(character);
}

std::string printableStart(std::string_view text, std::size_t mostCharacters) {
    std::string shown;
    for (std::size_t count = 0; !text.empty(); ++count) {
        if (count == mostCharacters) {
            return shown + "…";
        }
        const auto [character, bytes] = decodeFirst(text);
        text.remove_prefix(bytes);
        if (isBlank(character) || isAsciiSpace(character)) {
            shown += ' ';
        } else {
            appendUtf8(shown, isVisible(character) ? character : damagedCharacter);
        }
    }
    return shown;
}

}  // namespace

std::string printable(std::string_view text) {
    return printableStart(text, text.size());
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t mostCharacters = 24;
    return '"' + printableStart(text, mostCharacters) + '"';
}

std::string characterName(char32_t character) {
    if (isVisible(character)) {
        std::string text;
        appendUtf8(text, character);
        return excerpt(text);
    }
    std::array<char, 16> code{};
    std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
    return code.data();
}

}  // namespace gw
