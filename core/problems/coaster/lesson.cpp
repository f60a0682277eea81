#include <limits>
#include <vector>

#include "check/replay.h"
#include "lesson/slides.h"
#include "problems/coaster/coaster.h"

namespace gw {
namespace {

Message joyOf(const JoyTable& joy, const std::vector<Cell>& cells) {
    Count sum = 0;
    for (const Cell cell : cells) {
        sum += joy[cell];
    }
    return figureOf(sum, areaOf(cells));
}

Slide countSlide(const Problem& problem) {
    const Count half = problem.board().cellCount() / 2;
    return {
        .title = Message::tr("A dark cell must be left out"),
        .text = {Message::tr("Every move changes colour and both ends are light, so a ride holds one more "
                             "light cell than dark."),
                 Message::tr(
                     "With all [%1 light cells] it has just [%2 dark {place|places}], for [%3 dark cells].")
                     .with(counted(problem, half, Colour::Light), placesOnRibbon(half - 1, Colour::Dark),
                           counted(problem, half, Colour::Dark))},
        .ribbon = Ribbon{.caption = Message::tr("the longest ride from S to E, cell by cell"),
                         .places = (2 * half) - 1,
                         .first = Colour::Light}};
}

Slide trapSlide(const JoyTable& joy, Cell light, Cell skipped) {
    const Cell second = cheapestCell(joy.with(skipped, std::numeric_limits<Joy>::max()), Colour::Dark).cell;
    const Area all = areaOf({light, skipped, second});
    return {
        .title = joy[light] < joy[skipped] ? Message::tr("The cheap light cell is a trap")
                                           : Message::tr("Skipping a light cell saves nothing"),
        .text = {Message::tr("Without the light cell %1, the ride must skip two dark cells too.").with(light),
                 Message::tr(
                     "Even with the cheapest two, that loses [%1] + [%2] + [%3] = [%4], against just [%2].")
                     .with(joyOf(joy, {light}), joyOf(joy, {skipped}), joyOf(joy, {second}),
                           joyOf(joy, {light, skipped, second}))},
        .focus = focusOn(joy.board(), boundsOf(all)),
        .marks = {{MarkStyle::Lost, {CellRect::of(skipped)}},
                  {MarkStyle::Lost, {CellRect::of(second)}},
                  {MarkStyle::Culprit, {CellRect::of(light)}}}};
}

Lesson slidesOfEvenBoard(const Problem& problem, Cell skipped, std::span<const Piece> pieces) {
    const Mark leftOut{MarkStyle::Lost, {CellRect::of(skipped)}, Message::tr("left out")};
    Lesson slides{
        countSlide(problem),
        {.title = Message::tr("Leave out the cheapest dark cell"),
         .text = {Message::tr("That is %1, [worth %2]. Any one dark cell can be the only cell left out.")
                      .with(skipped, joyOf(problem.joy, {skipped}))},
         .focus = focusOn(problem.board(), CellRect::of(skipped)),
         .marks = {leftOut}}};
    if (const std::optional<Cell> light = cheapestLightCell(problem.joy)) {
        slides.push_back(trapSlide(problem.joy, *light, skipped));
    }
    extend(slides, slidesOfPieces(pieces, [&](const Piece& piece) {
               Slide slide = describeLines(piece);
               slide.marks = {leftOut};
               if (piece.kind == PieceKind::Zigzag) {
                   slide.title = Message::tr("Zigzag past the hatched cell");
                   slide.text = {
                       Message::tr("Cross its pair of lines, step along, and cross back. Where you would "
                                   "cross onto that cell, just step along.")};
               } else {
                   slide.text = {&piece == pieces.data()
                                     ? Message::tr("Take the lines in pairs, up to the hatched cell's pair.")
                                     : Message::tr("Take the remaining pairs from the far side.")};
               }
               return slide;
           }));
    return slides;
}

Slide describeOddSweep(const Piece& piece) {
    Slide slide = describeLines(piece);
    slide.text = {Message::tr("An odd number of lines ends in the far corner, missing nothing.")};
    return slide;
}

}  // namespace

Lesson teachCoaster(const Problem& coaster, const Answer& answer, const SolveOptions& /*options*/) {
    Lesson lesson = lessonOnWalk(coaster, *answer.walk(), [&] {
        std::vector<Piece> pieces;
        rideOf(coaster, answer.found()->leftOut, Notes(pieces));
        return drawnOn(coaster, answer.found()->leftOut
                                    ? slidesOfEvenBoard(coaster, *answer.found()->leftOut, pieces)
                                    : slidesOfPieces(pieces, describeOddSweep));
    });
    const std::vector<Cell> leftOut =
        answer.found()->leftOut ? std::vector{*answer.found()->leftOut} : std::vector<Cell>();
    Slide& whole = lesson[lesson.size() - 2];
    whole.title =
        Message::tr("The best ride collects [%1]")
            .with(figureOf(bestJoyOf(coaster.joy).sum, areaWithout(coaster.board().bounds(), leftOut)));
    whole.marks = {{MarkStyle::Lost, areaOf(leftOut), Message::tr("left out")}};
    lesson.back().marks = whole.marks;
    return lesson;
}

}  // namespace gw
