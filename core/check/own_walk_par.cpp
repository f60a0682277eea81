#include "check/findings.h"
#include "check/own_walk.h"
#include "check/own_walk_cells.h"

namespace gw {
namespace {

Message whatIsLeft(const Replay& replay) {
    const Problem& problem = replay.problem();
    if (problem.mayRepeat() && replay.unvisitedCount() > 0) {
        return Message::tr("%1 {repeat|repeats} so far.").with(replay.loss());
    }
    if (problem.ends.loop || problem.ends.end) {
        return Message::tr("The walk must finish on %1.").with(problem.ends.end.value_or(replay.start()));
    }
    return Message::tr("Go on for as long as you can.");
}

/// For a walk that may enter no cell twice.
bool mayGoOn(const Problem& problem, const Walk& walk) {
    const bool mayClose =
        problem.ends.loop &&
        !misstepOf(problem, {walk.start(), walk.end(), walk.moveCount()}, walk.start(), true);
    const UnvisitedCells unvisited(problem, walk);
    return !walk.isLoop() && (!problem.ends.end || unvisited.contains(*problem.ends.end)) &&
           (mayClose || unvisited.touches(walk.end()));
}

}  // namespace

Explanation assessAgainstPar(const Problem& problem, const Walk& walk, const std::optional<Merit>& par) {
    Replay replay(problem, walk.start());
    for (const Run& run : walk.runs()) {
        replay.go(run.direction, run.length);
    }
    const bool isOver = problem.mayRepeat() ? replay.isRight() : !mayGoOn(problem, walk);
    if (par && isOver && replay.isRight()) {
        Finding finding = findings::againstPar(replay, {Verdict::Solved, par}, 20'000);
        return {.tone = toneOf(finding.grade),
                .headline = finding.grade == Grade::Accepted ? Message::tr("You did it") : finding.headline,
                .argument = std::move(finding.sentences),
                .marks = std::move(finding.marks)};
    }
    Explanation explanation{
        .headline = Message::tr("%1 of %2 cells").with(replay.visitedCount(), replay.freeCells())};
    if (isOver && replay.isRight()) {
        explanation.argument = {Message::tr("The walk is finished. Gridwalk is still looking for its own.")};
        return explanation;
    }
    explanation.argument = {whatIsLeft(replay)};
    if (isOver) {
        explanation.tone = Tone::Bad;
        explanation.headline = Message::tr("Stuck");
    }
    if (par && turnPriceOf(problem.task) > 0) {
        explanation.conclusion = {
            Message::tr("Gridwalk's own walk has %1 {repeat|repeats} and %2 {turn|turns}.")
                .with(par->loss, par->forTurns / turnPriceOf(problem.task)),
            Message::tr("You have made %1 {turn|turns}.").with(replay.turns())};
    } else if (par) {
        explanation.conclusion = {
            problem.mayRepeat()
                ? Message::tr("Gridwalk's own walk has %1 {repeat|repeats}.").with(par->loss)
                : Message::tr("Gridwalk's own walk visits %1 {cell|cells}.").with(par->cells)};
    }
    return explanation;
}

}  // namespace gw
