#include "problems/king/king.h"

#include "model/size_limits.h"
#include "problems/shared/case_text.h"

namespace gw {
namespace {

KingProblem kingOf(const Problem& problem) {
    return {problem.board, *problem.end};
}

Rules rules(const Problem& king) {
    return {.board = king.board, .start = Cell{1, 1}, .end = king.end, .diagonals = true};
}

Message title(const Problem& king) {
    return Message::tr("King's tour on %1 × %2, to %3").with(king.board.rows, king.board.columns, *king.end);
}

Result<Problems> read(TextInput& input, const ReadOptions& options) {
    NumberReader numbers(input);
    const Result<Problem> king = readLoneCase(kingKind(), "H W a b", numbers);
    if (king && options.isJudgesInput && king->end == Cell{1, 1} && king->board.cellCount() > 1) {
        return Error{Message::tr("The king starts at (1, 1), so the end must be another cell."),
                     numbers.line()};
    }
    return king ? Result(Problems{*king}) : king.error();
}

Problem randomCase(Board board, Random& random) {
    return KingProblem{board, random.cellOtherThan({1, 1}, board)};
}

Problems casesAbout(Cell end, Board board) {
    return end == Cell{1, 1} ? Problems() : Problems{KingProblem{board, end}};
}

Problems cornerCases(Board board) {
    return {KingProblem{board, board.lastCell()}, KingProblem{board, {2, 1}}, KingProblem{board, {1, 2}}};
}

}  // namespace

const ProblemKind& kingKind() {
    static const ProblemKind kind{
        .key = "king",
        .look = {.name = Message::tr("King's tour"),
                 .figure = Figure::Crown,
                 .origin = Message::verbatim("AtCoder ABC232 H")},
        .family = kingKind,
        .givens = {.longestSide = limits::plainSide, .end = Given::Always},
        .judge = {.minSide = 2,
                  .maxSide = 100,
                  .smallSide = 5,
                  .answer = {.listsCells = true},
                  .site = Site::AtCoder,
                  .seconds = 2,
                  .megabytes = 1024},
        .rules = rules,
        .title = title,
        .read = read,
        .write = writeNumbers,
        .mayHaveWalk = *[](const Problem& problem) { return hasWalk(kingOf(problem)); },
        .solve = *[](const Problem& problem, const SolveOptions&) { return solveKing(kingOf(problem)); },
        .explain =
            *[](const Problem& one, const Outcome& outcome) { return explainKing(kingOf(one), outcome); },
        .teach = teachKing,
        .randomCase = randomCase,
        .casesAbout = casesAbout,
        .cornerCases = cornerCases};
    return kind;
}

}  // namespace gw
