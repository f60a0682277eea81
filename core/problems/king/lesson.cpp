#include <algorithm>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/king/king.h"

namespace gw {
namespace {

Slide describeTourPiece(const Piece& piece) {
    if (piece.kind == PieceKind::Peel) {
        return describeLines(piece);
    }
    if (piece.kind == PieceKind::Sweep) {
        return {.title = Message::tr("Zigzag up to the end"),
                .text = {Message::tr("Two lines are left. Cross them to and fro, over the %1 before the end.")
                             .with(linesOf(piece))}};
    }
    const bool turnsDiagonally = std::ranges::any_of(piece.moves.runs(), isDiagonal, &Run::direction);
    return {
        .title = Message::tr("Pass the end, and come back"),
        .text = {Message::tr("Go along the line without the end, turn, and come back."),
                 turnsDiagonally
                     ? Message::tr("The king is in the wrong line, so it first moves diagonally.")
                     : Message::tr("The king is in the right line already, so it needs no diagonal move.")}};
}

}  // namespace

Lesson teachKing(const Problem& king, const Answer& answer, const SolveOptions& options) {
    if (answer.verdict() != Verdict::Solved) {
        return lessonOnProof(king, answer, options);
    }
    return lessonOnWalk(king, *answer.walk(), [&] {
        std::vector<Piece> pieces;
        tourOf(king, Notes(pieces));
        Lesson slides = slidesOfPieces(pieces, describeTourPiece);
        if (pieces.front().kind == PieceKind::Peel) {
            slides.insert(
                slides.begin(),
                {.title = Message::tr("Shrink the board to two lines"),
                 .text = {
                     Message::tr("From its corner, the king walks the longer side and steps into a corner of "
                                 "what is left."),
                     Message::tr("If that would take it onto the end, it walks the other side instead.")}});
        }
        return drawnOn(king, std::move(slides));
    });
}

}  // namespace gw
