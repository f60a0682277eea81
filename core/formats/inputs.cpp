#include "formats/inputs.h"

#include <algorithm>

#include "formats/header_lines.h"
#include "formats/input_formats.h"
#include "problems/coaster/coaster.h"
#include "problems/wish.h"
#include "tasks/tasks.h"

namespace gw {
namespace {

/// A judge's input has one format and one set of header lines, and no judge sends a king to where he starts.
bool fitsOneInput(std::span<const Problem> problems, const CaseFormat* wanted) {
    const Problem& first = problems.front();
    const CaseFormat& format = formatOf(first, wanted);
    if (format.judge.cases > 1) {
        return std::ranges::all_of(problems, [&](const Problem& other) {
            return &formatOf(other, wanted) == &format && other.ends.loop == first.ends.loop;
        });
    }
    const bool endsAtStart = format.givens.end == Given::Always && first.ends.end == first.ends.start;
    return problems.size() == 1 && (!endsAtStart || first.board().cellCount() == 1);
}

void writeJudgesCases(std::span<const Problem> problems, const CaseFormat& format, TextOutput& out) {
    if (format.judge.cases > 1) {
        out.number(static_cast<int>(problems.size()), '\n');
    }
    for (const Problem& problem : problems) {
        format.write(problem, out);
    }
}

}  // namespace

Result<Problems> readProblems(const CaseFormat& format, ByteSource& source, const ReadOptions& options) {
    TextInput input(source);
    return readCases(&format, input, options);
}

Result<std::vector<Walk>> readBestRides(ByteSource& source, const ReadOptions& options) {
    TextInput input(source);
    if (opensAsJudgesCoaster(input) && inputFormatOf(input.ahead(1)).id == InputKind::Numbers &&
        !checkOptions(coasterFormat(), options)) {
        const Result<Walk> ride = streamBestRide(input, options.onRemark);
        return ride ? Result(std::vector{*ride}) : ride.error();
    }
    const Result<Problems> coasters = readCases(&coasterFormat(), input, options);
    if (!coasters) {
        return coasters.error();
    }
    std::vector<Walk> rides;
    for (const Problem& coaster : *coasters) {
        rides.push_back(*solve(coaster).walk());
    }
    return rides;
}

std::optional<Message> checkOptions(const CaseFormat& format, const ReadOptions& options) {
    if (options.loop && !format.givens.loop) {
        return Message::tr("--loop is for %1, not for %2.").with(keysWithLoops(), format.key);
    }
    if ((options.start || options.end) && format.givens.start != Given::Optional) {
        return Message::tr("--start and --end are for %1, not for %2.")
            .with(keysWithOptionalEnds(), format.key);
    }
    if (!options.wish.isUsual() && !format.kind().choices.floor) {
        return Message::tr("--goal, --effort, --turn-cost and --walk are for %1, not for %2.")
            .with(keysWithWishes(), format.key);
    }
    if (options.numbers && format.givens.table != Table::Tiles) {
        return Message::tr("--numbers is for floor, not for %1.").with(format.key);
    }
    if (!options.legend.empty() && format.givens.table != Table::Tiles) {
        return Message::tr("--legend is for floor, not for %1.").with(format.key);
    }
    return std::nullopt;
}

Result<Problems> withWish(Problems problems, const Wish& wish) {
    const Result<Task> task = wish.task();
    for (std::size_t index = 0; !wish.isUsual() && index < problems.size(); ++index) {
        problems[index].task = task ? *task : Once();
        if (const std::optional<Message> refusal = task ? refusalOf(problems[index]) : task.error().what) {
            return Error{Message::tr("Case %1: %2").with(static_cast<Count>(index) + 1, *refusal)};
        }
    }
    return problems;
}

bool writeJudgeInput(std::span<const Problem> problems, const CaseFormat& format, ByteSink& sink) {
    TextOutput out(sink);
    writeJudgesCases(problems, format, out);
    return out.flush();
}

bool writeInput(std::span<const Problem> problems, const CaseFormat* wanted, ByteSink& sink) {
    TextOutput out(sink);
    if (fitsOneInput(problems, wanted)) {
        const CaseFormat& format = formatOf(problems.front(), wanted);
        writeHeaderLines(problems.front(), format, out);
        writeJudgesCases(problems, format, out);
        return out.flush();
    }
    for (const Problem& problem : problems) {
        const CaseFormat& format = formatOf(problem, wanted);
        out.line((&problem == problems.data() ? "problem: " : "\nproblem: ") + std::string(format.key));
        writeHeaderLines(problem, format, out);
        format.write(problem, out);
    }
    return out.flush();
}

std::string inputText(const Problem& problem, const CaseFormat* wanted) {
    StringSink sink;
    writeInput(std::span(&problem, 1), wanted, sink);
    return sink.text();
}

}  // namespace gw
