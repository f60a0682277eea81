#include "lesson/proofs.h"

#include <array>
#include <cassert>
#include <optional>
#include <vector>

#include "lesson/slides.h"
#include "lesson/strands.h"

namespace gw {
namespace {

Lesson searchSlides(const Problem& problem, const Answer& answer) {
    Lesson slides{endColoursSlide(problem)};
    Slide last{.title = Message::tr("A search tried every way"),
               .text = {Message::tr("No short proof fits this floor. A complete search ruled out every way "
                                    "to join its [%1 free cells]: IMPOSSIBLE.")
                            .with(counted(problem, problem.terrain.freeColours().total()))},
               .tone = Tone::Bad};
    if (const std::optional<Stages>& stages = answer.proof()->stages) {
        const std::vector<Walk>& strands = stages->flipped;
        slides.push_back({.title = Message::tr("Every cell can get its ways"),
                          .text = {Message::tr("Here each cell has the ways that it needs, but they form [%1 "
                                               "separate strands] and not one walk.")
                                       .with(strandCount(problem, strands))},
                          .strokes = strokesOf(strands)});
        last.strokes = greyed(slides.back().strokes);
    }
    slides.push_back(std::move(last));
    return slides;
}

}  // namespace

Lesson proofSlides(const Problem& problem, const Answer& answer) {
    const Reason& reason = answer.reasons().front();
    if (problem.board().isStrip() && problem.board().cellCount() > 1 && problem.terrain.isPlain() &&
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
    case ReasonKind::Narrow:
    case ReasonKind::Search:
        break;
    }
    assert(reason.kind == ReasonKind::Search);
    return reason.forced ? forcedSlides(problem, *reason.forced) : searchSlides(problem, answer);
}

Lesson lessonOnProof(const Problem& problem, const Answer& answer, const SolveOptions& options) {
    Lesson slides = proofSlides(problem, answer);
    if (answer.reasons().front().kind == ReasonKind::Colour) {
        if (const std::optional<Attempt> attempt = bestAttempt(problem, options)) {
            slides.push_back(attemptSlide(problem, *attempt));
        }
    }
    return lessonFrom(problem, std::move(slides));
}

}  // namespace gw
