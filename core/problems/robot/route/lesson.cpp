#include <algorithm>
#include <iterator>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/robot/route/route.h"

namespace gw {
namespace {

Slide describeLegPiece(const Piece& piece) {
    if (piece.kind == PieceKind::Detour) {
        return {.title = Message::tr("Take a detour"),
                .text = {Message::tr("Go round this piece's own loop, and come back one cell further on.")}};
    }
    return piece.kind == PieceKind::Resumed ? Slide{.title = Message::tr("Carry on where you left off")}
                                            : describeLines(piece);
}

Lesson slidesOfRoute(const Problem& route) {
    std::vector<Piece> pieces;
    const Walk walk = walkOf({route.board().bounds(), *route.ends.start, *route.ends.end}, Notes(pieces));
    const Lesson walked = slidesOfPieces(inOrderWalked(pieces, walk), describeLegPiece);
    Slide plan{
        .title = Message::tr("Cut the board into pieces"),
        .text = {
            Message::tr("Small pieces are easy to sweep. The robot finishes one, and steps into the next."),
            Message::tr("Each is cut so that the rest still has a walk. The last slides tell when a board "
                        "has one.")}};
    for (const Slide& slide : walked) {
        if (std::ranges::count(plan.outlines, slide.outlines.front().rect, &Outline::rect) == 0) {
            plan.outlines.push_back(slide.outlines.front());
        }
    }
    Lesson slides{endColoursSlide(route), std::move(plan)};
    extend(slides, walked);
    return drawnOn(route, std::move(slides));
}

Rule wallOfEndsRule() {
    return {
        Message::tr("On a board two cells wide, two ends side by side can block the way. With cells on both "
                    "sides, there is no walk.")};
}

Rule fenceRule() {
    return {Message::tr("On three rows, put a fence after any odd column. With a dark end before it and a "
                        "light end beyond, there is no walk."),
            Message::tr("On three columns, the fence goes after an odd row.")};
}

/// The two ways in which a narrow rectangle fails, each on a small example.
Lesson narrowSlides() {
    const Problem walled = robotOn({2, 5}, {Cell{1, 3}, Cell{2, 3}});
    Lesson slides{
        {.title = Message::tr("Other boards: ends that block the way"),
         .text = wallOfEndsRule(),
         .problem = walled,
         .marks = {{MarkStyle::Culprit, {CellRect::spanning(*walled.ends.start, *walled.ends.end)}}}},
        {.title = Message::tr("Other boards: three rows"),
         .text = fenceRule(),
         .problem = robotOn({3, 6}, {Cell{2, 3}, Cell{1, 5}}),
         .marks = {{MarkStyle::Fence, {{1, 1, 3, 3}}, Message::tr("fence")}}}};
    slides.front().text.push_back(Message::tr("One cell wide, the ends must be the two tips."));
    return slides;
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
    Lesson slides{{.title = Message::tr("The two ends block the way"),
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

Lesson teachBetweenEnds(const Problem& route, const Answer& answer, const SolveOptions& options) {
    if (answer.verdict() == Verdict::Solved) {
        Lesson lesson = lessonOnWalk(route, *answer.walk(), [&] { return slidesOfRoute(route); });
        if (!route.board().isStrip()) {
            std::ranges::move(narrowSlides(), std::inserter(lesson, lesson.end() - 1));
        }
        return lesson;
    }
    const Reason& reason = answer.reasons().front();
    if (reason.kind != ReasonKind::Narrow) {
        return lessonOnProof(route, answer, options);
    }
    if (std::min(route.board().rows, route.board().columns) == 2) {
        return lessonFrom(route, wallSlides(route, reason), wallOfEndsRule());
    }
    const auto [region, fence] = fencedRegionOf(route.board(), reason);
    return lessonFrom(route, fenceSlides(route, region, fence), fenceRule());
}

}  // namespace gw
