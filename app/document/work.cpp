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
            .showing = cases.judgements ? Source::Answer : Source::Solver};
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
    auto judgements =
        judgeAll(*cases.problems, output,
                 {.decide = [&](const Problem& problem) { return solve(problem, options).verdict; }});
    if (!judgements) {
        return judgements.error();
    }
    const auto wrong =
        std::ranges::find_if(*judgements, [](const Judgement& one) { return one.grade != Grade::Accepted; });
    const int index = wrong == judgements->end() ? work.caseIndex.value_or(0)
                                                 : static_cast<int>(wrong - judgements->begin());
    cases.judgements = std::make_shared<const std::vector<Judgement>>(std::move(*judgements));
    Work checked = workOnCase(cases, index);
    if (cases.size() == 1) {
        checked.setup = work.setup;
        checked.ownWalk = work.ownWalk;
    }
    return checked;
}

ExhibitPointer exhibitOf(const Work& work, const SolveOptions& options) {
    const Problem problem = problemOf(work.setup);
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
