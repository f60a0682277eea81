#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.h"
#include "text/text_input.h"

namespace gw {

// What a line and a cell are, in every input.

/// Appends the rest of the line and steps over its end. Each blank but the tab becomes a space, and curled
/// quotes become straight. Fails the input at a control character, a line of over 32 MB, or once `text`
/// passes `mostBytes`.
void takeLine(TextInput& input, std::string& text, std::size_t mostBytes);
std::string takeText(TextInput& input, std::size_t mostBytes);
char32_t plainCharacter(char32_t character);

/// Cuts off all up to the first separator, and that too.
std::string_view takePart(std::string_view& text, char separator);
std::string_view firstLineOf(std::string_view text);
/// From the first line that is not to be passed over.
std::string_view pastLines(std::string_view text, bool (*isPassed)(std::string_view line));
/// Without the white space round it.
std::string_view bare(std::string_view text);
std::string_view outOfQuotes(std::string_view text);
std::string lowerCase(std::string_view text);

using CellTexts = std::vector<std::string_view>;
/// A separator is one of ; , tab and space, or else this. A space is then an empty cell.
inline constexpr char sideBySide = 0;
/// The same, where the spaces round a row are cells too.
inline constexpr char asDrawn = 1;
/// Without their quotes. It stops after `mostCells`.
CellTexts cellsIn(std::string_view row, char separator, std::size_t mostCells);
/// What stands between white space, commas and semicolons.
CellTexts wordsIn(std::string_view text, std::size_t mostWords);

/// A chat's code fence or a spreadsheet's "sep=;", which is about the text and not of it.
bool isWrapping(std::string_view line);
/// A line such as `finish: loop`, which is never a row. Both parts are in lower case.
struct Label {
    std::string key;
    std::string value;
};
std::optional<Label> labelOf(std::string_view line);
/// The labels that say something about the case below them. Any other is a title.
enum class HeaderKey : std::uint8_t { Finish, End, Wall, Numbers };
inline constexpr std::array<std::string_view, 4> headerKeys{"finish", "end", "wall", "numbers"};

/// Bytes that are no text count as one, as they are a word in some other encoding.
bool isLetter(char32_t character);
/// Whether a cell of it is one such as `#DIV/0!`, which a spreadsheet writes in place of a value.
bool hasErrorValue(std::string_view line);
/// An error value is no word.
bool beginsWithWord(std::string_view line);
/// Whether a line that begins with a word could be a row of `width` numbers, some of them bad. Headings are
/// words that differ from each other.
bool couldBeValues(CellTexts cells, std::size_t width);

inline constexpr std::size_t mostBytesInNumber = 64;
/// A whole number, in any spelling that has one meaning.
Result<Count> numberIn(std::string_view cell);
/// The complaint about a cell that holds bytes that are no text.
std::optional<Message> checkIsText(std::string_view cell);

}  // namespace gw
