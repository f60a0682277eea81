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
    const CaseFormat* format = nullptr;
    Count formatLine = 0;
};

std::optional<Error> addCases(const ListEntry& entry, const ReadOptions& options, Problems& problems) {
    MemorySource source(entry.text);
    TextInput input(source, entry.firstLine);
    const Result<Problems> read = readCases(entry.format, input, options);
    if (!read) {
        return Error{read.error().what, read.error().line > 0 ? read.error().line : entry.formatLine};
    }
    problems.insert(problems.end(), read->begin(), read->end());
    if (problems.size() > limits::cases) {
        return Error{Message::tr("Found more cases than the limit of %1.").with(limits::cases),
                     entry.formatLine};
    }
    return std::nullopt;
}

}  // namespace

Result<Problems> readListOfCases(const CaseFormat* asked, TextInput& input, const ReadOptions& options) {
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
        if (const CaseFormat* format = problemNamedIn(std::string_view(entry.text).substr(lineStart))) {
            entry.text.resize(lineStart);
            if (entry.format != nullptr) {
                if (std::optional<Error> error = addCases(entry, each, problems)) {
                    return *error;
                }
                entry = {.firstLine = line};
            }
            if (asked != nullptr && format != asked) {
                return Error{
                    Message::tr("This is an input for %1, not for %2.").with(format->key, asked->key), line};
            }
            entry.format = format;
            entry.formatLine = line;
        }
        entry.text += '\n';
    }
    const std::optional<Error> error = input.error() ? input.error() : addCases(entry, each, problems);
    return error ? Result<Problems>(*error) : std::move(problems);
}

}  // namespace gw
