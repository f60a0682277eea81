#include "exhibit/card.h"

#include "exhibit/working_cells.h"

namespace gw {
namespace {

void addIf(bool applies, WayOn way, Card& card) {
    if (applies) {
        card.others.push_back(way);
    }
}

/// On a floor, the nearest start that works would take a search for each cell.
bool anotherStartMayHelp(const Problem& problem) {
    const ColourCounts colours = problem.terrain.freeColours();
    const auto [start, end, loop] = problem.ends;
    const bool endFits = !end || 2 * colours.of(colourOf(*end)) >= colours.total();
    return !problem.terrain.isPlain() && !problem.clues && start && !loop && endFits &&
           std::abs(colours.light - colours.dark) <= 1;
}

/// For a case with no walk over every cell once, or none that was found.
Card withoutWalk(const Exhibit& exhibit, bool isProven) {
    const Problem& problem = exhibit.problem;
    const auto mayTurnTo = [&](const Task& task) {
        return kindOf(problem).choices.floor && !refusalOf(problem.with(task));
    };
    Card card{isProven ? std::optional(WayOn::ShowWhy) : std::nullopt};
    addIf(exhibit.explanation.offer.has_value(), WayOn::TakeOffer, card);
    const std::span<const Reason> reasons = exhibit.answer()->reasons();
    addIf(
        !reasons.empty() && reasons.front().kind != ReasonKind::Disconnected && anotherStartMayHelp(problem),
        WayOn::AnyStart, card);
    addIf(mayTurnTo(Cover()), WayOn::Cover, card);
    // A best try is the longest walk already.
    addIf(!exhibit.walk && mayTurnTo(Longest()), WayOn::Longest, card);
    addIf(isProven && mayTurnTo(Repair()), WayOn::Repair, card);
    addIf(!isProven, WayOn::KeepTrying, card);
    return card;
}

Card withWalk(const Exhibit& exhibit, const Found& found, const Census* census) {
    const Problem& problem = exhibit.problem;
    const bool isUsual = problem.asksFor<Once>();
    // The links of a large floor are too many to follow.
    Card card{isUsual && (found.stages || problem.isBare() || problem.isPuzzle())
                  ? std::optional(WayOn::ShowHow)
                  : std::nullopt};
    const bool mayHaveOthers = exhibit.isOneOfItsWalks() && !problem.clues &&
                               problem.board().cellCount() <= mostCellsToRestyle &&
                               !(census != nullptr && census->isExact && census->count == "1");
    addIf(mayHaveOthers, WayOn::Another, card);
    addIf(mayHaveOthers && problem.task != Task(Restyle{WalkStyle::Straight}), WayOn::Straighten, card);
    addIf(isUsual && census != nullptr && !census->differences.empty() && !problem.isBare(),
          WayOn::CompareWalks, card);
    addIf(!isUsual, WayOn::UsualWalk, card);
    return card;
}

Card forBest(const Problem& problem, const shown::Solution& solution) {
    const Answer& answer = solution.answer;
    const bool mayBeBetter = answer.merit() ? !answer.merit()->isProvenBest() : answer.proof() == nullptr;
    Card card{answer.proof() != nullptr ? std::optional(WayOn::ShowWhy) : std::nullopt};
    addIf(solution.isImproving, WayOn::Stop, card);
    addIf(!solution.isImproving && mayBeBetter && effortOf(problem.task) < mostEffort, WayOn::KeepTrying,
          card);
    if (problem.terrain.map() != nullptr) {
        card.main = answer.found() != nullptr ? std::optional(WayOn::Waypoints) : std::nullopt;
        return card;
    }
    card.others.push_back(WayOn::Once);
    addIf(problem.mayRepeat() && answer.found() != nullptr &&
              turnCostOf(problem.task) < Cover::straightTurnCost,
          WayOn::Straighten, card);
    return card;
}

Card forSolution(const Exhibit& exhibit, const shown::Solution& solution, const Census* census) {
    const Answer& answer = solution.answer;
    if (exhibit.problem.asksFor<Repair>()) {
        Card card{exhibit.explanation.offer ? std::optional(WayOn::TakeOffer) : std::nullopt};
        addIf(answer.verdict() == Verdict::Undecided, WayOn::KeepTrying, card);
        card.others.push_back(WayOn::LeaveFloor);
        return card;
    }
    if (exhibit.problem.hasPar()) {
        return forBest(exhibit.problem, solution);
    }
    Card card = answer.found() != nullptr ? withWalk(exhibit, *answer.found(), census)
                                          : withoutWalk(exhibit, answer.proof() != nullptr);
    card.others.push_back(WayOn::TryIt);
    addIf(hasCellsToTry(exhibit.problem), WayOn::MarkCells, card);
    addIf(answer.found() != nullptr, WayOn::CopyMoves, card);
    return card;
}

Card forOwnWalk(const Exhibit& exhibit) {
    if (exhibit.problem.isPuzzle()) {
        const WayOn hint = exhibit.advice() != nullptr ? WayOn::FollowHint : WayOn::Hint;
        return {exhibit.explanation.tone == Tone::Good ? WayOn::NextPuzzle : hint,
                {WayOn::TryAgain, WayOn::ShowHow}};
    }
    // Neither changes its place as the walk goes on, so a second click never lands on the other.
    Card card{exhibit.explanation.tone == Tone::Good ? WayOn::NewPuzzle : WayOn::Hint, {WayOn::TryAgain}};
    card.others.push_back(exhibit.isLost() && !exhibit.problem.hasPar() ? WayOn::WhyLost : WayOn::ShowLesson);

    return card;
}

}  // namespace

Card cardFor(const Exhibit& exhibit, const Census* census) {
    // Whatever else a goal's view shows, there is a way back from it.
    const auto orBack = [&](Card card) {
        addIf(exhibit.problem.hasPar() && exhibit.problem.terrain.map() == nullptr, WayOn::Once, card);
        return card;
    };
    return std::visit(
        Each{[&](shown::Pending) { return orBack({.others = {WayOn::Stop}}); },
             [&](const shown::Failure&) { return orBack({.others = {WayOn::KeepTrying}}); },
             [&](shown::Question) {
                 return exhibit.problem.isPuzzle() ? Card{WayOn::TryIt, {WayOn::Reveal}}
                                                   : orBack({WayOn::Reveal, {WayOn::TryIt}});
             },
             [&](const shown::Solution& solution) { return forSolution(exhibit, solution, census); },
             [&](const shown::OwnWalk&) { return forOwnWalk(exhibit); }, [](const auto&) { return Card(); }},
        exhibit.content);
}

}  // namespace gw
