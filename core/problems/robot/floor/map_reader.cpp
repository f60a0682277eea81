#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include "model/size_limits.h"
#include "problems/robot/floor/floor.h"
#include "text/characters.h"
#include "text/ranges.h"

namespace gw {
namespace {

void skipBlanks(TextInput& input) {
    while (isBlank(input.peek())) {
        input.advance();
    }
}

/// False at the end of the text.
bool skipToText(TextInput& input) {
    for (skipBlanks(input); input.peek() == '\n'; skipBlanks(input)) {
        input.advance();
    }
    return input.peek() != TextInput::end;
}

std::string takeWord(TextInput& input) {
    constexpr std::size_t longestWord = 100;
    std::string word;
    skipToText(input);
    while (!input.atLineEnd() && !isBlank(input.peek()) && word.size() < longestWord) {
        appendUtf8(word, input.peek());
        input.advance();
    }
    return word;
}

/// `type octile`, `height 32`, `width 32`, `map`.
Result<Board> readMapHeader(TextInput& input) {
    takeWord(input);
    takeWord(input);
    std::optional<Count> height;
    std::optional<Count> width;
    while (!height || !width) {
        const std::string key = takeWord(input);
        std::optional<Count>& side = key == "height" ? height : width;
        if ((key != "height" && key != "width") || side) {
            return Error{Message::tr("Found %1 where the map's header should have %2.")
                             .with(excerpt(key), height ? "width" : "height"),
                         input.line()};
        }
        const std::string digits = takeWord(input);
        const char* end = digits.data() + digits.size();
        if (const auto [stop, error] = std::from_chars(digits.data(), end, side.emplace());
            error != std::errc{} || stop != end) {
            return Error{Message::tr("Found %1 where a side from 1 to %2 was expected.")
                             .with(excerpt(digits), limits::floorSide),
                         input.line()};
        }
    }
    if (auto complaint = checkSides(*height, *width, limits::floorSide)) {
        return Error{std::move(*complaint), input.line()};
    }
    if (const std::string key = takeWord(input); key != "map") {
        return Error{Message::tr("Found %1 where the map's header should have %2.").with(excerpt(key), "map"),
                     input.line()};
    }
    return Board{static_cast<int>(*height), static_cast<int>(*width)};
}

Tile mapTile(char32_t character, int column, TextInput& input) {
    if (character == '@' || character == 'O' || character == 'T' || character == 'W') {
        return Tile::Blocked;
    }
    if (character != '.' && character != 'G' && character != 'S' && !input.failIfBinary(character)) {
        input.fail(Message::tr("Found %1 in column %2. A Moving AI map has . G S for free cells and @ O T W "
                               "for blocked ones.")
                       .with(characterName(character), column));
    }
    return Tile::Free;
}

/// What it refuses fails the input.
std::vector<Tile> readMapRow(TextInput& input, int columns) {
    FloorPlan::Row row;
    while (!input.atLineEnd()) {
        const char32_t character = input.peek();
        input.advance();
        if (isBlank(character)) {
            skipBlanks(input);
            if (input.atLineEnd()) {
                break;
            }
        }
        row.push_back(mapTile(character, static_cast<int>(row.size()) + 1, input));
        if (std::ssize(row) > limits::floorSide) {
            input.fail(Message::tr("The table has more rows or columns than the limit of %1.")
                           .with(limits::floorSide));
        }
    }
    if (std::ssize(row) != columns) {
        input.fail(Message::tr("This row has %1 {cell|cells}, but the header says %2.")
                       .with(std::ssize(row), columns));
    }
    return row;
}

}  // namespace

Result<Problem> readMap(TextInput& input) {
    const Result<Board> size = readMapHeader(input);
    if (!size) {
        return size.error();
    }
    std::vector<FloorPlan::Row> rows;
    Count lastLine = 0;
    while (skipToText(input)) {
        lastLine = input.line();
        if (std::ssize(rows) == size->rows) {
            return Error{Message::tr("The header says %1 {row|rows}, but more follow.").with(size->rows),
                         lastLine};
        }
        rows.push_back(readMapRow(input, size->columns));
    }
    if (std::ssize(rows) < size->rows || input.error()) {
        return Error{
            Message::tr("The header says %1 {row|rows}, but the map ends after %2. The file may be cut off.")
                .with(size->rows, std::ssize(rows)),
            lastLine > 0 ? lastLine : input.line()};
    }
    return Problem{Terrain(FloorPlan(std::move(rows)))};
}

}  // namespace gw
