#include "formats/header_lines.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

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
    /// Gives the complaint, if any.
    std::optional<Message> (*obey)(std::string_view value, Problem&, const ReadOptions&);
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

/// One cell cannot show both S and E.
Values hiddenEnd(const Problem& problem) {
    return problem.ends.end && problem.ends.end == problem.ends.start
               ? Values{std::to_string(problem.ends.end->row) + "," +
                        std::to_string(problem.ends.end->column)}
               : Values();
}

bool isFloorFormat(const CaseFormat& format) {
    return format.givens.table == Table::Tiles;
}

constexpr std::array headerLines{
    HeaderLine{"finish", [](const CaseFormat& format) { return format.givens.loop; }, keysWithLoops,
               obeyFinish, [](const Problem& problem) { return Values(problem.ends.loop ? 1 : 0, "loop"); }},
    HeaderLine{"end", isFloorFormat, keysWithOptionalEnds, obeyEnd, hiddenEnd},
};

}  // namespace

const CaseFormat* problemNamedIn(std::string_view line) {
    const std::optional<Label> label = labelOf(line);
    return label && label->key == "problem" ? formatNamed(label->value) : nullptr;
}

std::optional<Error> obeyHeaderLines(std::vector<TextLine>& titles, Problems& problems,
                                     const CaseFormat& format, const ReadOptions& options) {
    for (TextLine& title : std::exchange(titles, {})) {
        const Label label = labelOf(title.text).value_or(Label());
        const auto header = std::ranges::find(headerLines, label.key, &HeaderLine::key);
        if (header == headerLines.end()) {
            titles.push_back(std::move(title));
            continue;
        }
        if (!header->suits(format)) {
            return Error{
                Message::tr("This line is for %1, not for %2.").with(header->keysThatItSuits(), format.key),
                title.line};
        }
        for (Problem& problem : problems) {
            std::optional<Message> complaint = header->obey(label.value, problem, options);
            complaint = complaint || !isFloorFormat(format) ? complaint : checkEnds(problem);
            if (complaint) {
                return Error{std::move(*complaint), title.line};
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
