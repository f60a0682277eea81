#include <algorithm>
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
        .text = {Message::tr("Without the light cell %1, the ride has room for one dark cell fewer, so two "
                             "dark cells go too.")
                     .with(light),
                 Message::tr(
                     "Even with the cheapest two, that loses [%1] + [%2] + [%3] = [%4], against just [%2].")
                     .with(joyOf(joy, {light}), joyOf(joy, {skipped}), joyOf(joy, {second}),
                           joyOf(joy, {light, skipped, second}))},
        .focus = focusOn(joy.board(), boundsOf(all)),
        .marks = {{MarkStyle::Lost, {CellRect::of(skipped)}},
                  {MarkStyle::Lost, {CellRect::of(second)}},
                  {MarkStyle::Culprit, {CellRect::of(light)}}}};
}

Lesson slidesOfEvenBoard(const Problem& problem, Cell skipped, std::vector<Piece> pieces) {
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
    std::ranges::stable_sort(pieces, {}, &Piece::kind);
    extend(slides, slidesOfPieces(pieces, [&](std::span<const Piece> some) {
               if (some.front().kind == PieceKind::Sweep) {
                   return Slide{.title = Message::tr("Sweep the other lines in pairs"),
                                .text = {Message::tr(
                                    "Take the lines two by two. Each pair without that cell is swept out and "
                                    "back: from the near side before it, and from the far side after it.")},
                                .marks = {leftOut}};
               }
               return Slide{
                   .title = Message::tr("Zigzag through its own pair"),
                   .text = {Message::tr(
                       "Cross the pair, step along, and cross back. Where the cell to leave out would be "
                       "crossed to, just step along. The zigzag comes out at the far side.")},
                   .marks = {leftOut}};
           }));
    return slides;
}

Slide describeOddSweep(std::span<const Piece> pieces) {
    return {.title = Message::tr("Sweep %1 to and fro").with(linesOf(pieces.front())),
            .text = {Message::tr("Their number is odd, so the sweep ends in the far corner. It takes in "
                                 "every cell, and no ride can collect more.")}};
}

}  // namespace

Lesson teachCoaster(const Problem& coaster, const Answer& answer, const SolveOptions& /*options*/) {
    Lesson lesson = lessonOnWalk(coaster, *answer.walk(), [&] {
        std::vector<Piece> pieces;
        rideOf(coaster, answer.found()->leftOut, Notes(pieces));
        return drawnOn(coaster, answer.found()->leftOut
                                    ? slidesOfEvenBoard(coaster, *answer.found()->leftOut, std::move(pieces))
                                    : slidesOfPieces(pieces, describeOddSweep));
    });
    const std::vector<Cell> leftOut =
        answer.found()->leftOut ? std::vector{*answer.found()->leftOut} : std::vector<Cell>();
    lesson.back().title =
        Message::tr("The best ride collects [%1]")
            .with(figureOf(bestJoyOf(coaster.joy).sum, areaWithout(coaster.board().bounds(), leftOut)));
    lesson.back().marks = {{MarkStyle::Lost, areaOf(leftOut), Message::tr("left out")}};
    return lesson;
}

}  // namespace gw
