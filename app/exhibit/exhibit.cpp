#include "exhibit/exhibit.h"

#include <algorithm>

#include "check/own_walk.h"
#include "check/replay.h"
#include "lesson/deduction_words.h"
#include "lesson/puzzle_play.h"
#include "lesson/slides.h"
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

std::vector<Step> repeatStepsOf(const WalkIndex& index, const Problem& problem) {
    std::vector<Step> steps;
    std::ranges::transform(index.repeats(), std::back_inserter(steps), &Run::lastStep);
    std::ranges::sort(steps);
    if (index.walk().isLoop() && !problem.countsReturn()) {
        steps.pop_back();
    }
    return steps;
}

Measures measuresOf(const Exhibit& exhibit, const Exhibit* earlier) {
    const Problem& problem = exhibit.problem;
    const WalkIndex* const walk = exhibit.walk ? &*exhibit.walk : nullptr;
    Measures measures;
    if (walk != nullptr && problem.mayRepeat()) {
        measures.repeatSteps = repeatStepsOf(*walk, problem);
    }
    if (problem.clues.are(Numbering::Visits)) {
        measures.visits =
            visitsOf(problem, walk != nullptr && exhibit.pieces().ways.empty() ? piecesOf(walk->walk())
                                                                               : exhibit.pieces());
    }
    if (const RobotMap* const map = problem.terrain.map()) {
        measures.swath = walk != nullptr ? std::optional(Swath(*map, walk->walk())) : std::nullopt;
    } else if (!problem.terrain.tiles().empty()) {
        measures.coarseFloors = coarsenings(problem.terrain.tiles(), walk);
    }
    if (problem.seeksJoy() && !exhibit.is<shown::Pending>()) {
        const bool known = earlier != nullptr && !earlier->is<shown::Pending>() &&
                           earlier->problem.joy.sharesAllWith(problem.joy);
        measures.joy = known ? earlier->measures.joy : measureJoy(problem.joy);
        measures.joyTotals = walk != nullptr ? runningJoy(problem.joy, walk->walk()) : std::vector<Count>();
    }
    return measures;
}

/// The words for some content, and the walk that goes on the board with them, if any.
struct Telling {
    Explanation words;
    const Walk* walk = nullptr;
};

Telling tooLongToReplay(Explanation words) {
    words.conclusion.push_back(
        Message::tr("The walk is not replayed: the limit is %1 straight runs.").with(limits::replayedRuns));
    return {std::move(words)};
}

Telling tell(const Problem& /*problem*/, shown::Pending /*pending*/) {
    return {{.headline = Message::tr("Solving…")}};
}

Telling tell(const Problem& /*problem*/, const shown::Failure& failure) {
    return {{.tone = Tone::Warning,
             .headline = Message::tr("Not worked out"),
             .argument = {failure.error.message()}}};
}

Telling tell(const Problem& problem, shown::Question /*question*/) {
    return {{.headline = questionAbout(problem), .argument = {taskOf(problem)}}};
}

Telling tell(const Problem& problem, const shown::Solution& solution) {
    if (solution.wasStopped && solution.answer.verdict() == Verdict::Undecided &&
        solution.answer.changes() == nullptr) {
        return {{.tone = Tone::Warning,
                 .headline = Message::tr("UNDECIDED"),
                 .argument = {Message::tr("You stopped the search. There may or may not be a walk.")}}};
    }
    return {explain(problem, solution.answer), solution.answer.walk()};
}

Explanation assess(const Problem& problem, const shown::OwnWalk& own) {
    if (problem.isPuzzle()) {
        return assessPieces(problem, own.pieces, own.walk);
    }
    Explanation words =
        problem.hasPar() ? assessAgainstPar(problem, own.walk, own.par) : assessOwnWalk(problem, own.walk);
    // It gives the par, or counts the colours.
    if (problem.hasPar() ? own.isVeiled : !own.isColoured) {
        words.conclusion.clear();
    }
    // What is wrong before the first move is the verdict.
    if (own.walk.moveCount() == 0 && words.tone != Tone::Good && !problem.hasPar() && !problem.seeksJoy()) {
        return {.headline = Message::tr("%1 of %2 cells").with(1, problem.terrain.freeColours().total()),
                .argument = {Message::tr("Make your first move. Some boards cannot be done.")}};
    }
    return words;
}

Telling tell(const Problem& problem, const shown::OwnWalk& own) {
    if (own.hint && own.hint->advice) {
        return {explanationOf(problem, *own.hint->advice), &own.walk};
    }
    Explanation words =
        own.hint && own.hint->kept ? explanationOf(*own.hint, own.walk) : assess(problem, own);
    if (own.hint && !own.hint->kept) {
        // The marks of a walk that is stuck stay.
        const Nudge nudge = nudgeFor(problem, *own.hint, own.nudges);
        if (words.tone == Tone::Neutral) {
            words.headline = nudge.title;
            words.argument = {nudge.text};
        } else {
            words.argument = {Message::tr("%1: %2").with(nudge.title, nudge.text)};
        }
        if (nudge.isLast) {
            words.argument.push_back(Message::tr("The lesson has the rest."));
        }
    }
    return own.walk.runCount() > limits::replayedRuns ? tooLongToReplay(std::move(words))
                                                      : Telling{std::move(words), &own.walk};
}

