#include "lesson/proofs.h"
#include "lesson/puzzle_lesson.h"
#include "lesson/slides.h"
#include "lesson/strands.h"
#include "problems/robot/floor/floor.h"

namespace gw {

Lesson teachFloor(const Problem& floor, const Answer& answer, const SolveOptions& options) {
    if (answer.verdict() == Verdict::Impossible) {
        return lessonOnProof(floor, answer, options);
    }
    if (answer.verdict() == Verdict::Undecided) {
        const Explanation undecided = explainFloor(floor, answer);
        return lessonFrom(
            floor, {{.title = undecided.headline, .text = undecided.argument, .tone = undecided.tone}});
    }
    if (std::optional<Lesson> deductions =
            floor.isPuzzle() ? lessonOnDeductions(floor, *answer.walk(), options) : std::nullopt) {
        return std::move(*deductions);
    }
    return lessonOnWalk(floor, *answer.walk(), [&] {
        Lesson slides{endColoursSlide(floor)};
        if (const std::optional<Stages>& stages = answer.found()->stages) {
            extend(slides, joiningSlides(floor, *stages, *answer.walk()));
        }
        return drawnOn(floor, std::move(slides));
    });
}

}  // namespace gw
