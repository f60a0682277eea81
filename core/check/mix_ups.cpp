#include "check/findings.h"
#include "check/replay.h"

namespace gw {
namespace {

constexpr Cell transposed(Cell cell) {
    return {cell.column, cell.row};
}

Direction unchanged(Direction direction) {
    return direction;
}

Direction axesSwapped(Direction direction) {
    return directionBetween({0, 0}, transposed(moved({0, 0}, direction))).value();
}

Direction upsideDown(Direction direction) {
    return directionBetween({0, 0}, {-rowDelta(direction), columnDelta(direction)}).value();
}

bool isRight(const Problem& problem, Cell start, const Walk& written, Direction (*meaning)(Direction)) {
    if (!problem.terrain.isFree(start)) {
        return false;
    }
    Replay replay(problem, start);
    for (const Run& run : written.runs()) {
        replay.go(meaning(run.direction), run.length);
    }
    return replay.isRight();
}

}  // namespace

std::optional<Message> mixUpBehind(const Problem& problem, const Walk& written) {
    // Too few or too many moves are wrong however they are read, which spares the replays.
    if (!problem.mayLeaveOut() && !problem.mayRepeat() &&
        written.moveCount() != problem.terrain.freeColours().total() - (problem.ends.loop ? 0 : 1)) {
        return std::nullopt;
    }
    const Cell start = written.start();
    if (isRight(problem, problem.ends.start.value_or(transposed(start)), written, axesSwapped)) {
        return problem.terrain.hasDiagonals()
                   ? Message::tr("It would be right with rows and columns swapped: write the row first.")
                   : Message::tr(
                         "It would be right with rows and columns swapped: U and D change the row, and "
                         "L and R the column.");
    }
    if (!problem.terrain.hasDiagonals() && isRight(problem, start, written, upsideDown)) {
        return Message::tr("It would be right with up and down swapped: U lowers the row number.");
    }
    Problem misread = problem;
    misread.ends.end =
        problem.ends.end && !problem.seeksJoy() ? transposed(*problem.ends.end) : problem.ends.end;
    if (isRight(misread, transposed(start), written, unchanged)) {
        return Message::tr(
            "It would be right with the row and column of its start or end swapped: the row "
            "comes first.");
    }
    return std::nullopt;
}

}  // namespace gw
