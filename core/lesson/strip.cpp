#include <algorithm>

#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

Walk straightWalk(Cell from, Cell to) {
    Walk walk(from);
    walk.goTo(to);
    return walk;
}

/// The cells of the strip that the walk misses.
Area beside(Board strip, const Walk& walk) {
    const auto [low, high] = std::minmax({strip.indexOf(walk.start()), strip.indexOf(walk.end())});
    Area area;
    if (low > 0) {
        area.push_back(CellRect::spanning({1, 1}, strip.cellAt(low - 1)));
    }
    if (strip.cellAt(high) != strip.lastCell()) {
        area.push_back(CellRect::spanning(strip.cellAt(high + 1), strip.lastCell()));
    }
    return area;
}

/// `title` counts the cells that the walk strands.
Slide strandingSlide(const Problem& problem, const Walk& walk, Message title, Message text) {
    const Area stranded = beside(problem.board(), walk);
    Slide slide{.title = std::move(title).with(counted(stranded)), .text = {std::move(text)}, .walk = walk};
    for (const CellRect& part : stranded) {
        slide.marks.push_back({MarkStyle::Lost, {part}, Message::tr("stranded")});
    }
    return slide;
}

}  // namespace

Lesson stripSlides(const Problem& problem) {
    Lesson slides;
    if (problem.ends.start && problem.ends.end) {
        const Walk walk = straightWalk(*problem.ends.start, *problem.ends.end);
        slides = {
            {.title = Message::tr("There is only one route"),
             .text = {Message::tr("The board is one cell wide, so a walk can never turn. It must go straight "
                                  "from %1 to %2.")
                          .with(*problem.ends.start, *problem.ends.end)},
             .walk = walk},
            strandingSlide(
                problem, walk, Message::tr("It strands [%1 {cell|cells}]"),
                Message::tr("A walk cannot pass through its start or its end to reach them: IMPOSSIBLE."))};
    } else {
        const Cell cut = problem.ends.chosen().front();
        const auto towards = [&](Cell tip) {
            return problem.ends.start ? straightWalk(cut, tip) : straightWalk(tip, cut);
        };
        slides = {
            {.title = Message::tr("%1 cuts the strip in two").with(cut),
             .text = {Message::tr("The board is one cell wide, and the walk may use that cell only once. So "
                                  "it stays on one side.")},
             .focus = focusOn(problem.board(), CellRect::of(cut)),
             .marks = {{MarkStyle::Culprit, {CellRect::of(cut)}}},
             .ways = waysFrom(problem, cut)},
            strandingSlide(problem, towards({1, 1}), Message::tr("One side strands [%1 {cell|cells}]"),
                           Message::tr("The walk covers this side, and can never get across to the other.")),
            strandingSlide(problem, towards(problem.board().lastCell()),
                           Message::tr("The other strands [%1 {cell|cells}]"),
                           Message::tr("There is no third choice: IMPOSSIBLE."))};
    }
    slides.back().tone = Tone::Bad;
    return slides;
}

}  // namespace gw
