#include "problems/robot/robot.h"

#include "model/size_limits.h"
#include "problems/shared/case_text.h"

namespace gw {
namespace {

RobotProblem robotOf(const Problem& problem) {
    return {problem.board, *problem.start, problem.loop};
}

Result<Problems> read(TextInput& input, const ReadOptions& options) {
    return readCaseList(robotKind(), "R C r c", input, options.loop);
}

Problem randomCase(Board board, Random& random) {
    return RobotProblem{board, random.cellOf(board)};
}

Problems casesAbout(Cell start, Board board) {
    return {RobotProblem{board, start}};
}

Problems cornerCases(Board board) {
    return {RobotProblem{board, {1, 1}}, RobotProblem{board, board.lastCell()}};
}

}  // namespace

const ProblemKind& robotKind() {
    static const ProblemKind kind{
        .key = "robot",
        .look = {.name = Message::tr("Cleaning robot"),
                 .nameInALoop = Message::tr("Cleaning robot, back at the start"),
                 .origin = Message::tr("Baekjoon 17145")},
        .family = robotKind,
        .givens = {.longestSide = limits::plainSide, .start = Given::Always, .loop = true, .wish = true},
        .judge = {.maxSide = 100,
                  .cases = 100,
                  .smallSide = 10,
                  .site = Site::Baekjoon,
                  .seconds = 2,
                  .megabytes = 512},
        .rules = rulesAsGiven,
        .title = robotTitle,
        .read = read,
        .write = writeNumbers,
        .mayHaveWalk = *[](const Problem& problem) { return hasWalk(robotOf(problem)); },
        .solve = *[](const Problem& problem, const SolveOptions&) { return solveRobot(robotOf(problem)); },
        .explain =
            *[](const Problem& one, const Outcome& outcome) { return explainRobot(robotOf(one), outcome); },
        .teach = *[](const Problem& one, const Outcome& outcome,
                     const SolveOptions& options) { return teachRobot(robotOf(one), outcome, options); },
        .randomCase = randomCase,
        .casesAbout = casesAbout,
        .cornerCases = cornerCases};
    return kind;
}

}  // namespace gw
