#include "text/number_reader.h"

#include <algorithm>
#include <cassert>

#include "text/cells.h"
#include "text/characters.h"
#include "text/plain_numbers.h"

namespace gw {
namespace {

constexpr std::size_t digitsThatFit = 18;

constexpr bool isSeparator(char32_t character) {
    return isBlank(character) || character == ',' || character == ';';
}

}  // namespace

void skipTitle(TextInput& input) {
    // These bounds make a file with no line ends, or with no data, a quick refusal.
    constexpr std::size_t longestTitle = 100'000;
    std::vector<TextLine>& titles = input.skipped().titles;
    TextLine title{.line = input.line()};
    takeLine(input, title.text, longestTitle);
    if (!isWrapping(title.text)) {
        titles.push_back(std::move(title));
    }
    if (titles.size() > Skipped::mostTitles) {
        input.fail(Message::tr("Expected numbers, but found more than %1 lines that begin with a word.")
                       .with(Skipped::mostTitles));
    }
}

bool NumberReader::nextLine() {
    assert(line_ == 0 || input_.atLineEnd());
    for (bool hasCells = skipSeparators(); input_.peek() != TextInput::end; hasCells = skipSeparators()) {
        std::string_view ahead = input_.ahead(digitsThatFit).substr(0, digitsThatFit);
        if (input_.peek() == '\n') {
            input_.skipped().emptyRows += hasCells ? 1 : 0;
            input_.advance();
        } else if ((line_ == 0 && beginsWithWord(ahead)) ||
                   (ahead.starts_with('`') && isWrapping(takePart(ahead, '\n')))) {
            skipTitle(input_);
        } else {
            line_ = input_.line();
            return true;
        }
    }
    return false;
}

std::optional<Count> NumberReader::nextOnLine() {
    skipSeparators();
    if (input_.atLineEnd()) {
        return std::nullopt;
    }
    const std::string_view text = input_.ahead(digitsThatFit + 1);
    Count value = 0;
    std::size_t length = 0;
    for (; length < std::min(text.size(), digitsThatFit) && isDigit(text[length]); ++length) {
        value = (value * 10) + (text[length] - '0');
    }
    if (length < text.size() && (isAsciiSpace(text[length]) || text[length] == ',')) {
        input_.skip(length);
        return value;
    }
    const Result<Count> number = numberIn(outOfQuotes(takeWord()));
    if (!number) {
        input_.fail(number.error().what);
        return std::nullopt;
    }
    return *number;
}

std::optional<Count> NumberReader::next() {
    const std::optional<Count> number = line_ > 0 ? nextOnLine() : std::nullopt;
    return number || !nextLine() ? number : nextOnLine();
}

std::size_t NumberReader::nextPlain(std::span<Joy> values) {
    const PlainScan scan = scanPlainNumbers(input_.ahead(plainScanReach), values);
    input_.skip(scan.bytes);
    return scan.numbers;
}

Error NumberReader::noNumbers(const Message& expected) const {
    if (const std::vector<TextLine>& titles = input_.skipped().titles; !titles.empty()) {
        return {Message::tr("Found %1 and no line that begins with a number. %2")
                    .with(excerpt(titles.back().text), expected),
                titles.back().line};
    }
    return {Message::tr("The input is empty. %1").with(expected)};
}

bool NumberReader::skipSeparators() {
    bool hasBorder = false;
    for (char32_t next = input_.peek();; next = input_.peek()) {
        if (isSeparator(next)) {
            hasBorder = hasBorder || !isBlank(next);
            input_.advance();
        } else if (next == '"' && input_.ahead(2).starts_with("\"\"")) {  // an empty cell, in quotes
            input_.skip(2);
        } else {
            return hasBorder;
        }
    }
}

/// Up to the next separator outside quotes.
std::string NumberReader::takeWord() {
    std::string word;
    bool inQuotes = false;
    while (!input_.atLineEnd() && word.size() <= mostBytesInNumber + 2) {
        const char32_t next = plainCharacter(input_.peek());
        if ((isSeparator(next) && !inQuotes) || input_.failIfBinary(next)) {
            break;
        }
        inQuotes = next == '"' || next == '\'' ? word.empty() : inQuotes;
        appendUtf8(word, next);
        input_.advance();
    }
    return word;
}

}  // namespace gw
