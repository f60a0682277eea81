#include "problems/coaster/coaster.h"

#include "model/size_limits.h"

namespace gw {
namespace {

// What the judge may give.
constexpr Joy lowestJoy = 1;
constexpr Joy highestJoy = 999;

Message title(const Problem& coaster) {
    return Message::tr("Roller coaster on %1 × %2").with(coaster.board().rows, coaster.board().columns);
}

void write(const Problem& coaster, TextOutput& out) {
    const Board board = coaster.board();
    out.pair(board.rows, board.columns, '\n');
    for (int row = 1; row <= board.rows && out.ok(); ++row) {
        int column = 0;
        for (const Joy joy : coaster.joy.row(row)) {
            out.number(joy, ++column < board.columns ? ' ' : '\n');
        }
    }
}

Problem randomCase(Board board, Random& random) {
    return coasterOn(randomJoy(board, random.nextSeed(), lowestJoy, highestJoy));
}

Problems casesAbout(Cell cheapest, Board board) {
    return {
        coasterOn(randomJoy(board, board.indexOf(cheapest), lowestJoy + 1, 99).with(cheapest, lowestJoy))};
}

Problems cornerCases(Board board) {
    return {coasterOn(JoyTable(board, highestJoy))};
}

std::vector<Shelf> coasterExamples() {
    const CaseFormat* const coaster = &coasterFormat();
    return {{Message::tr("&Roller coaster"),
             {{{Message::tr("An odd side: ride every cell"), coaster, "coaster-odd.txt"},
               {Message::tr("Even sides: skip the cheapest dark cell"), coaster, "coaster-even.txt"},
               {Message::tr("A cheaper light cell is a trap"), coaster, "coaster-trap.txt"}}}}};
}

}  // namespace

const ProblemKind& coasterKind() {
    static const ProblemKind kind{.formats = {&coasterFormat()},
                                  .figure = Figure::Car,
                                  .choices = {.joy = true},
                                  .blank = *[](Board board) { return coasterOn(JoyTable(board, 0)); },
                                  .title = title,
                                  .mayHaveWalk = *[](const Problem&) { return true; },
                                  .construct = solveCoaster,
                                  .explain = explainCoaster,
                                  .teach = teachCoaster,
                                  .examples = coasterExamples};
    return kind;
}

const CaseFormat& coasterFormat() {
    static const CaseFormat format{
        .key = "coaster",
        .look =
            {.name = Message::tr("Roller coaster"),
             .origin = Message::tr("Baekjoon 2873"),
             .statement = Message::tr(
                 "Read “R C”, up to %1, then the joy of each cell. Print a line of moves (U, D, L, R) from "
                 "the top left to the bottom right that collects the most, and enters no cell twice.")},
        .kind = coasterKind,
        .givens = {.longestSide = limits::joySide, .table = Table::Joys},
        .judge = {.minSide = 2,
                  .maxSide = 1'000,
                  .smallSide = 5,
                  .site = Site::Baekjoon,
                  .seconds = 1,
                  .megabytes = 256},
        .read = readCoaster,
        .write = write,
        .randomCase = randomCase,
        .casesAbout = casesAbout,
        .cornerCases = cornerCases};
    return format;
}

}  // namespace gw
