#include "exhibit/exhibit.h"

#include <algorithm>
#include <cassert>

#include "check/own_walk.h"
#include "check/replay.h"
#include "model/size_limits.h"

namespace gw {
namespace {

constexpr Step stepsBetweenTotals = 1'024;

Count joyEnteredBetween(const JoyTable& joy, const Walk& walk, Step first, Step last) {
    Count sum = 0;
    for (const Run& run : walk.runsBetween(first, last)) {
        for (Step step = std::max(first, run.firstStep) + 1; step <= std::min(last, run.lastStep()); ++step) {
            sum += joy[moved(run.from, run.direction, step - run.firstStep)];
        }
    }
    return sum;
}

std::vector<Count> runningJoy(const JoyTable& joy, const Walk& walk) {
    std::vector<Count> totals{joy[walk.start()]};
    for (Step step = stepsBetweenTotals; step <= walk.moveCount(); step += stepsBetweenTotals) {
        totals.push_back(totals.back() + joyEnteredBetween(joy, walk, step - stepsBetweenTotals, step));
    }
    return totals;
}

Message notReplayed() {
    return Message::tr("The walk is not replayed: the limit is %1 straight runs.").with(limits::replayedRuns);
}

JoyMeasures measureJoy(const JoyTable& joy) {
    JoyMeasures measures{joy[{1, 1}], joy[{1, 1}], bestJoyOf(joy).sum};
    for (int row = 1; row <= joy.board().rows; ++row) {
        for (const Joy value : joy.row(row)) {
            measures.lowest = std::min(measures.lowest, value);
            measures.highest = std::max(measures.highest, value);
        }
    }
    return measures;
}

ExhibitPointer completed(Exhibit exhibit, std::optional<Walk> walk, const Exhibit* earlier = nullptr) {
    exhibit.rules = rulesOf(exhibit.problem);
    exhibit.freeColours = exhibit.rules.freeColours();
    if (walk) {
        exhibit.walk.emplace(exhibit.rules.board, std::move(*walk), exhibit.rules.mayRepeat);
    }
    if (exhibit.rules.hasPlan()) {
        exhibit.coarseFloors = coarsenings(exhibit.rules.plan, exhibit.walk ? &*exhibit.walk : nullptr);
    }
    if (exhibit.rules.seeksJoy() && !exhibit.pending) {
        const bool known =
            earlier != nullptr && !earlier->pending && earlier->rules.joy.sharesAllWith(exhibit.rules.joy);
        exhibit.joy = known ? earlier->joy : measureJoy(exhibit.rules.joy);
        if (exhibit.walk) {
            exhibit.joyTotals = runningJoy(exhibit.rules.joy, exhibit.walk->walk());
        }
    }
    return std::make_shared<const Exhibit>(std::move(exhibit));
}

}  // namespace

Count Exhibit::joyAt(Step step) const {
    assert(!joyTotals.empty());
    return joyTotals[step / stepsBetweenTotals] +
           joyEnteredBetween(rules.joy, walk->walk(), step - (step % stepsBetweenTotals), step);
}

ExhibitPointer exhibitFailure(const Problem& problem, const Error& error) {
    return completed({.problem = problem,
                      .verdict = Verdict::Undecided,
                      .explanation = {.tone = Tone::Warning,
                                      .headline = Message::tr("Not worked out"),
                                      .argument = {error.message()}}},
                     std::nullopt);
}

ExhibitPointer exhibitPending(const Problem& problem) {
    return completed(
        {.problem = problem, .pending = true, .explanation = {.headline = Message::tr("Solving…")}},
        std::nullopt);
}

ExhibitPointer exhibitSolution(const Problem& problem, const SolveOptions& options) {
    Outcome outcome = solve(problem, options);
    Exhibit exhibit{.problem = problem, .verdict = outcome.verdict, .explanation = explain(problem, outcome)};
    if (outcome.verdict == Verdict::Undecided && options.progress != nullptr &&
        options.progress->cancelled()) {
        exhibit.explanation.argument = {
            Message::tr("You stopped the search. There may or may not be a walk.")};
        exhibit.explanation.conclusion.clear();
    }
    return completed(std::move(exhibit), std::move(outcome.walk));
}

ExhibitPointer exhibitAnswer(const Problem& problem, const Judgement& judgement,
                             const SolveOptions& options) {
    Exhibit exhibit{.problem = problem, .source = Source::Answer, .explanation = judgement.explanation};
    std::optional<Walk> walk = judgement.replay;
    if (judgement.tooLongToReplay) {
        exhibit.explanation.conclusion.push_back(notReplayed());
    } else if (!walk) {
        Outcome outcome = solve(problem, options);
        exhibit.verdict = outcome.verdict;
        if (outcome.verdict == Verdict::Solved) {
            walk = std::move(outcome.walk);
            exhibit.explanation.conclusion.push_back(Message::tr("The board shows a walk that works."));
        }
    }
    return completed(std::move(exhibit), std::move(walk));
}

ExhibitPointer exhibitOwnWalk(const Problem& problem, const Walk& walk, const Exhibit* earlier) {
    Exhibit exhibit{
        .problem = problem, .source = Source::OwnWalk, .explanation = assessOwnWalk(rulesOf(problem), walk)};
    const bool replayed = walk.runCount() <= limits::replayedRuns;
    if (!replayed) {
        exhibit.explanation.conclusion.push_back(notReplayed());
    }
    return completed(std::move(exhibit), replayed ? std::optional(walk) : std::nullopt, earlier);
}

std::vector<Tally> talliesAt(const Exhibit& exhibit, Step step) {
    if (!exhibit.walk) {
        return {};
    }
    const auto tally = [](Message text, Count done, Count all, std::optional<Colour> colour = std::nullopt) {
        return Tally{std::move(text).with(done, all),
                     all > 0 ? static_cast<double>(done) / static_cast<double>(all) : 1, colour};
    };
    const Walk& walk = exhibit.walk->walk();
    const Count visited = std::min(Count{step} + 1, walk.visitCount());
    const ColourCounts all = exhibit.freeColours;
    if (exhibit.rules.seeksJoy()) {
        return {tally(Message::tr("Joy: %1 of the best %2"), exhibit.joyAt(step), exhibit.joy.bestTotal)};
    }
    if (exhibit.rules.diagonals) {
        return {tally(Message::tr("%1 of %2 visited"), visited, all.total())};
    }
    const ColourCounts cleaned = alternating(colourOf(walk.start()), visited);
    return {tally(Message::tr("%1 of %2 dark cleaned"), cleaned.dark, all.dark, Colour::Dark),
            tally(Message::tr("%1 of %2 light cleaned"), cleaned.light, all.light, Colour::Light)};
}

Message describeCell(const Exhibit& exhibit, Cell cell) {
    if (!exhibit.rules.isFree(cell)) {
        return Message::tr("%1 · blocked").with(cell);
    }
    Message place =
        !exhibit.rules.seeksJoy()
            ? Message::tr("%1 · %2").with(cell, nameOf(colourOf(cell)))
            : Message::tr("%1 · %2 · joy %3").with(cell, nameOf(colourOf(cell)), exhibit.rules.joy[cell]);
    if (!exhibit.walk) {
        return place;
    }
    if (const std::optional<Step> step = exhibit.walk->stepAt(cell)) {
        return Message::tr("%1 · step %2 (visit %3)").with(place, *step, *step + 1);
    }
    return Message::tr("%1 · not on the walk").with(place);
}

}  // namespace gw
