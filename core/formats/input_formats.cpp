#include "formats/input_formats.h"

#include <algorithm>
#include <array>
#include <string>

#include "formats/case_lists.h"
#include "formats/header_lines.h"
#include "formats/inputs.h"
#include "formats/picture_bytes.h"
#include "problems/problems.h"
#include "problems/robot/floor/floor.h"
#include "problems/robot/floor/numbered.h"
#include "problems/shared/case_text.h"
#include "text/cells.h"
#include "text/characters.h"
#include "text/number_reader.h"

namespace gw {
namespace {

/// It may stand above any format of text.
bool isPreamble(std::string_view line) {
    return bare(line).empty() || isWrapping(line) || labelOf(line);
}

bool isPreambleOrTitle(std::string_view line) {
    return isPreamble(line) || beginsWithWord(line);
}

/// The first words after the preamble, with no-break spaces as plain ones.
std::array<std::string, 3> firstWords(std::string_view opening) {
    const std::string text = printable(pastLines(opening, isPreamble).substr(0, 300));
    std::array<std::string, 3> words;
    std::ranges::copy(wordsIn(text, words.size()), words.begin());
    return words;
}

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// A program's list may begin with a brace too, but has no key of ours.
bool fitsSaved(std::string_view opening) {
    constexpr std::array<std::string_view, 5> keys{"\"format\"", "\"version\"", "\"problem\"", "\"other\"",
                                                   "\"cases\""};
    return bare(opening).starts_with('{') && std::ranges::any_of(keys, [&](std::string_view key) {
               return holds(opening, key) &&
                      bare(opening.substr(opening.find(key) + key.size())).starts_with(':');
           });
}

/// Its fields come in any order, and a floor's titles may look like one of them, but not like three.
bool fitsRobotMap(std::string_view opening) {
    constexpr std::array<std::string_view, 5> keys{"image:", "resolution:", "origin:", "negate:", "_thresh:"};
    return std::ranges::count_if(keys, [&](std::string_view key) { return holds(opening, key); }) >= 3;
}

bool fitsList(std::string_view opening) {
    const std::string_view rest = pastLines(opening, [](std::string_view line) {
        return isPreambleOrTitle(line) && problemNamedIn(line) == nullptr;
    });
    return problemNamedIn(firstLineOf(rest)) != nullptr;
}

bool fitsScenario(std::string_view opening) {
    return opening.starts_with("version ") && holds(opening.substr(0, 200), ".map");
}

bool fitsMap(std::string_view opening) {
    const std::array<std::string, 3> words = firstWords(opening);
    return words[0] == "type" && (words[2] == "height" || words[2] == "width");
}

bool fitsLink(std::string_view opening) {
    const std::string word = firstWords(opening)[0];
    return holds(word, "/p?") || holds(word, "/p.html?") || holds(word, "?simpleloop");
}

bool fitsPuzzleFile(std::string_view opening) {
    const std::array<std::string, 3> words = firstWords(opening);
    return words[words[0].starts_with("v:") ? 1 : 0].starts_with("pzprv3");
}

bool fitsNumbers(std::string_view opening) {
    const CellTexts words = wordsIn(pastLines(opening, isPreambleOrTitle), 1);
    return !words.empty() && numberIn(words.front());
}

/// More of its lines hold only a floor's own symbols than begin with a number. Or it is all header lines, of
/// which only a floor has so many.
bool looksDrawn(std::string_view opening) {
    if (opening.size() >= TextInput::openingBytes && labelOf(firstLineOf(opening)) &&
        pastLines(opening, isPreambleOrTitle).empty()) {
        return true;
    }
    int lead = 0;
    for (opening = opening.substr(0, TextInput::openingBytes); !opening.empty();) {
        const std::string_view line = firstLineOf(opening);
        opening.remove_prefix(std::min(line.size() + 1, opening.size()));
        if (const CellTexts words = wordsIn(line, 1); !words.empty() && numberIn(words.front())) {
            --lead;
        } else if (line.find_first_of(".#XxSsEe") != std::string_view::npos &&
                   line.find_first_not_of(".#XxSsEe \t,;\"'[]{}") == std::string_view::npos) {
            ++lead;
        }
    }
    return lead > 0;
}

Result<Problems> refuseSaved(const CaseFormat* /*asked*/, TextInput& /*input*/,
                             const ReadOptions& /*options*/) {
    return Error{
        Message::tr("This is a saved Gridwalk file. To make an input of it: gridwalk FILE.gridwalk "
                    "--export input.txt --text input")};
}

Result<Problems> refusePicture(const CaseFormat* /*asked*/, TextInput& /*input*/,
                               const ReadOptions& /*options*/) {
    return Error{Message::tr(
        "This is a picture. To make a floor of it: gridwalk PICTURE --cell-pixels N --export floor.txt "
        "--text input")};
}

Result<Problems> refuseRobotMap(const CaseFormat* /*asked*/, TextInput& /*input*/,
                                const ReadOptions& /*options*/) {
    return Error{
        Message::tr("This is a robot's map. To get its route: gridwalk MAP.yaml --export route.csv")};
}

Result<Problems> refuseScenario(const CaseFormat* /*asked*/, TextInput& /*input*/,
                                const ReadOptions& /*options*/) {
    return Error{Message::tr(
        "This is a Moving AI scenario, which lists starts and goals but holds no floor. Give the .map "
        "file that it names.")};
}

template <Result<Problem> (*Read)(TextInput&)>
Result<Problems> readOnlyAsFloor(const CaseFormat* asked, TextInput& input, const ReadOptions& options) {
    if (asked != &floorFormat()) {
        return Error{Message::tr("This is an input for %1, not for %2.").with(floorFormat().key, asked->key)};
    }
    constexpr std::size_t longestLabel = 200;
    while (input.peek() != TextInput::end &&
           isPreamble(firstLineOf(input.ahead(longestLabel).substr(0, longestLabel)))) {
        isAsciiSpace(input.peek()) ? input.advance() : skipTitle(input);
    }
    Result<Problem> floor = Read(input);
    return floor ? withOptions(std::move(*floor), options) : floor.error();
}

/// Numbers may be a floor's symbols and a table may hold joy, so the problem decides how they are read.
Result<Problems> readAsAsked(const CaseFormat* asked, TextInput& input, const ReadOptions& options) {
    return asked->read(input, options);
}

constexpr std::array inputFormats{
    InputFormat{InputKind::Saved, fitsSaved, refuseSaved},
    InputFormat{InputKind::Picture, isPicture, refusePicture},
    InputFormat{InputKind::RobotMap, fitsRobotMap, refuseRobotMap},
    InputFormat{InputKind::List, fitsList, readListOfCases},
    InputFormat{InputKind::Scenario, fitsScenario, refuseScenario},
    InputFormat{InputKind::Map, fitsMap, readOnlyAsFloor<readMap>},
    InputFormat{InputKind::Link, fitsLink, readOnlyAsFloor<readPuzzleLink>},
    InputFormat{InputKind::PuzzleFile, fitsPuzzleFile, readOnlyAsFloor<readPuzzleFile>},
    InputFormat{InputKind::Numbers, fitsNumbers, readAsAsked},
    InputFormat{InputKind::Table, [](std::string_view) { return true; }, readAsAsked},
};

}  // namespace

const InputFormat& inputFormatOf(std::string_view opening) {
    opening = opening.substr(0, TextInput::openingBytes);
    return *std::ranges::find_if(inputFormats,
                                 [&](const InputFormat& format) { return format.fits(opening); });
}

Result<Problems> readCases(const CaseFormat* asked, TextInput& input, const ReadOptions& options) {
    if (std::optional<Message> complaint = asked != nullptr ? checkOptions(*asked, options) : std::nullopt) {
        return Error{std::move(*complaint)};
    }
    const InputFormat& format = inputFormatOf(input.ahead(TextInput::openingBytes));
    if (asked == nullptr && format.id != InputKind::List) {
        return input.unlessFailed<Problems>(
            Error{Message::tr("Expected a line such as \"problem: floor\" above each case.")});
    }
    Result<Problems> problems = input.unlessFailed(format.read(asked, input, options));
    if (!problems) {
        return problems;
    }
    // A list's cases have had theirs.
    if (std::optional<Error> error = asked != nullptr
                                         ? obeyHeaderLines(input.skipped().titles, *problems, *asked, options)
                                         : std::nullopt) {
        return *error;
    }
    problems = withWish(std::move(*problems), options.wish);
    if (problems) {
        remarkOn(input.skipped(),
                 problems->size() == 1 ? sizeRead(problems->front().board())
                                       : Message::tr("Read %1 {case|cases}.").with(std::ssize(*problems)),
                 options.onRemark);
    }
    return problems;
}

const CaseFormat* likelyFormat(std::string_view opening, const CaseFormat* asked) {
    const InputKind format = inputFormatOf(opening).id;
    std::string_view body = pastLines(opening, isPreambleOrTitle);
    // Past the count of cases, or a floor's size.
    body = format == InputKind::Numbers
               ? pastLines(
                     body,
                     [](std::string_view line) { return wordsIn(line, 3).size() < 3 && !holds(line, ".."); })
               : opening;
    const std::string_view line = firstLineOf(body);
    const bool isFloor = format == InputKind::Map || format == InputKind::Link ||
                         format == InputKind::PuzzleFile || looksDrawn(opening) || numberingIn(opening) ||
                         holds(format == InputKind::Numbers ? line : body, "..");
    for (const CaseFormat* other : allFormats()) {
        if (&other->kind() == &asked->kind() &&
            (isFloor ? other == &floorFormat()
                     : format == InputKind::Numbers && !line.empty() &&
                           std::ssize(wordsIn(line, 7)) == numbersInCase(*other))) {
            return other;
        }
    }
    return asked;
}

}  // namespace gw
