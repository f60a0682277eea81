#include "engines/sweep/walks.h"
#include "lesson/slides.h"
#include "tasks/each_task.h"

namespace gw::tasks {

Answer search(Restyle task, const Problem& problem, const SolveOptions& options) {
    Answer usual = solve(problem.with(Once()), options);
    if (usual.found() == nullptr) {
        return usual;
    }
    return task.style == WalkStyle::Random ? randomWalk(problem, *usual.walk(), task.seed, options)
                                           : straightWalk(problem, *usual.walk(), options);
}

Explanation explain(Restyle task, const Problem& problem, const Answer& answer) {
    if (answer.found() == nullptr) {
        return explain(Once(), problem, answer);
    }
    const Walk& walk = answer.found()->walk;
    const ChosenFrom chosenFrom = answer.found()->chosenFrom;
    const Count turns = std::max<Count>(std::ssize(walk.runs()) - 1, 0);
    Explanation explanation{
        .tone = Tone::Good,
        .headline =
            Message::tr("All %1 {cell|cells}, %2 {move|moves}").with(walk.visitCount(), walk.moveCount())};
    if (task.style == WalkStyle::Straight) {
        explanation.argument = {(chosenFrom == ChosenFrom::AllWalks
                                     ? Message::tr("%1 {turn|turns}, the fewest possible.")
                                     : Message::tr("%1 {turn|turns}. A straighter walk may exist."))
                                    .with(turns)};
    } else if (chosenFrom == ChosenFrom::TheUsualWalk) {
        explanation.argument = {Message::tr("There was no time to shuffle, so this is the usual walk.")};
    } else {
        explanation.argument = {(chosenFrom == ChosenFrom::AllWalks
                                     ? Message::tr("Drawn with seed %1. Every walk was equally likely.")
                                     : Message::tr("Shuffled from the usual walk with seed %1."))
                                    .with(std::to_string(task.seed))};
    }
    return explanation;
}

Lesson teach(Restyle task, const Problem& problem, const Answer& answer, const SolveOptions& options) {
    if (answer.found() == nullptr) {
        return teach(Once(), problem, answer, options);
    }
    Slide whole = wholeWalkSlide(problem, *answer.walk());
    whole.text.insert(whole.text.begin(), explain(task, problem, answer).argument.front());
    return lessonFrom(problem, {whole});
}

}  // namespace gw::tasks
