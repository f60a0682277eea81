#include <algorithm>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/king/king.h"

namespace gw {
namespace {

Slide describeTourPieces(std::span<const Piece> pieces) {
    const Piece& piece = pieces.front();
    if (piece.kind == PieceKind::Peel) {
        return {.title = Message::tr("Shrink the board to two lines"),
                .text = {Message::tr("From its corner the king walks along the longer side, and steps into a "
                                     "corner of the smaller board. If the end is on that side, or is the "
                                     "cell it would step on, it takes the other side.")}};
    }
    if (piece.kind == PieceKind::Sweep) {
        return {.title = Message::tr("Zigzag up to the end"),
                .text = {Message::tr("Two lines are left. Cross them to and fro, over the %1 before the end.")
                             .with(linesOf(piece))}};
    }
    const bool turnsDiagonally = std::ranges::any_of(piece.moves.runs(), isDiagonal, &Run::direction);
    return {
        .title = Message::tr("Pass the end, and come back"),
        .text = {
            Message::tr(
                "Go along the line that the end is not in, turn at the far side, and come back to it."),
            turnsDiagonally
                ? Message::tr("The zigzag arrived in the end's own line, so one diagonal move changes lines.")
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
        return drawnOn(king, slidesOfPieces(pieces, describeTourPieces));
    });
}

}  // namespace gw
