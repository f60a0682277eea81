#include "text/number_reader.h"

#include <algorithm>
#include <cassert>
#include <charconv>

#include "text/characters.h"
#include "text/plain_numbers.h"

namespace gw {
namespace {

// These bounds make a file with no separators, or with no data, a quick refusal.
constexpr std::size_t longestWord = 64;
constexpr std::size_t longestTitleLine = 100'000;
constexpr int mostTitleLines = 1'000;

constexpr std::size_t digitsThatFit = 18;

constexpr bool isSeparator(char32_t character) {
    return isBlank(character) || character == ',' || character == ';';
}

constexpr bool isQuote(char32_t character) {
    return character == '"' || character == '\'' || (character >= U'‘' && character <= U'”');
}

/// Beyond ASCII, all but the signs and wide digits that a mistyped number may begin with.
constexpr bool isLetter(char32_t character) {
    if (character < 0xC0) {
        return (character | 0x20U) >= 'a' && (character | 0x20U) <= 'z';
    }
    return !(character >= 0x2000 && character <= 0x303F) && !(character >= 0xFF00 && character <= 0xFF20);
}

std::string_view unquoted(std::string_view word) {
    const bool quoted = word.size() >= 2 && word.front() == '"' && word.back() == '"';
    return quoted ? word.substr(1, word.size() - 2) : word;
}

bool allDigits(std::string_view text) {
    return std::ranges::all_of(text, [](char character) { return isDigit(character); });
}

/// A spreadsheet's "1.5E+02" as "150.". Nothing for text in any other form.
std::optional<std::string> withoutExponent(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE");
    if (mark == 0 || mark == std::string_view::npos) {
        return std::nullopt;
    }
    std::string_view power = text.substr(mark + 1);
    const bool negative = power.starts_with('-');
    power.remove_prefix(negative || power.starts_with('+') ? 1 : 0);
    std::string digits(text.substr(0, mark));
    const std::size_t point = std::min(digits.find('.'), mark);
    digits.erase(point, 1);
    if (digits.empty() || !allDigits(digits) || power.empty() || power.size() > 3 || !allDigits(power)) {
        return std::nullopt;
    }
    const auto shift = static_cast<std::size_t>(std::stoi(std::string(power)));
    const std::string zeros(shift, '0');
    return negative ? (zeros + digits).insert(point, 1, '.').insert(0, 1, '0')
                    : (digits + zeros).insert(point + shift, 1, '.');
}

}  // namespace

bool NumberReader::nextLine() {
    assert(line_ == 0 || input_.atLineEnd());
    if (line_ > 0 && !title_.empty()) {
        refuseRowTakenForTitle();
    }
    for (skipSeparators(); input_.peek() != TextInput::end; skipSeparators()) {
        if (input_.peek() == '\n') {
            input_.advance();
            commas_ = semicolons_ = tabs_ = 0;
        } else if (line_ == 0 && atTitle()) {
            skipTitle();
        } else {
            line_ = input_.line();
            shape_ = {};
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
    const std::optional<Count> number = takeNumber();
    if (number) {
        countNumber();
    }
    return number;
}

std::optional<Count> NumberReader::takeNumber() {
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
    return valueOf(takeWord());
}

std::optional<Count> NumberReader::next() {
    const std::optional<Count> number = line_ > 0 ? nextOnLine() : std::nullopt;
    return number || !nextLine() ? number : nextOnLine();
}

std::size_t NumberReader::nextPlain(std::span<Joy> values) {
    if (commas_ + semicolons_ + tabs_ > 0) {
        return 0;
    }
    const PlainScan scan = scanPlainNumbers(input_.ahead(plainScanReach), values);
    input_.skip(scan.bytes);
    shape_.numbers += static_cast<Count>(scan.numbers);
    return scan.numbers;
}

Error NumberReader::noNumbers(const Message& expected) const {
    if (titleLine_ > 0) {
        return {
            Message::tr("Found %1 and no line that begins with a number. %2").with(excerpt(title_), expected),
            titleLine_};
    }
    return {Message::tr("The input is empty. %1").with(expected)};
}

void NumberReader::skipSeparators() {
    for (char32_t next = input_.peek();; next = input_.peek()) {
        if (isSeparator(next)) {
            commas_ += next == ',' ? 1 : 0;
            semicolons_ += next == ';' ? 1 : 0;
            tabs_ += next == '\t' ? 1 : 0;
            input_.advance();
        } else if (next == '"' && input_.ahead(2).starts_with("\"\"")) {  // an empty cell, in quotes
            input_.skip(2);
        } else {
            return;
        }
    }
}

bool NumberReader::atTitle() {
    std::string_view text = input_.ahead(8);
    if (!text.empty() && isQuote(decodeFirst(text).character)) {
        text.remove_prefix(decodeFirst(text).bytes);
    }
    return !text.empty() && isLetter(decodeFirst(text).character);
}

void NumberReader::skipTitle() {
    title_.clear();
    titleLine_ = input_.line();
    while (!input_.atLineEnd() && !input_.failIfBinary(input_.peek())) {
        appendUtf8(title_, input_.peek());
        input_.advance();
        if (title_.size() > longestTitleLine) {
            input_.fail(
                Message::tr(
                    "Expected numbers or a title, but found %1, which goes on for more than %2 bytes.")
                    .with(excerpt(title_), Count{longestTitleLine}));
        }
    }
    if (++titleLines_ > mostTitleLines) {
        input_.fail(Message::tr("Expected numbers, but found more than %1 lines that begin with a word.")
                        .with(mostTitleLines));
    }
}

/// `NaN,1,3` above `2,4,8` begins with a word, but to skip it would drop a row unseen.
void NumberReader::refuseRowTakenForTitle() {
    constexpr std::string_view borders = ",;\t";
    const std::size_t firstBorder = std::min(title_.find_first_of(borders), title_.size());
    const Count cells = 1 + std::ranges::count_if(title_, [&](char byte) {
                            return borders.find(byte) != std::string_view::npos;
                        });
    if (cells >= 3 && cells == shape_.numbers && std::ranges::any_of(title_.substr(firstBorder), isDigit) &&
        title_.find_first_not_of(",;\t\" .0123456789", firstBorder) == std::string::npos) {
        input_.fail(Error{
            Message::tr("Found %1 where a whole number was expected. If this line is a title, remove it.")
                .with(excerpt(title_.substr(0, firstBorder))),
            titleLine_});
    }
    title_.clear();
}

void NumberReader::countNumber() {
    const Count between = shape_.numbers > 0 ? 1 : 0;
    const Count borders = commas_ + semicolons_ > 0 ? commas_ + semicolons_ : tabs_;
    if (borders > between) {
        constexpr std::uint64_t prime = 1'000'003;
        shape_.emptyCellsHash = (((shape_.emptyCellsHash * prime) + shape_.numbers) * prime) + borders;
    }
    shape_.hasBorders = shape_.hasBorders || (between > 0 && borders > 0);
    if (borders > between && shape_.numbersBeforeGap == 0) {
        shape_.numbersBeforeGap = shape_.numbers;
    }
    shape_.commasBetween += commas_ > 0 ? between : 0;
    ++shape_.numbers;
    commas_ = semicolons_ = tabs_ = 0;
}

/// Up to the next separator outside quotes. Every kind of quote becomes '"'.
std::string NumberReader::takeWord() {
    std::string word;
    bool inQuotes = false;
    while (!input_.atLineEnd() && word.size() <= longestWord) {
        const char32_t next = input_.peek();
        if ((isSeparator(next) && !inQuotes) || input_.failIfBinary(next)) {
            break;
        }
        inQuotes = isQuote(next) ? word.empty() : inQuotes;
        appendUtf8(word, isQuote(next) ? U'"' : next);
        input_.advance();
    }
    return word;
}

std::optional<Count> NumberReader::valueOf(std::string_view word) {
    std::string_view text = unquoted(word);
    const std::string_view found = text;
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    const std::optional<std::string> spelledOut = withoutExponent(text);
    text = spelledOut ? std::string_view(*spelledOut) : text;
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view fraction = text.substr(std::min(text.size(), whole.size() + 1));

    Count value = 0;
    if (whole.empty() || !allDigits(whole) || fraction.find_first_not_of('0') != std::string_view::npos) {
        input_.fail(Message::tr("Found %1 where a whole number was expected.").with(excerpt(found)));
    } else if (word.size() > longestWord ||
               std::from_chars(whole.data(), whole.data() + whole.size(), value).ec != std::errc{}) {
        input_.fail(Message::tr("The number %1 has too many digits.").with(excerpt(found)));
    } else if (!spelledOut && fraction.size() == 3 && value > 0 && value < 1000) {
        input_.fail(Message::tr("%1 could mean %2 or %3. Write it without the point.")
                        .with(excerpt(found), value, value * 1000));
    } else {
        return negative ? -value : value;
    }
    return std::nullopt;
}

}  // namespace gw
