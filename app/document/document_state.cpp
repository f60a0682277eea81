#include "document/document_state.h"

#include <cassert>
#include <memory>

namespace gw {

Problems DocumentState::setAside() const {
    Problems problems;
    for (const auto& [key, other] : otherDrafts) {
        if (other.hasOwnTable()) {
            problems.push_back(other.problem);
        }
    }
    return problems;
}

DocumentState stateOf(Problems problems) {
    return stateOfCase({std::make_shared<const Problems>(std::move(problems)), nullptr}, 0);
}

DocumentState stateOfCase(const CaseList& cases, int index) {
    assert(index >= 0 && index < cases.size());
    return {.draft = draftOf((*cases.problems)[index]),
            .cases = cases,
            .caseIndex = index,
            .showing = cases.judgementOf(index) != nullptr ? Source::Answer : Source::Solver};
}

Walk emptyWalkFor(const Draft& draft) {
    return Walk(rulesOf(draft.problem).start.value_or(draft.start));
}

Draft draftFor(const DocumentState& state, const ProblemKind& family) {
    if (const auto other = state.otherDrafts.find(family.key); other != state.otherDrafts.end()) {
        return other->second;
    }
    return &family == &state.draft.family() ? state.draft : firstDraft(family, state.draft);
}

DocumentState withDraft(DocumentState state, Draft draft) {
    if (draft == state.draft) {
        return state;
    }
    const bool walking = state.showing == Source::OwnWalk;
    state.ownWalk = walking ? std::optional(emptyWalkFor(draft)) : std::nullopt;
    state.showing = walking ? Source::OwnWalk : Source::Solver;
    state.otherDrafts[state.draft.family().key] = state.draft;
    state.otherDrafts.erase(draft.family().key);
    state.draft = std::move(draft);
    state.caseIndex.reset();
    return state;
}

Result<DocumentState> withAnswer(const DocumentState& state, ByteSource& output,
                                 const SolveOptions& options) {
    CaseList cases = state.caseIndex ? state.cases : stateOf({state.draft.problem}).cases;
    Judgements judgements;
    if (const auto error = judgeEach(examOn(*cases.problems, options), output, {},
                                     [&](Judgement one) { judgements.append(std::move(one)); })) {
        return *error;
    }
    const int open = state.caseIndex.value_or(0);
    const int index = judgements.firstWrongFrom(0).value_or(open);
    cases.judgements = std::make_shared<const Judgements>(std::move(judgements));
    DocumentState checked = stateOfCase(cases, index);
    if (index == open) {
        checked.draft = state.draft;
        checked.otherDrafts = state.otherDrafts;
        checked.ownWalk = state.ownWalk;
    }
    return checked;
}

ExhibitPointer exhibitOf(const DocumentState& state, const Problem& problem, const SolveOptions& options) {
    switch (state.showing) {
    case Source::Answer:
        return exhibitAnswer(problem, *state.judgement(), options);
    case Source::OwnWalk:
        return exhibitOwnWalk(problem, *state.ownWalk);
    case Source::Solver:
        break;
    }
    return exhibitSolution(problem, options);
}

}  // namespace gw
