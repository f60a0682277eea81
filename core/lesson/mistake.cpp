#include <optional>

#include "check/own_walk.h"
#include "engines/links/remainder.h"
#include "engines/links/solve_floor.h"
#include "lesson/hint.h"
#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

/// Why no walk follows these moves. The floor's proofs know only straight moves, and every cell once.
Lesson whyNothingFollows(const Problem& problem, const Walk& doomed, const SolveOptions& options) {
    if (problem.terrain.hasDiagonals() || problem.mayLeaveOut() || doomed.isLoop()) {
        return {};
    }
    const Problem rest = remainderAfter(problem, doomed);
    const Answer answer = solveFloor(rest, options);
    if (answer.verdict() != Verdict::Impossible) {
        return {};
    }
    Lesson slides{{.title = Message::tr("What is left has no walk"),
                   .text = {Message::tr("Treat the cleaned cells as blocked, and start afresh from %1. That "
                                        "leaves [%2 {cell|cells}].")
                                .with(doomed.end(), counted(rest, rest.terrain.freeColours().total()))}}};
    extend(slides, proofSlides(rest, answer));
    return drawnOn(rest, std::move(slides));
}

}  // namespace

Lesson lessonOnMistake(const Problem& problem, const Walk& walk, const Hint& hint,
                       const SolveOptions& options) {
    const Walk& kept = *hint.kept;
    const Explanation trouble = assessOwnWalk(problem, walk);
    Lesson slides{
        taskSlide(problem),
        {.title = Message::tr("Your walk: [%1 {move|moves}]").with(movesOf(walk)),
         .text = {Message::tr("This case has a right answer, but your walk no longer leads to one.")},
         .marks = trouble.marks,
         .walk = walk}};
    const bool startsElsewhere = kept.start() != walk.start();
    const Walk doomed = walk.between(0, startsElsewhere ? 0 : kept.moveCount() + 1);
    const std::optional<CellRect> focus = focusOn(problem.board(), CellRect::of(kept.end()));
    if (!startsElsewhere) {
        slides.push_back(
            {.title = hint.isLast ? Message::tr("The move to %1 lost it").with(doomed.end())
                                  : Message::tr("The move to %1 may have lost it").with(doomed.end()),
             .text = {Message::tr("After [%1 {move|moves}], a right answer could still be reached.")
                          .with(movesOf(kept))},
             .tone = Tone::Bad,
             .focus = focus,
             .ways = {{kept.end(), doomed.end(), WayStyle::Fatal}},
             .strokes = {{kept, 0}}});
    }
    slides = drawnOn(problem, std::move(slides));
    extend(slides, whyNothingFollows(problem, doomed, options));
    Walk onward = kept;
    onward.goTo(hint.next.value_or(kept.end()));
    slides.push_back(
        {.title = (startsElsewhere ? Message::tr("Start at %1 instead") : Message::tr("Go to %1 instead"))
                      .with(startsElsewhere ? kept.start() : onward.end()),
         .text = {Message::tr("From there a right answer can be reached.")},
         .tone = Tone::Good,
         .problem = problem,
         .focus = focus,
         .walk = onward});
    slides.push_back(
        ruleSlide(slides.back(),
                  problem.mayLeaveOut()
                      ? ruleOf(problem)
                      : Rule{Message::tr("After every move, the cells that are left must still have a walk "
                                         "of their own. Before you move, check that you cut no cell off.")}));
    return slides;
}

}  // namespace gw
