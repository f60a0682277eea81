#include "document/document_state.h"

#include <algorithm>
#include <cassert>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "document/judging.h"

namespace gw {

namespace {

bool isAside(const EarlierWalk& earlier, const CaseList& cases) {
    return !cases.isShown() || std::ranges::find(*cases.problems, earlier.problem) == cases.problems->end();
}

}  // namespace

std::vector<EarlierWalk> DocumentState::workAside() const {
    std::vector<EarlierWalk> work;
    for (const auto& [key, other] : otherDrafts) {
        if (other.hasOwnTable() && isAside({other.problem}, cases)) {
            work.push_back({other.problem});
        }
    }
    std::ranges::copy_if(earlierWalks, std::back_inserter(work),
                         [this](const EarlierWalk& earlier) { return isAside(earlier, cases); });
    return work;
}

DocumentState withoutAside(DocumentState state) {
    state.otherDrafts.clear();
    std::erase_if(state.earlierWalks,
                  [&](const EarlierWalk& earlier) { return isAside(earlier, state.cases); });
    return state;
}

DocumentState withAsideOf(DocumentState state, const DocumentState& other) {
    state.otherDrafts.insert(other.otherDrafts.begin(), other.otherDrafts.end());
    state.otherDrafts.erase(state.draft.family().key);
    for (const EarlierWalk& earlier : other.earlierWalks) {
        if (std::ranges::count(state.everyWalk(), earlier) == 0) {
            state.earlierWalks.push_back(earlier);
        }
    }
    (state.sources << other.sources).removeDuplicates();
    return state;
}

std::vector<EarlierWalk> DocumentState::everyWalk() const {
    std::vector<EarlierWalk> walks = earlierWalks;
    if (ownWalk && ownWalk->moveCount() > 0) {
        walks.push_back({draft.problem, *ownWalk});
    }
    return walks;
}

void DocumentState::forEachBlock(const std::function<void(MemoryBlock)>& visit) const {
    const auto visitTables = [&](const Problem& problem) {
        problem.plan.forEachBlock(visit);
        problem.joy.forEachBlock(visit);
    };
    visitTables(draft.problem);
    for (const auto& [key, other] : otherDrafts) {
        visitTables(other.problem);
    }
    for (const auto& [problem, walk] : earlierWalks) {
        visitTables(problem);
        visit(walk.memory());
    }
    visit(ownWalk.value_or(Walk()).memory());
    visit({cases.problems.get(), cases.size() * sizeof(Problem)});
    if (cases.size() == 1 || cases.isEdited) {
        std::ranges::for_each(*cases.problems, visitTables);
    }
    for (const Judgements* judgements : {cases.judgements.get(), loneJudgement.get()}) {
        visit({judgements, judgements != nullptr ? judgements->bytes() : 0});
    }
}

DocumentState stateOf(Problems problems) {
    assert(!problems.empty());
    return {.draft = draftOf(problems.front()),
            .cases = {std::make_shared<const Problems>(std::move(problems))},
            .caseIndex = 0};
}

DocumentState withCase(DocumentState state, int index) {
    assert(index >= 0 && index < state.cases.size());
    if (state.caseIndex != index) {
        const Draft listed = draftOf((*state.cases.problems)[index]);
        state = withDraft(std::move(state), listed);
    }
    state.caseIndex = index;
    state.mending = state.mending && state.judgement() == nullptr;
    state.showing = state.judgement() != nullptr
                        ? Source::Answer
                        : (state.showing == Source::OwnWalk ? Source::OwnWalk : Source::Solver);
    return state;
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
    state.earlierWalks = state.everyWalk();
    const bool walking = state.showing == Source::OwnWalk;
    state.ownWalk = walking ? std::optional(emptyWalkFor(draft)) : std::nullopt;
    if (const auto earlier = std::ranges::find(state.earlierWalks, draft.problem, &EarlierWalk::problem);
        earlier != state.earlierWalks.end()) {
        state.ownWalk = earlier->walk;
        state.earlierWalks.erase(earlier);
    }
    state.showing = walking ? Source::OwnWalk : Source::Solver;
    state.loneJudgement.reset();
    state.mending = false;
    state.slide.reset();
    state.hint.reset();
    // The list keeps the table of a case that is in it.
    if (!state.caseIndex || !state.cases.isEdited) {
        state.otherDrafts[state.draft.family().key] = state.draft;
    }
    state.otherDrafts.erase(draft.family().key);
    state.draft = std::move(draft);
    state.caseIndex.reset();
    return state;
}

DocumentState walkingIt(DocumentState state) {
    state.mending = false;
    state.showing = Source::OwnWalk;
    state.ownWalk = state.ownWalk.value_or(emptyWalkFor(state.draft));
    state.slide.reset();
    return state;
}

DocumentState withEarlierWalk(DocumentState state, const EarlierWalk& earlier) {
    const Problems none;
    const Problems& listed = state.cases.isShown() ? *state.cases.problems : none;
    const auto place = std::ranges::find(listed, earlier.problem);
    state = place != listed.end() ? withCase(state, static_cast<int>(place - listed.begin()))
                                  : withDraft(state, draftOf(earlier.problem));
    state.earlierWalks = state.everyWalk();
    std::erase(state.earlierWalks, earlier);
    state.ownWalk = earlier.walk;
    state.hint.reset();
    return walkingIt(std::move(state));
}

Result<DocumentState> withAnswer(DocumentState state, ByteSource& output, const SolveOptions& options) {
    const std::span<const Problem> problems = state.caseIndex
                                                  ? std::span(*state.cases.problems)
                                                  : std::span<const Problem>(&state.draft.problem, 1);
    const Result<JudgementsPointer> judged = judgementsOf(problems, output, options);
    if (!judged) {
        return judged.error();
    }
    const JudgementsPointer& judgements = *judged;
    state.veiled = false;
    state.mending = false;
    state.slide.reset();
    if (!state.caseIndex) {
        state.loneJudgement = judgements;
        state.showing = Source::Answer;
        return state;
    }
    state.cases.judgements = judgements;
    const int index = judgements->firstWrongFrom(0).value_or(*state.caseIndex);
    return withCase(std::move(state), index);
}

ExhibitPointer exhibitOf(const DocumentState& state, const Problem& problem, const SolveOptions& options) {
    switch (state.showing) {
    case Source::Answer:
        return exhibitAnswer(problem, *state.judgement(), options);
    case Source::OwnWalk:
        return exhibitOwnWalk(problem, *state.ownWalk,
                              {.veiled = state.veiled,
                               .hint = state.hint,
                               .par = hasGoal(problem) ? solve(problem, options).merit : std::nullopt});
    case Source::Solver:
        break;
    }
    if (state.veiled) {
        return exhibitQuestion(problem);
    }
    return (state.mending ? exhibitRepair : exhibitSolution)(problem, options);
}

}  // namespace gw
