#include "document/document_state.h"

#include <algorithm>

namespace gw {
namespace {

bool isAside(const Problem& problem, const DocumentState& state) {
    return problem != state.draft.problem &&
           std::ranges::find(state.cases.shown(), problem) == state.cases.shown().end();
}

bool isAside(const EarlierWalk& earlier, const DocumentState& state) {
    return isAside(earlier.problem, state) || (earlier.isBegun() && state.isHandout());
}

bool hidesChecked(const DocumentState& state) {
    return !state.shows<view::Checked>() && state.hidesAnswers();
}

bool hasDraftOf(const ProblemKind& kind, const DocumentState& state) {
    return &state.draft.kind() == &kind ||
           std::ranges::any_of(state.otherDrafts, [&](const Draft& other) { return &other.kind() == &kind; });
}

}  // namespace

Draft DocumentState::draftFor(const ProblemKind& kind) const {
    for (const Draft& other : otherDrafts) {
        if (&other.kind() == &kind) {
            return other;
        }
    }
    return &kind == &draft.kind() ? draft : firstDraft(kind, draft);
}

std::vector<EarlierWalk> DocumentState::everyWalk() const {
    std::vector<EarlierWalk> walks = earlierWalks;
    if (const Walk* own = ownWalkIn(view); own != nullptr) {
        if (EarlierWalk shown{draft.problem, *own, piecesIn(view)}; shown.isBegun()) {
            walks.push_back(std::move(shown));
        }
    }
    return walks;
}

bool DocumentState::isHandout() const {
    return shows<view::Question>() || (cases.hidesAnswers && ownWalkIn(view) == nullptr);
}

std::vector<EarlierWalk> DocumentState::workAside() const {
    std::vector<EarlierWalk> work;
    for (const Draft& other : otherDrafts) {
        if (other.hasOwnTable()) {
            work.push_back({other.problem});
        }
    }
    work.insert(work.end(), earlierWalks.begin(), earlierWalks.end());
    std::erase_if(work, [this](const EarlierWalk& one) { return !isAside(one, *this); });
    // One walk of a checked output stands for all of it.
    for (int index = 0;
         hidesChecked(*this) && (loneJudgement || cases.judgements) && index < std::max(cases.size(), 1);
         ++index) {
        if (const auto checked = loneJudgement ? judgement() : cases.judgementOf(index);
            checked && checked->replay) {
            work.push_back({loneJudgement ? draft.problem : (*cases.problems)[index], *checked->replay});
            break;
        }
    }
    return work;
}

void DocumentState::forEachBlock(const std::function<void(MemoryBlock)>& visit) const {
    const auto visitTables = [&](const Problem& problem) {
        problem.terrain.forEachBlock(visit);
        problem.joy.forEachBlock(visit);
    };
    visitTables(draft.problem);
    for (const Draft& other : otherDrafts) {
        visitTables(other.problem);
    }
    for (const auto& [problem, walk, pieces] : everyWalk()) {
        visitTables(problem);
        visit(walk.memory());
    }
    visit({cases.problems.get(), cases.size() * sizeof(Problem)});
    if (cases.size() == 1 || cases.isEdited) {
        std::ranges::for_each(*cases.problems, visitTables);
    }
    for (const Judgements* judgements : {cases.judgements.get(), loneJudgement.get()}) {
        visit({judgements, judgements != nullptr ? judgements->bytes() : 0});
    }
}

DocumentState stateOf(Problems problems, const CaseFormat* format) {
    assert(!problems.empty());
    return {.draft = draftOf(problems.front()),
            .cases = {std::make_shared<const Problems>(std::move(problems)), format},
            .caseIndex = 0};
}

DocumentState withoutAside(DocumentState state) {
    state.otherDrafts.clear();
    std::erase_if(state.earlierWalks, [&](const EarlierWalk& earlier) { return isAside(earlier, state); });
    if (hidesChecked(state)) {
        state.loneJudgement.reset();
        state.cases.judgements.reset();
    }
    return state;
}

DocumentState withAsideOf(DocumentState state, const DocumentState& other) {
    for (const Draft& draft : other.otherDrafts) {
        if (!hasDraftOf(draft.kind(), state)) {
            state.otherDrafts.push_back(draft);
        }
    }
    for (const EarlierWalk& earlier : other.earlierWalks) {
        if (isAside(earlier, other) && std::ranges::count(state.everyWalk(), earlier) == 0) {
            state.earlierWalks.push_back(earlier);
        }
    }
    if (hidesChecked(other) && state.draft.problem == other.draft.problem &&
        state.listedOrOpen() == other.listedOrOpen()) {
        state.loneJudgement = state.loneJudgement ? state.loneJudgement : other.loneJudgement;
        state.cases.judgements = state.cases.judgements || !state.cases.isShown() ? state.cases.judgements
                                                                                  : other.cases.judgements;
    }
    (state.sources << other.sources).removeDuplicates();
    return state;
}

Walk emptyWalkFor(const Draft& draft) {
    return Walk(draft.start);
}

}  // namespace gw
