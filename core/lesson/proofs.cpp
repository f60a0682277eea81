#include "lesson/proofs.h"

#include <array>
#include <cassert>
#include <optional>
#include <vector>

#include "lesson/puzzle_lesson.h"
#include "lesson/slides.h"

namespace gw {
namespace {

Slide searchSlide(const Problem& problem) {
    return {.title = Message::tr("Every way was tried"),
            .text = {Message::tr("Gridwalk found no short reason to draw, so it searched. It tried every way "
                                 "to join the [%1 free cells], and none works: IMPOSSIBLE.")
                         .with(counted(problem, problem.terrain.freeColours().total()))},
            .tone = Tone::Bad};
}

}  // namespace

Lesson proofSlides(const Problem& problem, const Answer& answer) {
    const Reason& reason = answer.reasons().front();
    if (reason.refutation) {
        return refutationSlides(problem, *reason.refutation);
    }
    if (problem.board().isStrip() && problem.board().cellCount() > 1 && problem.isBare() &&
        reason.kind != ReasonKind::SameCell) {
        return problem.ends.loop ? deadEndSlides(problem, std::array{Cell{1, 1}}) : stripSlides(problem);
    }
    switch (reason.kind) {
    case ReasonKind::Colour:
        return colourSlides(problem, reason);
    case ReasonKind::SameCell:
        return sameCellSlides(problem);
    case ReasonKind::Disconnected:
        return disconnectedSlides(problem, reason);
    case ReasonKind::DeadEnds:
        return deadEndSlides(problem, reason.pivots);
    case ReasonKind::Cut:
        return cutSlides(problem, reason);
    case ReasonKind::Region:
        return regionSlides(problem, reason);
    default:
        break;
    }
    assert(reason.kind == ReasonKind::Search);
    return reason.forced ? forcedSlides(problem, *reason.forced) : Lesson{searchSlide(problem)};
}

Lesson lessonOnProof(const Problem& problem, const Answer& answer, const SolveOptions& options) {
    Lesson slides = proofSlides(problem, answer);
    if (answer.reasons().front().kind == ReasonKind::Colour && !problem.clues) {
        if (const std::optional<Attempt> attempt = bestAttempt(problem, options)) {
            slides.push_back(attemptSlide(problem, *attempt));
        }
    }
    return lessonFrom(problem, std::move(slides), ruleOf(problem, answer.reasons().front()));
}

}  // namespace gw
