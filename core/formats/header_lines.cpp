#include "formats/header_lines.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "model/keys.h"
#include "model/size_limits.h"
#include "problems/problems.h"
#include "problems/robot/floor/floor.h"
#include "text/cells.h"
#include "text/characters.h"
#include "text/ranges.h"

namespace gw {
namespace {

using Values = std::vector<std::string>;

struct HeaderLine {
    std::string_view key;
    bool (*suits)(const CaseFormat&);
    std::string (*keysThatItSuits)();
    /// Takes the values of all its lines.
    std::optional<Error> (*obey)(std::span<const TextLine> values, Problem&, const ReadOptions&);
    /// One for each line that the case needs.
    Values (*valuesFor)(const Problem&);
};

std::optional<Message> obeyFinish(std::string_view value, Problem& problem, const ReadOptions& /*options*/) {
    if (value != "loop") {
        return Message::tr("Found %1 where \"finish: loop\" was expected.").with(excerpt(value));
    }

    problem.ends.loop = true;
    return std::nullopt;
}

std::optional<Message> obeyEnd(std::string_view value, Problem& problem, const ReadOptions& options) {
    const Result<Cell> cell = readCell(value);
    if (!cell) {
        return cell.error().what;
    }
    if (!options.end && problem.ends.end.value_or(*cell) != *cell) {
        return Message::tr("Found a second %1 at %2; the first is at %3. A floor has at most one.")
            .with("E", *cell, *problem.ends.end);
    }
    problem.ends.end = options.end.value_or(*cell);
    return std::nullopt;
}

/// The table has been read by it already.
std::optional<Message> obeyNumbers(std::string_view value, Problem& problem, const ReadOptions& options) {
    const std::optional<Numbering> numbering = named<Numbering>(value, numberingKeys);
    if (!numbering) {
        return Message::tr(R"(Found %1 where "numbers: order" or "numbers: visits" was expected.)")
            .with(excerpt(value));
    }
    if (!problem.clues) {
        return Message::tr("This kind of input holds no numbers.");
    }
    return problem.clues.are(options.numbers.value_or(*numbering))
               ? std::nullopt
               : std::optional(Message::tr("A floor has just one kind of numbers."));
}

template <std::optional<Message> (*Obey)(std::string_view, Problem&, const ReadOptions&)>
std::optional<Error> obeyEach(std::span<const TextLine> values, Problem& problem,
                              const ReadOptions& options) {
    for (const TextLine& value : values) {
        const Ends before = problem.ends;
        std::optional<Message> complaint = Obey(value.text, problem, options);
        if (problem.clues && problem.ends != before) {
            complaint = Message::tr("The numbers say where the walk starts and ends. Remove this line.");
        }
        if (complaint = complaint ? complaint : checkEnds(problem); complaint) {
            return Error{std::move(*complaint), value.line};
        }
    }
    return std::nullopt;
}

/// "2,2 2,3", or as a person might write it: "(2, 2) - (2, 3)".
Result<Wall> wallIn(std::string value, Board board) {
    const Message expected =
        Message::tr("Found %1 where a wall's two cells were expected, as in \"wall: 2,2 2,3\".")
            .with(excerpt(value));
    std::ranges::replace_if(
        value,
        [](char character) { return std::string_view(",;()\"\t").find(character) != std::string_view::npos; },
        ' ');
    std::vector<Count> numbers;
    for (const std::string_view word : wordsIn(value, 6)) {
        if (const Result<Count> number = numberIn(word)) {
            numbers.push_back(*number);
        } else if (word != "-") {
            return Error{expected};
        }
    }
    if (numbers.size() != 4) {
        return Error{expected};
    }
    std::array<Cell, 2> cells;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Count row = numbers[2 * at];
        const Count column = numbers[(2 * at) + 1];
        if (std::min(row, column) < 1 || row > board.rows || column > board.columns) {
            return Error{
                Message::tr(
                    "The wall's cell (%1, %2) is not on the %3 × %4 floor. Rows and columns count from 1.")
                    .with(row, column, board.rows, board.columns)};
        }
        cells[at] = {static_cast<int>(row), static_cast<int>(column)};
    }
    const std::optional<Direction> across = directionBetween(cells[0], cells[1]);
    if (!across || isDiagonal(*across)) {
        return Error{Message::tr("A wall stands between two cells that share a side, and %1 and %2 do not.")
                         .with(cells[0], cells[1])};
    }
    return Wall::beside(cells[0], *across);
}

std::optional<Error> obeyWalls(std::span<const TextLine> values, Problem& problem,
                               const ReadOptions& /*options*/) {
    if (values.size() > limits::wallLines) {
        return Error{Message::tr("Found more walls than the limit of %1.").with(limits::wallLines),
                     values[limits::wallLines].line};
    }
    std::vector<Wall> walls;
    for (const TextLine& value : values) {
        const Result<Wall> wall = wallIn(value.text, problem.board());
        if (!wall) {
            return Error{wall.error().what, value.line};
        }
        walls.push_back(*wall);
    }
    problem.terrain = problem.terrain.with(walls, true);
    return std::nullopt;
}

std::string spelled(Cell cell) {
    return std::to_string(cell.row) + "," + std::to_string(cell.column);
}

Values wallValues(const Problem& problem) {
    Values values;
    for (const Wall wall : problem.terrain.wallsOf(problem.board().bounds())) {
        values.push_back(spelled(wall.cell) + " " + spelled(wall.otherCell()));
    }
    return values;
}

/// One cell cannot show both S and E.
Values hiddenEnd(const Problem& problem) {
    return problem.ends.end && problem.ends.end == problem.ends.start && !problem.clues
               ? Values{spelled(*problem.ends.end)}
               : Values();
}

bool isFloorFormat(const CaseFormat& format) {
    return format.givens.table == Table::Tiles;
}

constexpr std::array headerLines{
    HeaderLine{keyOf(HeaderKey::Finish, headerKeys),
               [](const CaseFormat& format) { return format.givens.loop; }, keysWithLoops,
               obeyEach<obeyFinish>,
               [](const Problem& problem) { return Values(problem.ends.loop ? 1 : 0, "loop"); }},
    HeaderLine{keyOf(HeaderKey::End, headerKeys), isFloorFormat, keysWithOptionalEnds, obeyEach<obeyEnd>,
               hiddenEnd},
    HeaderLine{keyOf(HeaderKey::Numbers, headerKeys), isFloorFormat, keysWithOptionalEnds,
               obeyEach<obeyNumbers>,
               [](const Problem& problem) {
                   return Values(problem.clues ? 1 : 0,
                                 std::string(keyOf(problem.clues.numbering(), numberingKeys)));
               }},
    HeaderLine{keyOf(HeaderKey::Wall, headerKeys), isFloorFormat, keysWithOptionalEnds, obeyWalls,
               wallValues},
};

/// Such as `walls: 1,1 1,2` or `finish loop`. To skip it as a title would solve another case.
const HeaderLine* headerMeantBy(std::string_view title) {
    const std::string line = lowerCase(title.substr(0, 200));
    for (const HeaderLine& header : headerLines) {
        const std::size_t at = line.find_first_not_of(" \t\"");
        // In the singular or the plural.
        const std::string_view stem = header.key.substr(0, header.key.find_last_not_of('s') + 1);
        if (at != std::string::npos && std::string_view(line).substr(at).starts_with(stem)) {
            const std::string rest = line.substr(at + stem.size());
            const std::string value = rest.substr(std::min(rest.find_first_not_of("s:= \t"), rest.size()));
            const bool namesCells =
                value.find_first_not_of("0123456789 \t\r,;()-\"") == std::string::npos &&
                std::ranges::count_if(
                    value, [](char character) { return character >= '0' && character <= '9'; }) >= 2 &&
                value.find(',') < value.find_last_of("0123456789");
            const bool namesKind = value.starts_with("order") || value.starts_with("visit");
            return (stem == "finish" ? value.starts_with("loop")
                                     : (stem == "number" ? namesKind : namesCells))
                       ? &header
                       : nullptr;
        }
    }
    return nullptr;
}

}  // namespace

