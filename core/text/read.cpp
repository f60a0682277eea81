#include "text/read.h"

#include "model/size_limits.h"
#include "text/characters.h"
#include "text/read_cases.h"
#include "text/read_floor.h"
#include "text/read_joy.h"

namespace gw {
namespace {

Result<std::vector<Problem>> alone(Result<Problem> problem) {
    if (!problem) {
        return problem.error();
    }
    return std::vector<Problem>{std::move(*problem)};
}

Result<std::vector<Problem>> readKind(ProblemKind kind, TextInput& input, const ReadOptions& options) {
    NumberReader numbers(input);
    switch (kind) {
    case ProblemKind::Robot:
    case ProblemKind::Route:
        return readCaseList(kind, numbers, options.loop);
    case ProblemKind::Coaster: {
        const Result<JoyTable> joy = readCoasterJoy(numbers);
        return joy ? alone(Problem{CoasterProblem{*joy}}) : joy.error();
    }
    case ProblemKind::King:
        return alone(readKing(numbers));
    case ProblemKind::Floor:
        break;
    }
    return alone(readFloor(input, options));
}

/// A failed input seems to end early, so its own error comes before whatever the reader made of that.
template <typename T>
Result<T> unlessFailed(const TextInput& input, Result<T> result) {
    if (input.error()) {
        return *input.error();
    }
    return result;
}

}  // namespace

Result<std::vector<Problem>> readProblems(ProblemKind kind, ByteSource& source, const ReadOptions& options) {
    if (options.loop && kind != ProblemKind::Robot && kind != ProblemKind::Floor) {
        return Error{Message::tr("--loop is for robot and floor, not for %1.").with(keyOf(kind))};
    }
    if ((options.start || options.end) && kind != ProblemKind::Floor) {
        return Error{Message::tr("--start and --end are for floor, not for %1.").with(keyOf(kind))};
    }
    TextInput input(source);
    return unlessFailed(input, readKind(kind, input, options));
}

Result<JoyTable> readJoyBlock(ByteSource& source) {
    TextInput input(source);
    NumberReader numbers(input);
    return unlessFailed(input, readJoyRectangle(numbers));
}

Result<Cell> readCell(std::string_view text) {
    MemorySource source(text);
    TextInput input(source);
    NumberReader numbers(input);
    const std::optional<Count> row = numbers.next();
    const std::optional<Count> column = numbers.next();
    if (!row || !column || numbers.next() || input.error()) {
        return Error{
            Message::tr("Found %1 where a row and a column were expected, as in 3,2.").with(excerpt(text))};
    }
    if (std::min(*row, *column) == 0) {
        return Error{Message::tr("The cell %1 looks counted from 0, but cells are counted from 1.")
                         .with(excerpt(text))};
    }
    if (std::min(*row, *column) < 0 || std::max(*row, *column) > limits::plainSide) {
        return Error{Message::tr("The cell %1 is off every board: rows and columns are 1 to %2 at most.")
                         .with(excerpt(text), limits::plainSide)};
    }
    return Cell{static_cast<int>(*row), static_cast<int>(*column)};
}

}  // namespace gw
