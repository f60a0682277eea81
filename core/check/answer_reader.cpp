#include "check/answer_reader.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "text/characters.h"

namespace gw {
namespace {

constexpr char upperCase(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::size_t tokenLength(std::string_view text) {
    return std::ranges::find_if(text, [](char byte) { return isAsciiSpace(byte); }) - text.begin();
}

/// How often the first byte stands at the start of `text`.
std::size_t repeatsAtStart(std::string_view text) {
    constexpr std::size_t smallBlock = 32;
    constexpr std::size_t largeBlock = 512;
    std::size_t count = 1;
    // Text that equals itself shifted by one is all one byte.
    const auto goesOnFor = [&](std::size_t bytes) {
        return count + bytes <= text.size() && std::memcmp(&text[count - 1], &text[count], bytes) == 0;
    };
    // Most runs are short, and should not pay for a large block.
    if (goesOnFor(smallBlock)) {
        while (goesOnFor(largeBlock)) {
            count += largeBlock;
        }
        while (goesOnFor(smallBlock)) {
            count += smallBlock;
        }
    }
    while (count < text.size() && text[count] == text.front()) {
        ++count;
    }
    return count;
}

}  // namespace

bool AnswerReader::seekToken() {
    while (inToken_) {
        lastTokenLine_ = input_.line();
        const std::string_view text = input_.ahead(1);
        const std::size_t length = tokenLength(text);
        input_.skip(length);
        inToken_ = length == text.size() && length > 0;
    }
    char32_t next = input_.peek();
    for (; isAsciiSpace(next); next = input_.peek()) {
        input_.advance();
    }
    return next != TextInput::end;
}

std::string_view AnswerReader::opening() {
    constexpr std::size_t longest = 100;
    const std::string_view text = input_.ahead(longest).substr(0, longest);
    return text.substr(0, tokenLength(text));
}

std::optional<AnswerReader::Moves> AnswerReader::takeMoves() {
    // A table, as a branch on each letter would be mispredicted at every turn.
    static constexpr auto directionOfLetter = [] {
        std::array<std::optional<Direction>, 256> table;
        table.fill(std::nullopt);
        for (const Direction direction : straightDirections) {
            table[letterOf(direction)] = table[letterOf(direction) - 'A' + 'a'] = direction;
        }
        return table;
    }();
    inToken_ = true;
    const std::string_view text = input_.ahead(1);
    const auto direction = directionOfLetter[text.empty() ? 0 : static_cast<unsigned char>(text.front())];
    if (!direction) {
        return std::nullopt;
    }
    const std::size_t count = repeatsAtStart(text);
    input_.skip(count);
    return Moves{*direction, static_cast<int>(count), text.front() >= 'a'};
}

std::optional<char32_t> AnswerReader::strayCharacter() {
    const char32_t next = input_.peek();
    return next == TextInput::end || isAsciiSpace(next) ? std::nullopt : std::optional(next);
}

std::optional<int> AnswerReader::takeNumber() {
    constexpr std::size_t mostDigits = 9;
    const std::string_view text = input_.ahead(mostDigits + 2);
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    std::size_t end = first;
    int value = 0;
    for (; end < std::min(text.size(), first + mostDigits) && isDigit(text[end]); ++end) {
        value = (value * 10) + (text[end] - '0');
    }
    if (end == first || (text[first] == '0' && end > 1) || (end < text.size() && !isAsciiSpace(text[end]))) {
        return std::nullopt;
    }
    input_.skip(end);
    lastTokenLine_ = input_.line();
    return first == 0 ? value : -value;
}

std::optional<std::vector<int>> AnswerReader::takeVisits() {
    std::string_view token = opening();
    std::vector<int> visits;
    for (bool more = token != "." && token != "#"; more; token.remove_prefix(more ? 1 : 0)) {
        const auto [stop, error] =
            std::from_chars(token.data(), token.data() + token.size(), visits.emplace_back());
        token.remove_prefix(stop - token.data());
        more = token.starts_with('/');
        if (error != std::errc{} || visits.back() < 1 || !(more || token.empty())) {
            return std::nullopt;
        }
    }
    skipToken();
    return visits;
}

bool equalsIgnoringCase(std::string_view token, std::string_view upperCaseWord) {
    return std::ranges::equal(token, upperCaseWord, {}, upperCase);
}

}  // namespace gw
