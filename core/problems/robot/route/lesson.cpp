#include <algorithm>

#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/robot/route/route.h"

namespace gw {
namespace {

Slide describePeels(std::span<const Piece> peels) {
    Slide slide{
        .title = Message::tr("Peel lines off the side"),
        .text = {Message::tr("From a corner, walk along a whole side and step into the smaller rectangle. "
                             "Take the longer side if the rest passes the test, else the shorter.")}};
    if (std::ranges::count(peels, PieceKind::PeelBack, &Piece::kind) > 0) {
        slide.text.push_back(
            Message::tr("Where neither will do, peel from the other end, and read those moves backwards."));
    }
    return slide;
}

Slide describeLegPieces(std::span<const Piece> pieces) {
    const Piece& piece = pieces.front();
    if (piece.kind == PieceKind::Split) {
        return {.title = Message::tr("Split it in two"),
                .text = {
                    Message::tr("Nothing can be peeled. Cut between the ends, and cross from %1 to %2, at or "
                                "next to the edge, so that both dashed parts pass the test. Then cover each.")
                        .with(piece.moves.start(), piece.moves.end())}};
    }
    if (piece.kind == PieceKind::Band) {
        return {.title = Message::tr("Set a band aside"),
                .text = {Message::tr("No peel passes the test, nor a split at the edge. Set aside %1 with "
                                     "neither end and an even number of cells. Cover the dashed rest first.")
                             .with(linesOf(piece))}};
    }
    if (piece.kind == PieceKind::Detour) {
        return {
            .title = Message::tr("Take the band in"),
            .text = {Message::tr("The band has a loop of its own: along the near side, and back to and fro. "
                                 "Drop the crossed move beside it, and go round that loop instead.")}};
    }
    return describePeels(pieces);
}

/// Along the start's line to the far side of the part, and back along the end's.
Walk roundTrip(const Problem& route, CellRect part) {
    const auto farthest = [&](Cell from) {
        const Cell first{std::clamp(from.row, part.top, part.bottom),
                         std::clamp(from.column, part.left, part.right)};
        const int length = static_cast<int>(part.cellCount() / 2);
        return moved(from, directionBetween(from, first).value(), length);
    };
    Walk walk(*route.ends.start);
    for (const Cell cell : {farthest(*route.ends.start), farthest(*route.ends.end), *route.ends.end}) {
        walk.goTo(cell);
    }
    return walk;
}

Lesson wallSlides(const Problem& route, const Reason& wall) {
    const CellRect ends = CellRect::spanning(*route.ends.start, *route.ends.end);
    const auto taking = [&](const Area& cleaned, const Area& stranded, Message title, Message text) {
        return Slide{.title = std::move(title).with(counted(stranded)),
                     .text = {std::move(text)},
                     .marks = {{MarkStyle::Lost, stranded, Message::tr("stranded")}},
                     .walk = roundTrip(route, cleaned.front())};
    };
    Lesson slides{{.title = Message::tr("The two ends make a wall"),
                   .text = {Message::tr("%1 and %2 fill the whole width of the board, and a walk cannot pass "
                                        "through its start or its end.")
                                .with(*route.ends.start, *route.ends.end)},
                   .focus = focusOn(route.board(), ends),
                   .marks = {{MarkStyle::Culprit, {ends}}}},
                  taking(wall.parts[0], wall.parts[1], Message::tr("One side strands [%1 {cell|cells}]"),
                         Message::tr("The walk covers this side, and can never get across to the other.")),
                  taking(wall.parts[1], wall.parts[0], Message::tr("The other strands [%1 {cell|cells}]"),
                         Message::tr("There is no third choice: IMPOSSIBLE."))};
    slides.back().tone = Tone::Bad;
    return slides;
}

}  // namespace

Lesson slidesOfLeg(const Problem& problem) {
    std::vector<Piece> pieces;
    walkOf({problem.board().bounds(), *problem.ends.start, *problem.ends.end}, Notes(pieces));
    Lesson slides{
        {.title = Message::tr("Shrink it, and test each step"),
         .text =
             {Message::tr(
                  "A rectangle with an even number of cells has a walk if its ends differ in colour; with an "
                  "odd number, if both have its corners' colour. A narrow one, laid lengthwise, needs more:"),
              Message::tr("One row: the ends are its tips. Two rows: they do not share an inner column. "
                          "Three rows: if the left end is unlike the left corners, the right end is no "
                          "further than the next odd column from it on."),
              Message::tr("Take only steps that leave rectangles that pass this test, and you never have "
                          "to go back.")},
         .marks = {{MarkStyle::Hint, {problem.board().bounds()}}}}};
    extend(slides, slidesOfPieces(pieces, describeLegPieces));
    return drawnOn(problem, std::move(slides));
}

Lesson teachBetweenEnds(const Problem& route, const Answer& answer, const SolveOptions& options) {
    if (answer.verdict() == Verdict::Solved) {
        return lessonOnWalk(route, *answer.walk(), [&] {
            Lesson slides = drawnOn(route, {endColoursSlide(route)});
            extend(slides, slidesOfLeg(route));
            return slides;
        });
    }
    const Reason& reason = answer.reasons().front();
    if (reason.kind != ReasonKind::Narrow) {
        return lessonOnProof(route, answer, options);
    }
    if (std::min(route.board().rows, route.board().columns) == 2) {
        return lessonFrom(route, wallSlides(route, reason));
    }
    const auto [region, fence] = fencedRegionOf(route.board(), reason);
    return lessonFrom(route, regionSlides(route, region, {fence}));
}

}  // namespace gw