Telling tell(const Problem& /*problem*/, const shown::Checked& checked) {
    const Judgement& judgement = *checked.judgement;
    if (judgement.tooLongToReplay) {
        return tooLongToReplay(judgement.explanation);
    }
    Telling telling{judgement.explanation, judgement.replay ? &*judgement.replay : nullptr};
    if (checked.ours && checked.ours->found() != nullptr) {
        telling.walk = checked.ours->walk();
        telling.words.conclusion.push_back(Message::tr("The board shows a walk that works: Gridwalk's own."));
    }
    return telling;
}

Telling tell(const Problem& /*problem*/, const Slide& slide) {
    return {{.marks = slide.marks, .ways = slide.ways, .badges = slide.badges},
            slide.walk ? &*slide.walk : nullptr};
}

}  // namespace

const Answer* Exhibit::answer() const {
    if (const auto* checked = as<shown::Checked>()) {
        return checked->ours ? &*checked->ours : nullptr;
    }
    return is<shown::Solution>() ? &as<shown::Solution>()->answer : nullptr;
}

bool Exhibit::isSettled() const {
    return is<shown::Solution>() ? !as<shown::Solution>()->isImproving : !is<shown::Pending>();
}

bool Exhibit::isVeiled() const {
    return is<shown::OwnWalk>() ? as<shown::OwnWalk>()->isVeiled : is<shown::Question>();
}

Colouring Exhibit::colouring() const {
    if (const Slide* slide = as<Slide>()) {
        return slide->colouring;
    }
    const auto* const own = as<shown::OwnWalk>();
    const bool isHidden = own != nullptr
                              ? !own->isColoured && !(advice() != nullptr && speaksOfColours(advice()->step))
                              : isVeiled() || (problem.clues && explanation.tone != Tone::Bad);
    return isHidden ? Colouring::Hidden : (explanation.colours ? Colouring::EvenIfBlocked : Colouring::Shown);
}

bool Exhibit::hasPuzzleLook() const {
    return problem.isPuzzle() && (problem.clues || is<shown::OwnWalk>() || colouring() == Colouring::Hidden ||
                                  !pieces().ways.empty());
}

const Pieces& Exhibit::pieces() const {
    static const Pieces none;
    return is<shown::OwnWalk>() ? as<shown::OwnWalk>()->pieces : (is<Slide>() ? as<Slide>()->pieces : none);
}

const Advice* Exhibit::advice() const {
    const auto* const own = as<shown::OwnWalk>();
    return own != nullptr && own->hint ? own->hint->advice.get() : nullptr;
}

bool Exhibit::isOneOfItsWalks() const {
    return is<shown::Solution>() && answer()->found() != nullptr && kindOf(problem).choices.floor &&
           (problem.asksFor<Once>() || problem.asksFor<Restyle>());
}

Count Exhibit::joyAt(Step step) const {
    assert(!measures.joyTotals.empty());
    return measures.joyTotals[step / stepsBetweenTotals] +
           joyEnteredBetween(problem.joy, walk->walk(), step - (step % stepsBetweenTotals), step);
}

ExhibitPointer exhibitOf(const Problem& problem, Content content, const Exhibit* earlier) {
    const auto exhibit = std::make_shared<Exhibit>(Exhibit{problem, std::move(content)});
    auto [words, walk] =
        std::visit([&](const auto& shown) { return tell(problem, shown); }, exhibit->content);
    exhibit->explanation = std::move(words);
    if (walk != nullptr && earlier != nullptr && earlier->walk &&
        earlier->problem.board() == problem.board() && earlier->problem.mayRepeat() == problem.mayRepeat() &&
        earlier->walk->walk() == *walk) {
        exhibit->walk = earlier->walk;
    } else if (walk != nullptr) {
        exhibit->walk.emplace(problem.board(), *walk, problem.mayRepeat());
    }
    exhibit->measures = measuresOf(*exhibit, earlier);
    return exhibit;
}

ExhibitPointer exhibitFor(const Problem& problem, const View& view, const SolveOptions& options) {
    const auto solved = [&](const Problem& asked) {
        Answer answer = solve(asked, options);
        return exhibitOf(asked,
                         shown::Solution{std::move(answer), false,
                                         options.progress != nullptr && options.progress->cancelled()});
    };
    return std::visit(
        Each{[&](view::Question question) { return exhibitOf(problem, question); },
             [&](view::Solution) { return solved(problem); },
             [&](view::Repairs) { return solved(problem.with(Repair())); },
             [&](const view::OwnWalk& own) {
                 return exhibitOf(
                     problem,
                     shown::OwnWalk{own, problem.hasPar() ? solve(problem, options).merit() : std::nullopt});
             },
             [&](const view::Checked& checked) {
                 const bool hasWalk = checked.judgement->replay || checked.judgement->tooLongToReplay;
                 return exhibitOf(problem,
                                  shown::Checked{checked, hasWalk || !checked.mayShowOurs
                                                              ? std::nullopt
                                                              : std::optional(solve(problem, options))});
             },
             [&](const view::Lesson&) { return exhibitFor(problem, withoutLesson(view), options); }},
        view);
}

}  // namespace gw
