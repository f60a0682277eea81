#include "text/cells.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "text/characters.h"

namespace gw {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

constexpr bool isQuote(char character) {
    return character == '"' || character == '\'';
}

/// A separator within quotes is part of the cell.
std::size_t cellLength(std::string_view row, char separator) {
    const auto endsCell = [separator](char byte) {
        return byte == separator || (separator == ' ' && isAsciiSpace(byte));
    };
    const auto lengthFrom = [&](std::size_t from) {
        return static_cast<std::size_t>(std::ranges::find_if(row.substr(from), endsCell) - row.begin());
    };
    const std::size_t length = lengthFrom(0);
    const std::string_view cell = bare(row.substr(0, length));
    const std::size_t closing = !cell.empty() && isQuote(cell.front())
                                    ? row.find(cell.front(), row.find(cell.front()) + 1)
                                    : notFound;
    return closing != notFound && bare(row.substr(closing, lengthFrom(closing) - closing)).size() == 1
               ? lengthFrom(closing)
               : length;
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

/// In any language: #N/A, #NV, #REF!, #¿NOMBRE?, or LibreOffice's Err:502.
bool isErrorValue(std::string_view cell) {
    if (cell.starts_with("Err:")) {
        return cell.size() > 4 && allDigits(cell.substr(4));
    }
    const auto isSmallLetter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    return cell.size() > 2 && cell.front() == '#' && std::ranges::none_of(cell, isSmallLetter) &&
           (cell == "#NV" || cell.find_first_of("!?/") != notFound);
}

/// What programs write for a value that is missing.
bool isMissingValue(std::string_view cell) {
    constexpr std::array<std::string_view, 7> words{"na", "n/a", "nan", "null", "none", "nil", "inf"};
    return std::ranges::find(words, lowerCase(cell)) != words.end();
}

}  // namespace

char32_t plainCharacter(char32_t character) {
    if (character >= U'‘' && character <= U'”') {
        return character < U'“' ? U'\'' : U'"';
    }
    return isBlank(character) && character != '\t' ? U' ' : character;
}

void takeLine(TextInput& input, std::string& text, std::size_t mostBytes) {
    constexpr std::size_t longestLine = std::size_t{32} << 20U;
    const std::size_t start = text.size();
    const auto isTooLong = [&] { return text.size() > std::min(mostBytes, start + longestLine); };
    while (!isTooLong() && !input.atLineEnd() && !input.failIfBinary(input.peek())) {
        const std::string_view ahead = input.ahead(1);
        const auto ascii = std::ranges::find_if(ahead, [](char byte) { return byte < ' ' || byte > '~'; });
        if (ascii == ahead.begin()) {
            appendUtf8(text, plainCharacter(input.peek()));
            input.advance();
        } else {
            text.append(ahead.begin(), ascii);
            input.skip(ascii - ahead.begin());
        }
    }
    if (isTooLong()) {
        const bool isWhole = text.size() > mostBytes;
        input.fail(Message::tr("Found %1, which goes on for more than the limit of %2 bytes.")
                       .with(excerpt(std::string_view(text).substr(isWhole ? 0 : start)),
                             static_cast<Count>(isWhole ? mostBytes : longestLine)));
    }
    input.advance();
}

std::string takeText(TextInput& input, std::size_t mostBytes) {
    std::string text;
    while (input.peek() != TextInput::end) {
        takeLine(input, text, mostBytes);
        text += '\n';
    }
    return text;
}

std::string_view takePart(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::string_view firstLineOf(std::string_view text) {
    return text.substr(0, text.find_first_of("\r\n"));
}

std::string_view pastLines(std::string_view text, bool (*isPassed)(std::string_view line)) {
    while (!text.empty() && isPassed(firstLineOf(text))) {
        text.remove_prefix(std::min(firstLineOf(text).size() + 1, text.size()));
    }
    return text;
}

std::string_view bare(std::string_view text) {
    while (!text.empty() && isAsciiSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isAsciiSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view outOfQuotes(std::string_view text) {
    const bool isQuoted = text.size() >= 2 && text.front() == text.back() && isQuote(text.front());
    return isQuoted ? bare(text.substr(1, text.size() - 2)) : text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return lower;
}

CellTexts cellsIn(std::string_view row, char separator, std::size_t mostCells) {
    CellTexts cells;
    if (separator == sideBySide || separator == asDrawn) {
        for (row = separator == asDrawn ? row : outOfQuotes(bare(row));
             !row.empty() && cells.size() < mostCells;) {
            const std::size_t length = decodeFirst(row).bytes;
            cells.push_back(bare(row.substr(0, length)));
            row.remove_prefix(length);
        }
        return cells;
    }
    for (bool more = !row.empty(); more && cells.size() < mostCells;) {
        row = separator == ' ' ? bare(row) : row;
        const std::size_t length = cellLength(row, separator);
        cells.push_back(outOfQuotes(bare(row.substr(0, length))));
        more = length < row.size();
        row.remove_prefix(std::min(length + 1, row.size()));
    }
    return cells;
}

CellTexts wordsIn(std::string_view text, std::size_t mostWords) {
    constexpr std::string_view between = " \t\r\n,;";
    CellTexts words;
    for (std::size_t at = text.find_first_not_of(between); at != notFound && words.size() < mostWords;) {
        const std::size_t end = text.find_first_of(between, at);
        words.push_back(outOfQuotes(text.substr(at, end - at)));
        at = text.find_first_not_of(between, end);
    }
    return words;
}

bool isWrapping(std::string_view line) {
    line = bare(line);
    return line.starts_with("sep=") ||
           (line.starts_with("```") &&
            std::ranges::all_of(line.substr(3), [](char byte) { return isLetter(byte) || byte == '+'; }));
}

std::optional<Label> labelOf(std::string_view line) {
    // A spreadsheet pads the line with separators, and may quote it.
    constexpr std::string_view padding = " \t\r,;\"";
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    const std::size_t colon = line.substr(0, 20).find(':');
    if (colon == notFound || line.substr(colon).starts_with("://") ||
        isErrorValue(line.substr(0, line.find_first_of(padding)))) {
        return std::nullopt;
    }
    const std::string key = lowerCase(bare(line.substr(0, colon)));
    if (key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != notFound ||
        std::set(key.begin(), key.end()).size() < 3) {
        return std::nullopt;
    }
    return Label{key, lowerCase(bare(line.substr(colon + 1, line.find_last_not_of(padding) - colon)))};
}

bool isLetter(char32_t character) {
    return ((character | 0x20U) >= 'a' && (character | 0x20U) <= 'z') ||
           (character >= 0xC0 && character < 0x2000) || (character >= 0x3040 && character < 0xD800) ||
           character == damagedCharacter;
}

bool hasErrorValue(std::string_view line) {
    return std::ranges::any_of(wordsIn(line, 10'000), isErrorValue);
}

bool beginsWithWord(std::string_view line) {
    if (const CellTexts words = wordsIn(line, 1); !words.empty() && isErrorValue(words.front())) {
        return false;
    }
    for (; !line.empty(); line.remove_prefix(decodeFirst(line).bytes)) {
        const char32_t character = plainCharacter(decodeFirst(line).character);
        if (std::u32string_view(U" \t,;\"'#").find(character) == notFound) {
            return isLetter(character);
        }
    }
    return false;
}

bool couldBeValues(CellTexts cells, std::size_t width) {
    const bool fits = cells.size() == width;
    std::erase(cells, "");
    if (std::ranges::any_of(cells, isErrorValue) || (fits && std::ranges::all_of(cells, isMissingValue))) {
        return true;
    }
    std::ranges::sort(cells);
    const std::size_t numbers =
        std::ranges::count_if(cells, [](std::string_view cell) { return isDigit(cell.front()); });
    return fits ? numbers > 0 || std::ranges::adjacent_find(cells) != cells.end()
                : width > 2 && numbers + 1 >= cells.size() && numbers + 1 >= width;
}

std::optional<Message> checkIsText(std::string_view cell) {
    if (cell.find("\uFFFD") == notFound) {
        return std::nullopt;
    }
    return Message::tr("Found %1, which is not valid text. Save the file as UTF-8.").with(excerpt(cell));
}

Result<Count> numberIn(std::string_view cell) {
    Count value = 0;
    if (const auto [stop, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
        error == std::errc{} && stop == cell.data() + cell.size() && cell.size() <= mostBytesInNumber) {
        return value;
    }
    std::string_view text = cell;
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    const std::optional<std::string> spelledOut = withoutExponent(text);
    text = spelledOut ? std::string_view(*spelledOut) : text;
    const std::string_view whole = takePart(text, '.');
    if (whole.empty() || !allDigits(whole) || text.find_first_not_of('0') != notFound) {
        return Error{checkIsText(cell).value_or(
            Message::tr("Found %1 where a whole number was expected.").with(excerpt(cell)))};
    }
    if (cell.size() > mostBytesInNumber ||
        std::from_chars(whole.data(), whole.data() + whole.size(), value).ec != std::errc{}) {
        return Error{Message::tr("The number %1 has too many digits.").with(excerpt(cell))};
    }
    if (!spelledOut && text.size() == 3 && value > 0 && value < 1000) {
        return Error{Message::tr("%1 could mean %2 or %3. Write it without the point.")
                         .with(excerpt(cell), value, value * 1000)};
    }
    return negative ? -value : value;
}

}  // namespace gw
