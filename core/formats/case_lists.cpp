#include "formats/case_lists.h"

#include <algorithm>
#include <string>

#include "formats/header_lines.h"
#include "formats/input_formats.h"
#include "model/size_limits.h"
#include "problems/problems.h"
#include "text/cells.h"

namespace gw {
namespace {

constexpr std::size_t mostCaseBytes = std::size_t{256} << 20U;

/// The text of one case, with a blank line in place of the one that names its problem.
struct ListEntry {
    std::string text;
    Count firstLine = 1;
    const ProblemKind* kind = nullptr;
    Count kindLine = 0;
};

std::optional<Error> addCases(const ListEntry& entry, const ReadOptions& options, Problems& problems) {
    MemorySource source(entry.text);
    TextInput input(source, entry.firstLine);
    const Result<Problems> read = readCases(entry.kind, input, options);
    if (!read) {
        return Error{read.error().what, read.error().line > 0 ? read.error().line : entry.kindLine};
    }
    problems.insert(problems.end(), read->begin(), read->end());
    if (problems.size() > limits::cases) {
        return Error{Message::tr("Found more cases than the limit of %1.").with(limits::cases),
                     entry.kindLine};
    }
    return std::nullopt;
}

/// A judge's input has one problem and one set of header lines, and no judge sends a king to where he starts.
bool fitsOneInput(std::span<const Problem> problems) {
    const Problem& first = problems.front();
    if (first.kind->judge.cases > 1) {
        return std::ranges::all_of(problems, [&](const Problem& other) {
            return other.kind == first.kind && other.loop == first.loop;
        });
    }
    const bool endsAtStart = first.kind->givens.end == Given::Always && first.end == rulesOf(first).start;
    return problems.size() == 1 && (!endsAtStart || first.board.cellCount() == 1);
}

void writeJudgesCases(std::span<const Problem> problems, TextOutput& out) {
    const ProblemKind& kind = *problems.front().kind;
    if (kind.judge.cases > 1) {
        out.number(static_cast<int>(problems.size()), '\n');
    }
    for (const Problem& problem : problems) {
        kind.write(problem, out);
    }
}

}  // namespace

Result<Problems> readListOfCases(const ProblemKind* asked, TextInput& input, const ReadOptions& options) {
    ReadOptions each = options;
    each.isJudgesInput = false;
    each.onRemark = [&](Message remark) {
        // More would bury the first.
        if (std::vector<Message>& remarks = input.skipped().others; remarks.size() < 10) {
            remarks.push_back(std::move(remark));
        }
    };
    Problems problems;
    ListEntry entry{.firstLine = input.line()};
    while (input.peek() != TextInput::end) {
        const Count line = input.line();
        const std::size_t lineStart = entry.text.size();
        takeLine(input, entry.text, mostCaseBytes);
        if (const ProblemKind* kind = problemNamedIn(std::string_view(entry.text).substr(lineStart))) {
            entry.text.resize(lineStart);
            if (entry.kind != nullptr) {
                if (std::optional<Error> error = addCases(entry, each, problems)) {
                    return *error;
                }
                entry = {.firstLine = line};
            }
            if (asked != nullptr && kind != asked) {
                return Error{Message::tr("This is an input for %1, not for %2.").with(kind->key, asked->key),
                             line};
            }
            entry.kind = kind;
            entry.kindLine = line;
        }
        entry.text += '\n';
    }
    const std::optional<Error> error = input.error() ? input.error() : addCases(entry, each, problems);
    return error ? Result<Problems>(*error) : std::move(problems);
}

bool writeJudgeInput(std::span<const Problem> problems, ByteSink& sink) {
    TextOutput out(sink);
    writeJudgesCases(problems, out);
    return out.flush();
}

bool writeInput(std::span<const Problem> problems, ByteSink& sink) {
    TextOutput out(sink);
    if (fitsOneInput(problems)) {
        writeHeaderLines(problems.front(), out);
        writeJudgesCases(problems, out);
        return out.flush();
    }
    for (const Problem& problem : problems) {
        out.line((&problem == problems.data() ? "problem: " : "\nproblem: ") +
                 std::string(problem.kind->key));
        writeHeaderLines(problem, out);
        problem.kind->write(problem, out);
    }
    return out.flush();
}

}  // namespace gw
