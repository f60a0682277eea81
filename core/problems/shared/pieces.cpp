#include "problems/shared/pieces.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/slides.h"
#include "lesson/strands.h"
#include "lesson/written_moves.h"
#include "text/short_moves.h"

namespace gw {

void Notes::keep(Piece piece) const {
    if (!pieces_->empty() && (piece.kind == PieceKind::Peel || piece.kind == PieceKind::PeelBack)) {
        Piece& last = pieces_->back();
        const CellRect both = last.rect.united(piece.rect);
        if (last.kind == piece.kind && last.moves.end() == piece.moves.start() &&
            both.cellCount() == last.rect.cellCount() + piece.rect.cellCount()) {
            last.rect = both;
            last.moves.append(piece.moves);

            return;
        }
    }
    pieces_->push_back(std::move(piece));
}

Message linesOf(const Piece& piece) {
    return piece.runsAlongRows
               ? Message::tr("[%1 {row|rows}]").with(figureOf(piece.rect.rows(), {piece.rect}))
               : Message::tr("[%1 {column|columns}]").with(figureOf(piece.rect.columns(), {piece.rect}));
}

char letterOfPiece(int number) {
    constexpr std::string_view letters = "ABCFGHJKMNPQTVWXYZ";
    return letters[static_cast<std::size_t>(number) % letters.size()];
}

std::vector<Piece> inOrderWalked(std::span<const Piece> pieces, const Walk& walk) {
    std::vector<Piece> walked;
    const auto enter = [&](Cell cell) {
        Piece piece =
            *std::ranges::find_if(pieces, [&](const Piece& one) { return one.rect.contains(cell); });
        piece.kind =
            std::ranges::count(walked, piece.rect, &Piece::rect) > 0 ? PieceKind::Resumed : piece.kind;
        piece.moves = Walk(cell);
        walked.push_back(std::move(piece));
    };
    enter(walk.start());
    for (const Run& run : walk.runs()) {
        while (!walked.back().rect.contains(run.to())) {
            Piece& piece = walked.back();
            const CellRect inside = CellRect::spanning(piece.moves.end(), run.to()).intersected(piece.rect);
            piece.moves.go(run.direction, static_cast<int>(inside.cellCount()));
            enter(piece.moves.end());
        }
        walked.back().moves.goTo(run.to());
    }
    return walked;
}

Slide describeLines(const Piece& piece) {
    return {.title = (piece.runsAlongRows ? piece.rect.rows() : piece.rect.columns()) == 1
                         ? Message::tr("Walk along %1").with(linesOf(piece))
                         : Message::tr("Sweep %1 to and fro").with(linesOf(piece))};
}

Lesson slidesOfPieces(std::span<const Piece> pieces, const std::function<Slide(const Piece&)>& describe) {
    Lesson slides;
    std::vector<CellRect> lettered;
    for (const Piece& piece : pieces) {
        const auto number = static_cast<int>(std::ranges::find(lettered, piece.rect) - lettered.begin());
        if (number == std::ssize(lettered)) {
            lettered.push_back(piece.rect);
        }
        Slide slide = describe(piece);
        slide.strokes = slides.empty() ? slide.strokes : greyed(slides.back().strokes);
        slide.strokes.push_back({piece.moves, number});
        slide.outlines = {{piece.rect, letterOfPiece(number), number}};
        slides.push_back(slide);
        const Message line = Message::tr("%1: %2", "a piece and its moves")
                                 .with(std::string(1, letterOfPiece(number)), shortMoves(piece.moves))
                                 .about({{piece.rect}});
        if (piece.moves.moveCount() > 0 && !addWrittenMoves(slides, line)) {
            slide.title = Message::tr("The same, written down");
            slide.text.clear();
            slides.push_back(std::move(slide));
            addWrittenMoves(slides, line);
        }
    }
    return slides;
}

}  // namespace gw