const CaseFormat* problemNamedIn(std::string_view line) {
    const std::optional<Label> label = labelOf(line);
    return label && label->key == "problem" ? formatNamed(label->value) : nullptr;
}

std::optional<Error> obeyHeaderLines(std::vector<TextLine>& titles, Problems& problems,
                                     const CaseFormat& format, const ReadOptions& options) {
    std::array<std::vector<TextLine>, headerLines.size()> values;
    for (TextLine& title : std::exchange(titles, {})) {
        const Label label = labelOf(title.text).value_or(Label());
        const auto header = std::ranges::find(headerLines, label.key, &HeaderLine::key);
        if (header == headerLines.end()) {
            if (const HeaderLine* const meant = headerMeantBy(title.text)) {
                return Error{Message::tr("Found %1. A header line begins with \"%2:\".")
                                 .with(excerpt(title.text), meant->key),
                             title.line};
            }
            titles.push_back(std::move(title));
            continue;
        }
        if (!header->suits(format)) {
            return Error{
                Message::tr("This line is for %1, not for %2.").with(header->keysThatItSuits(), format.key),
                title.line};
        }
        values[header - headerLines.begin()].push_back({.text = label.value, .line = title.line});
    }
    for (std::size_t at = 0; at < values.size(); ++at) {
        for (std::size_t index = 0; !values[at].empty() && index < problems.size(); ++index) {
            if (std::optional<Error> error = headerLines[at].obey(values[at], problems[index], options)) {
                return error;
            }
        }
    }
    return std::nullopt;
}

void writeHeaderLines(const Problem& problem, const CaseFormat& format, TextOutput& out) {
    for (const HeaderLine& header : headerLines) {
        for (const std::string& value : header.suits(format) ? header.valuesFor(problem) : Values()) {
            out.line(std::string(header.key) + ": " + value);
        }
    }
}

}  // namespace gw
