#include "document/work.h"

#include "solve/solve.h"

namespace gw {

Work workOn(std::vector<Problem> problems) {
    return workOnCase({std::make_shared<const std::vector<Problem>>(std::move(problems)), nullptr}, 0);
}

Work workOnCase(const CaseList& cases, int index) {
    return {.setup = setupOf((*cases.problems)[index]),
            .cases = cases,
            .caseIndex = index,
            .showing = cases.judgements && cases.judgements->find(index) != nullptr ? Source::Answer
                                                                                    : Source::Solver};
}

Walk emptyWalkFor(const Setup& setup) {
    return Walk(setup.walker == Walker::Robot ? setup.start : Cell{1, 1});
}

Work withSetup(Work work, Setup setup) {
    if (setup == work.setup) {
        return work;
    }
    const bool walking = work.showing == Source::OwnWalk;
    work.ownWalk = walking ? std::optional(emptyWalkFor(setup)) : std::nullopt;
    work.showing = walking ? Source::OwnWalk : Source::Solver;
    work.setup = std::move(setup);
    work.caseIndex.reset();
    return work;
}

Result<Work> withAnswer(const Work& work, ByteSource& output, const SolveOptions& options) {
    CaseList cases = work.caseIndex ? work.cases : workOn({problemOf(work.setup)}).cases;
    Judgements judgements;
    const CheckOptions checking{
        .decide = [&](const Problem& problem) { return solve(problem, options).verdict; }};
    if (const auto error = judgeEach(*cases.problems, output, checking,
                                     [&](Judgement one) { judgements.append(std::move(one)); })) {
        return *error;
    }
    const int open = work.caseIndex.value_or(0);
    const int index = judgements.firstWrongFrom(0).value_or(open);
    cases.judgements = std::make_shared<const Judgements>(std::move(judgements));
    Work checked = workOnCase(cases, index);
    if (index == open) {
        checked.setup = work.setup;
        checked.ownWalk = work.ownWalk;
    }
    return checked;
}

ExhibitPointer exhibitOf(const Work& work, const Problem& problem, const SolveOptions& options) {
    switch (work.showing) {
    case Source::Answer:
        return exhibitAnswer(problem, *work.judgement(), options);
    case Source::OwnWalk:
        return exhibitOwnWalk(problem, *work.ownWalk);
    case Source::Solver:
        break;
    }
    return exhibitSolution(problem, options);
}

}  // namespace gw
