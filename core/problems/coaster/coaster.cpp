#include "problems/coaster/coaster.h"

#include "model/size_limits.h"

namespace gw {
namespace {

// What the judge may give.
constexpr Joy lowestJoy = 1;
constexpr Joy highestJoy = 999;

Rules rules(const Problem& coaster) {
    return {.board = coaster.board,
            .start = Cell{1, 1},
            .end = coaster.board.lastCell(),
            .mayLeaveOut = true,
            .objective = Objective::MostJoy,
            .joy = coaster.joy};
}

Message title(const Problem& coaster) {
    return Message::tr("Roller coaster on %1 × %2").with(coaster.board.rows, coaster.board.columns);
}

void write(const Problem& coaster, TextOutput& out) {
    const Board board = coaster.board;
    out.pair(board.rows, board.columns, '\n');
    for (int row = 1; row <= board.rows && out.ok(); ++row) {
        int column = 0;
        for (const Joy joy : coaster.joy.row(row)) {
            out.number(joy, ++column < board.columns ? ' ' : '\n');
        }
    }
}

Problem randomCase(Board board, Random& random) {
    return CoasterProblem{randomJoy(board, random.nextSeed(), lowestJoy, highestJoy)};
}

Problems casesAbout(Cell cheapest, Board board) {
    return {CoasterProblem{
        randomJoy(board, board.indexOf(cheapest), lowestJoy + 1, 99).with(cheapest, lowestJoy)}};
}

Problems cornerCases(Board board) {
    return {CoasterProblem{JoyTable(board, highestJoy)}};
}

}  // namespace

const ProblemKind& coasterKind() {
    static const ProblemKind kind{.key = "coaster",
                                  .look = {.name = Message::tr("Roller coaster"),
                                           .figure = Figure::Car,
                                           .origin = Message::tr("Baekjoon 2873")},
                                  .family = coasterKind,
                                  .givens = {.longestSide = limits::joySide, .table = Table::Joys},
                                  .judge = {.minSide = 2,
                                            .maxSide = 1'000,
                                            .smallSide = 5,
                                            .site = Site::Baekjoon,
                                            .seconds = 1,
                                            .megabytes = 256},
                                  .rules = rules,
                                  .title = title,
                                  .read = readCoaster,
                                  .write = write,
                                  .mayHaveWalk = cannotRuleOut,
                                  .solve = solveCoaster,
                                  .explain = explainCoaster,
                                  .teach = teachCoaster,
                                  .randomCase = randomCase,
                                  .casesAbout = casesAbout,
                                  .cornerCases = cornerCases};
    return kind;
}

}  // namespace gw
