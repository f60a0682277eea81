#include <algorithm>
#include <cassert>

#include "check/own_walk_cells.h"
#include "engines/improve/solve_goal.h"
#include "lesson/slides.h"
#include "map/route_words.h"
#include "model/walk_index.h"
#include "problems/shared/words.h"
#include "tasks/each_task.h"

namespace gw::tasks {
namespace {

Message repeatCount(const Problem& problem, const Answer& answer) {
    const WalkIndex index(problem.board(), *answer.walk(), true);
    std::vector<Cell> cells;
    for (const Run& repeat : index.repeats()) {
        if (problem.countsReturn() || repeat.lastStep() < answer.walk()->moveCount()) {
            cells.push_back(repeat.to());
        }
    }
    return figureOf(answer.merit()->loss, areaOf(std::move(cells)));
}

Message costOf(const Problem& problem, const Walk& walk, const Merit& merit) {
    const Price cost = merit.cost(walk.moveCount());
    const Price bound = merit.costBound(walk.moveCount());
    Message sum = Message::tr("With %1 {turn|turns} at %2 each, it costs %3.")
                      .with(quarterTurnsOf(walk), inMoves(turnPriceOf(problem.task)), inMoves(cost));
    if (cost == bound) {
        return joined(std::move(sum), Message::tr("No walk costs less."));
    }
    // Rounded up, so that it is still true.
    const Count tenths = ((1'000 * (cost - bound)) + cost - 1) / cost;
    return joined(std::move(sum), Message::tr("No walk costs less than %1, so at most %2 % can be saved.")
                                      .with(inMoves(bound), inMoves(tenths * movePrice / 10)));
}

Explanation explainCover(const Problem& problem, const Answer& answer) {
    const Merit merit = *answer.merit();
    const Step moves = answer.walk()->moveCount();
    Explanation explanation{.tone = Tone::Good,
                            .headline = (answer.found()->unreachable.empty()
                                             ? Message::tr("All %1 {cell|cells}, %2 {move|moves}")
                                             : Message::tr("All %1 {cell|cells} in reach, %2 {move|moves}"))
                                            .with(merit.cells, moves)};
    const bool turnsCost = turnPriceOf(problem.task) > 0;
    if (merit.loss == 0) {
        explanation.argument = {Message::tr("No cell is entered twice.")};
    } else if (turnsCost) {
        explanation.argument = {Message::tr("[%1 {repeat|repeats}].").with(repeatCount(problem, answer))};
    } else if (merit.isProvenBest()) {
        explanation.argument = {
            Message::tr("[%1 {repeat|repeats}], the fewest possible.").with(repeatCount(problem, answer))};
    } else {
        explanation.argument = {Message::tr("[%1 {repeat|repeats}]; no walk can do with fewer than %2.")
                                    .with(repeatCount(problem, answer), merit.bound)};
    }
    explanation.argument.front() =
        joined(explanation.argument.front(),
               turnsCost ? costOf(problem, *answer.walk(), merit)
                         : Message::tr("It makes %1 {turn|turns}.").with(quarterTurnsOf(*answer.walk())));
    if (!answer.found()->unreachable.empty()) {
        explanation.argument.push_back(Message::tr("No way leads to the [%1 hatched {cell|cells}].")
                                           .with(counted(answer.found()->unreachable)));
        explanation.marks = {{MarkStyle::Lost, answer.found()->unreachable, Message::tr("out of reach")}};
    }
    return explanation;
}

Explanation explainLongest(const Problem& problem, const Answer& answer) {
    const Merit merit = *answer.merit();
    Explanation explanation{
        .tone = Tone::Good,
        .headline = Message::tr("%1 of %2 cells, %3 {move|moves}")
                        .with(merit.cells, merit.cells + merit.loss, answer.walk()->moveCount())};
    if (merit.loss == 0) {
        explanation.argument = {Message::tr("No cell is left out.")};
        return explanation;
    }
    const Area leftOut = UnvisitedCells(problem, *answer.walk()).areaWithout();
    explanation.marks = {{MarkStyle::Lost, leftOut, Message::tr("left out")}};
    explanation.argument = {
        merit.isProvenBest()
            ? Message::tr("[%1 {cell|cells}] left out, the fewest possible.").with(counted(leftOut))
            : Message::tr("[%1 {cell|cells}] left out; no walk can leave out fewer than %2.")
                  .with(counted(leftOut), merit.bound)};
    if (!answer.found()->unreachable.empty()) {
        explanation.argument.push_back(Message::tr("That includes [%1 {cell|cells}] out of reach.")
                                           .with(counted(answer.found()->unreachable)));
    }
    return explanation;
}

Explanation explainNoWalk(const Problem& problem, const Reason& reason) {
    Explanation explanation = impossible();
    if (reason.kind == ReasonKind::Disconnected) {
        explanation.argument = {
            Message::tr("No way leads from the start %1 to the hatched cells, and the end %2 is one of them.")
                .with(*problem.ends.start, *problem.ends.end)};
        explanation.marks = {{MarkStyle::Lost, reason.parts.front(), Message::tr("out of reach")}};
    } else if (problem.ends.start) {
        explanation.argument = {Message::tr("No loop passes through %1: whichever way the robot leaves it, "
                                            "it can only come back the same way.")
                                    .with(*problem.ends.start)};
        explanation.marks = {{MarkStyle::Culprit, areaOf(reason.pivots)}};
    } else {
        explanation.argument = {
            Message::tr("No loop fits anywhere: whichever way the robot leaves a cell, it can only come back "
                        "the same way.")};
    }
    return explanation;
}

Slide boundSlide(const Problem& problem, const Merit& merit) {
    const Message title = problem.mayRepeat() ? Message::tr("Any walk has at least %1 {repeat|repeats}")
                                              : Message::tr("Any walk leaves out at least %1 {cell|cells}");
    return {.title = Message(title).with(merit.bound),
            .text = {
                Message::tr("Every move changes colour, and a cell on the way needs a way in and a way out."),
                Message::tr("Gridwalk counts the missing ways, room by room. On a small floor "
                            "it also tries every walk.")}};
}

}  // namespace

bool hasConstruction(const Problem& problem) {
    return problem.terrain.isPlain() && (problem.ends.anyFree() || mayHaveWalk(problem.with(Once())));
}

// Each row has a run along it, or else each column has, and two turns lie between any two such runs.
Answer constructBest(const Problem& problem) {
    Answer answer = kindOf(problem).construct(problem);
    if (Found* const found = answer.found(); found != nullptr && found->merit) {
        const Price turnPrice = turnPriceOf(problem.task);
        const Count lanes = std::min(problem.board().rows, problem.board().columns);
        found->merit->forTurns = quarterTurnsOf(found->walk) * turnPrice;
        found->merit->wasteBound = (found->merit->bound * movePrice) + (2 * (lanes - 1) * turnPrice);
    }
    return answer;
}

Answer search(Best /*task*/, const Problem& problem, const SolveOptions& options) {
    const Answer built = hasConstruction(problem) ? constructBest(problem) : Answer();
    const std::optional<Merit> known = built.merit();
    if (!known || known->isProvenBest()) {
        return known ? built : solveGoal(problem, options);
    }
    const auto orBuilt = [&](const Answer& searched) {
        Found found =
            *(searched.merit() && searched.found()->beats(*built.found()) ? searched : built).found();
        assert(found.merit);
        found.merit->bound = known->bound;
        found.merit->wasteBound = std::max(known->wasteBound, searched.merit().value_or(Merit()).wasteBound);
        return Answer(std::move(found));
    };
    SolveOptions passedOn = options;
    if (options.onBetter) {
        passedOn.onBetter = [&](const Answer& searched) { options.onBetter(orBuilt(searched)); };
    }
    return orBuilt(solveGoal(problem, passedOn));
}

Explanation explain(Best /*task*/, const Problem& problem, const Answer& answer) {
    if (answer.verdict() == Verdict::Solved && problem.terrain.map() != nullptr) {
        return explainRoute(*problem.terrain.map(), *answer.found());
    }
    if (answer.verdict() == Verdict::Solved) {
        return problem.mayRepeat() ? explainCover(problem, answer) : explainLongest(problem, answer);
    }
    return answer.verdict() == Verdict::Impossible
               ? explainNoWalk(problem, answer.reasons().front())
               : Explanation{.tone = Tone::Warning, .headline = Message::tr("UNDECIDED")};
}

Lesson teach(Best task, const Problem& problem, const Answer& answer, const SolveOptions& /*options*/) {
    if (answer.verdict() == Verdict::Solved && problem.terrain.map() != nullptr) {
        return lessonOnRoute(problem, *answer.found());
    }
    const Explanation verdict = explain(task, problem, answer);
    Lesson slides;
    if (answer.merit() && answer.merit()->bound > 0) {
        slides.push_back(boundSlide(problem, *answer.merit()));
    }
    slides.push_back(
        {.title = verdict.headline,
         .text = verdict.argument,
         .tone = verdict.tone,
         .marks = verdict.marks,
         .walk = answer.found() != nullptr ? std::optional(answer.found()->walk) : std::nullopt});
    return lessonFrom(problem, std::move(slides));
}

}  // namespace gw::tasks
