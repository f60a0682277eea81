#include "problems/king/king.h"

#include "model/size_limits.h"
#include "problems/shared/case_text.h"

namespace gw {
namespace {

Message kingTitle(const Problem& king) {
    return Message::tr("King's tour on %1 × %2, to %3")
        .with(king.board().rows, king.board().columns, *king.ends.end);
}

Result<Problems> readKing(TextInput& input, const ReadOptions& options) {
    NumberReader numbers(input);
    const Result<Problem> king = readLoneCase(kingFormat(), "H W a b", numbers);
    if (king && options.isJudgesInput && king->ends.end == Cell{1, 1} && king->board().cellCount() > 1) {
        return Error{Message::tr("The king starts at (1, 1), so the end must be another cell."),
                     numbers.line()};
    }
    return king ? Result(Problems{*king}) : king.error();
}

std::vector<Shelf> kingExamples() {
    const CaseFormat* const king = &kingFormat();
    return {{Message::tr("&King's tour"),
             {{{Message::tr("Corner to corner, as no robot can"), king, "8 8 8 8"},
               {Message::tr("Ending in the middle"), king, "5 6 3 3"},
               {Message::tr("A strip stops even a king"), king, "1 5 1 3"}}}}};
}

}  // namespace

const ProblemKind& kingKind() {
    static const ProblemKind kind{.formats = {&kingFormat()},
                                  .figure = Figure::Crown,
                                  .choices = {.end = true},
                                  .blank = *[](Board board) { return kingOn(board, std::nullopt); },
                                  .title = kingTitle,
                                  .mayHaveWalk = hasTour,
                                  .construct = solveKing,
                                  .explain = explainKing,
                                  .teach = teachKing,
                                  .examples = kingExamples};
    return kind;
}

const CaseFormat& kingFormat() {
    static const CaseFormat format{
        .key = "king",
        .look = {.name = Message::tr("King's tour"),
                 .origin = Message::verbatim("AtCoder ABC232 H"),
                 .statement =
                     Message::tr("Read “H W a b”: sides up to %1, and an end. Print every cell once, a line "
                                 "“row column” for each, as a king walks from (1, 1) to (a, b).")},
        .kind = kingKind,
        .givens = {.longestSide = limits::plainSide, .end = Given::Always},
        .judge = {.minSide = 2,
                  .maxSide = 100,
                  .smallSide = 5,
                  .answer = {.listsCells = true},
                  .site = Site::AtCoder,
                  .seconds = 2,
                  .megabytes = 1024},
        .read = readKing,
        .write = writeNumbers,
        .randomCase =
            *[](Board board, Random& random) { return kingOn(board, random.cellOtherThan({1, 1}, board)); },
        .casesAbout =
            *[](Cell end, Board board) {
                return end == Cell{1, 1} ? Problems() : Problems{kingOn(board, end)};
            },
        .cornerCases =
            *[](Board board) {
                return Problems{kingOn(board, board.lastCell()), kingOn(board, Cell{2, 1}),
                                kingOn(board, Cell{1, 2})};
            }};
    return format;
}

}  // namespace gw
