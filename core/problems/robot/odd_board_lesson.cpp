#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "lesson/strands.h"
#include "problems/robot/from_start.h"
#include "problems/robot/odd_board.h"

namespace gw {
namespace {

/// The ring has the first hue.
Outline outlineOfWing(const OddBoardPlan& plan, int number) {
    return {plan.wings[number].rect, letterOfPiece(number), number + 1};
}

Lesson blockSlides(const OddBoardPlan& plan, std::optional<CellRect> closeUp) {
    const Mark block{MarkStyle::Hint, {plan.block}};
    const Message size =
        Message::tr("%1 × %2").with(plan.block.rows(), plan.block.columns()).about({block.area});
    return {{.title = Message::tr("The plan: one loop"),
             .text = {Message::tr(
                          "Make one loop through every cell but S. Then step from S onto it, and go round."),
                      Message::tr(
                          "That loop is joined up from smaller ones: first round S, then over the rest.")}},
            {.title = Message::tr("Choose a %1 block").with(size),
             .text = {Message::tr("If S's row and column are even, S is its centre."),
                      Message::tr("If they are odd, S is its top left corner. Where the block would stick "
                                  "out, slide it two cells up, left or both: S stays a corner.")},
             .focus = closeUp,
             .marks = {block}},
            {.title = Message::tr("Loop the block's other eight cells"),
             .text = {Message::tr(
                          "Go round the block's rim. If S is a corner, go through the centre in place of S."),
                      Message::tr("A loop links each of its cells to two neighbours.")},
             .focus = closeUp,
             .marks = {block},
             .strokes = {{plan.ring, 0}}}};
}

/// The rectangles, and then the loops of those that are swept along rows, and along columns.
Lesson wingSlides(const OddBoardPlan& plan) {
    Lesson slides{
        {.title = Message::tr("Cut the rest into rectangles"),
         .text = {Message::tr(
                      "Above and below the block: the board's full width, and an even number of rows."),
                  Message::tr("Left and right of it: three rows, and an even number of columns."),
                  Message::tr("Skip any that is empty.")},
         .strokes = {{plan.ring}}}};
    for (const bool alongRows : {true, false}) {
        Slide slide{
            .title = alongRows ? Message::tr("Loops above and below") : Message::tr("Loops left and right"),
            .text =
                {alongRows
                     ? Message::tr(
                           "Go right along the whole top row. Sweep the rows below, to and fro, leaving out "
                           "their left cells. The last sweep ends beside that column: follow it home.")
                     : Message::tr(
                           "Go down the whole left column. Sweep the other columns, up and down, leaving out "
                           "their top cells. The last sweep ends beside that row: follow it home.")},
            .strokes = greyed(slides.back().strokes)};
        for (int number = 0; number < std::ssize(plan.wings); ++number) {
            if ((columnDelta(plan.wings[number].outwards) == 0) == alongRows) {
                slide.outlines.push_back(outlineOfWing(plan, number));
                slide.strokes.push_back({plan.wings[number].loop, slide.outlines.back().hue});
                slides.front().outlines.push_back(slide.outlines.back());
            }
        }
        if (slide.outlines.size() == plan.wings.size()) {
            slide.text.push_back(alongRows ? Message::tr("Left or right of the block, swap rows and columns.")
                                           : Message::tr("Above or below the block, swap rows and columns."));
        }
        if (!slide.outlines.empty()) {
            slides.push_back(std::move(slide));
        }
    }
    return slides;
}

std::vector<Way> flipOf(const OddBoardPlan::Wing& wing) {
    return {{wing.from, wing.to, WayStyle::Closed},
            {wing.entry(), wing.exit(), WayStyle::Closed},
            {wing.from, wing.entry(), WayStyle::Taken},
            {wing.to, wing.exit(), WayStyle::Taken}};
}

/// One square slowly, and then the others.
Lesson flipSlides(const OddBoardPlan& plan, std::optional<CellRect> closeUp) {
    const OddBoardPlan::Wing& first = plan.wings.front();
    Slide slide{
        .title = Message::tr("Find a square between two loops"),
        .text = {Message::tr(
                     "On the block's side next to a rectangle, take any two neighbouring cells, neither "
                     "of them S. The block's loop links them."),
                 Message::tr("The two cells facing them are linked too: the rectangle's loop runs straight "
                             "along that side.")},
        .focus = closeUp,
        .marks = {{MarkStyle::Hint, {CellRect::spanning(first.from, first.exit())}}},
        .ways = {{first.from, first.to, WayStyle::Taken}, {first.entry(), first.exit(), WayStyle::Taken}},
        .strokes = {{plan.ring, 0}}};
    for (const OddBoardPlan::Wing& wing : plan.wings) {
        slide.strokes.push_back({wing.loop});
    }
    Lesson slides{slide};
    slide.title = Message::tr("Flip the square");
    slide.text = {Message::tr("Remove those two links, and link the square's other two sides instead."),
                  Message::tr("Every cell keeps two links, and the two loops become one.")};
    slide.ways = flipOf(first);
    slides.push_back(slide);
    if (plan.wings.size() > 1) {
        slide.title = Message::tr("Flip a square for every rectangle");
        slide.text = {Message::tr(
            "There is always one: each side of the block has three cells, and S is never the middle one.")};
        slide.marks.clear();
        for (const OddBoardPlan::Wing& wing : std::span(plan.wings).subspan(1)) {
            std::ranges::copy(flipOf(wing), std::back_inserter(slide.ways));
        }
        slides.push_back(std::move(slide));
    } else {
        slides.back().text.push_back(Message::tr("With more rectangles, flip a square for each."));
    }
    return slides;
}

}  // namespace

Lesson slidesOfOddBoard(const Problem& robot, const Walk& walk) {
    const OddBoardPlan plan(robot.board(), walk.start());
    const std::optional<CellRect> closeUp = focusOn(robot.board(), plan.block);
    Lesson slides{endColoursSlide(robot)};
    extend(slides, blockSlides(plan, closeUp));
    if (!plan.wings.empty()) {
        extend(slides, wingSlides(plan));
        extend(slides, flipSlides(plan, closeUp));
    }
    slides.push_back(
        {.title = Message::tr("Step from S onto the loop"),
         .text = {Message::tr("One loop now holds every cell but S."),
                  Message::tr(
                      "Step to any neighbour of S, and follow the links round, either way. Stop before the "
                      "crossed link, which would lead back to that neighbour.")},
         .focus = closeUp,
         .ways = {{walk.start(), walk.cellAt(1), WayStyle::Taken},
                  {walk.end(), walk.cellAt(1), WayStyle::Closed}},
         .strokes = {{walk.between(1, walk.moveCount()), 1}}});
    return drawnOn(robot, std::move(slides));
}

}  // namespace gw
