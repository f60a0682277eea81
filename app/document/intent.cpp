#include "document/intent.h"

#include <algorithm>

#include "lesson/puzzle_play.h"

namespace gw {
namespace {

using State = DocumentState;

/// The walk in the view, if any, joins the earlier ones.
void leaveView(State& state, View next) {
    state.earlierWalks = state.everyWalk();
    state.view = std::move(next);
}

/// The open case's earlier walk, or else a new one, comes into the view.
void takeUpWalk(State& state, bool isVeiled) {
    const Walk* const shown = ownWalkIn(state.view);
    view::OwnWalk own{.walk = shown != nullptr ? *shown : emptyWalkFor(state.draft),
                      .isVeiled = isVeiled,
                      .pieces = piecesIn(state.view)};
    const auto earlier = std::ranges::find(state.earlierWalks, state.draft.problem, &EarlierWalk::problem);
    if (earlier != state.earlierWalks.end() && own.walk.moveCount() == 0 && own.pieces.ways.empty()) {
        own.walk = earlier->walk;
        own.pieces = earlier->pieces;
        state.earlierWalks.erase(earlier);
    }
    state.view = std::move(own);
}

void replaceDraft(State& state, const Draft& draft) {
    if (draft == state.draft) {
        return;
    }
    leaveView(state, carriedOver(state.view, emptyWalkFor(draft)));
    // The list keeps the table of a case that is in it.
    if (!state.caseIndex || !state.cases.isEdited) {
        state.otherDrafts.push_back(state.draft);
    }
    std::erase_if(state.otherDrafts, [&](const Draft& other) { return &other.kind() == &draft.kind(); });
    state.draft = draft;
    state.caseIndex.reset();
    state.loneJudgement.reset();
    if (state.shows<view::OwnWalk>()) {
        takeUpWalk(state, hidesAnswer(state.view));
    }
}

void setVeiled(State& state, bool isVeiled) {
    if (isVeiled == hidesAnswer(state.view)) {
        return;
    }
    state.view = withoutLesson(state.view);
    if (auto* own = std::get_if<view::OwnWalk>(&state.view)) {
        own->isVeiled = isVeiled;
    } else {
        state.view = isVeiled ? View(view::Question()) : view::Solution();
    }
}

void change(State& state, const intent::Edit& edit) {
    replaceDraft(state, edit.draft);
}

void change(State& state, const intent::Visit& visit) {
    replaceDraft(state, draftOf(visit.problem));
    setVeiled(state, visit.isPuzzle);
    if (visit.isPuzzle && visit.problem.isPuzzle()) {
        takeUpWalk(state, true);
    }
}

void change(State& state, intent::ShowOurs /*show*/) {
    leaveView(state, hidesAnswer(state.view) ? View(view::Question()) : view::Solution());
}

void change(State& state, intent::ShowChecked /*show*/) {
    assert(state.judgement());
    leaveView(state, view::Checked{state.judgement(), !state.cases.hidesAnswers});
}

void change(State& state, intent::ShowOwnWalk /*show*/) {
    if (!state.shows<view::OwnWalk>()) {
        takeUpWalk(state, hidesAnswer(state.view));
    }
}

void change(State& state, intent::Hide /*hide*/) {
    setVeiled(state, true);
}

void change(State& state, intent::Reveal /*reveal*/) {
    setVeiled(state, false);
}

void change(State& state, intent::ShowSlide show) {
    const Walk* const own = ownWalkIn(state.view);
    state.view =
        view::Lesson{show.slide, own != nullptr ? std::optional(*own) : std::nullopt, piecesIn(state.view)};
}

void change(State& state, intent::CloseLesson /*close*/) {
    state.view = withoutLesson(state.view);
}

void change(State& state, intent::ShowRepairs /*show*/) {
    leaveView(state, view::Solution());
    replaceDraft(state, withTask(state.draft, Once()));
    state.view = view::Repairs();
}

void change(State& state, const intent::Ask& ask) {
    change(state, intent::ShowOurs());
    replaceDraft(state, withTask(state.draft, ask.task));
}

void change(State& state, const intent::Open& open) {
    const bool goesOnWalking = ownWalkIn(state.view) != nullptr && !open.saysWhatToShow;
    state = open.state;
    if (goesOnWalking && (state.shows<view::Solution>() || state.shows<view::Question>())) {
        change(state, intent::ShowOwnWalk());
    }
}

void change(State& state, intent::GoToCase go) {
    assert(go.index >= 0 && go.index < state.cases.size());
    const Problem& listed = (*state.cases.problems)[go.index];
    const bool isAnother = listed != state.draft.problem;
    if (state.caseIndex != go.index) {
        replaceDraft(state, draftOf(listed));
    }
    state.caseIndex = go.index;
    if (state.cases.judgementOf(go.index)) {
        state.loneJudgement.reset();
    }
    if (state.judgement()) {
        change(state, intent::ShowChecked());
    } else if (state.shows<view::Checked>()) {
        change(state, intent::ShowOurs());
    } else if (isAnother && state.cases.hidesAnswers) {
        setVeiled(state, true);
    }
}

void change(State& state, const intent::Check& check) {
    (state.sources << check.sources).removeDuplicates();
    leaveView(state, view::Solution());
    if (state.caseIndex) {
        state.cases.judgements = check.judgements;
        state.loneJudgement.reset();
        change(state, intent::GoToCase{check.judgements->firstWrongFrom(0).value_or(*state.caseIndex)});
    } else {
        state.loneJudgement = check.judgements;
        change(state, intent::ShowChecked());
    }
}

void change(State& state, intent::ForgetCheck /*forget*/) {
    state.cases.judgements.reset();
    state.loneJudgement.reset();
    if (state.shows<view::Checked>()) {
        state.view = view::Solution();
    }
}

void change(State& state, const intent::Draw& draw) {
    change(state, intent::ShowOwnWalk());
    if (auto& own = std::get<view::OwnWalk>(state.view); own.pieces != draw.pieces) {
        own.pieces = draw.pieces;
        // Not the draft's own start, which a saved file does not keep while the problem has none.
        own.walk = walkOf(state.draft.problem, draw.pieces, draftOf(state.draft.problem).start);
        own.hint.reset();
    }
}

void change(State& state, const intent::Move& move) {
    if (state.draft.problem.isPuzzle()) {
        return change(state, intent::Draw{piecesOf(move.walk)});
    }
    change(state, intent::ShowOwnWalk());
    if (auto& own = std::get<view::OwnWalk>(state.view); own.walk != move.walk) {
        own.walk = move.walk;
        own.hint.reset();
    }
}

void change(State& state, const intent::TakeHint& take) {
    change(state, intent::ShowOwnWalk());
    auto& own = std::get<view::OwnWalk>(state.view);
    own.hint = take.hint;
    if (take.hint.kept) {
        own.walk = *take.hint.kept;
    } else if (!take.hint.advice) {
        own.isColoured = nudgeFor(state.draft.problem, take.hint, ++own.nudges).needsColours;
    }
}

void change(State& state, const intent::Resume& resume) {
    const std::span<const Problem> listed = state.cases.shown();
    if (const auto place = std::ranges::find(listed, resume.earlier.problem); place != listed.end()) {
        change(state, intent::GoToCase{static_cast<int>(place - listed.begin())});
    } else {
        replaceDraft(state, draftOf(resume.earlier.problem));
    }
    leaveView(state, view::OwnWalk{.walk = resume.earlier.walk,
                                   .isVeiled = hidesAnswer(state.view),
                                   .pieces = resume.earlier.pieces});
    std::erase(state.earlierWalks, resume.earlier);
}

void change(State& state, intent::ForgetWalks /*forget*/) {
    std::erase_if(state.earlierWalks,
                  [&](const EarlierWalk& earlier) { return earlier.problem != state.draft.problem; });
}

/// `edit` changes a copy of the list, and gives the case to open, if any.
template <typename Edit>
void editList(State& state, const Edit& edit) {
    Problems list(state.cases.shown().begin(), state.cases.shown().end());
    const std::optional<int> open = edit(list);
    if (state.caseIndex && state.cases.size() == 1 && state.cases.judgements) {
        state.loneJudgement = state.cases.judgements;
    }
    assert(list.size() <= CaseList::mostToEdit);
    state.cases = list.empty() ? CaseList()
                               : CaseList{.problems = std::make_shared<const Problems>(std::move(list)),
                                          .isEdited = true,
                                          .hidesAnswers = state.cases.hidesAnswers};
    state.caseIndex.reset();
    if (state.shows<view::Checked>() && !state.loneJudgement) {
        state.view = view::Solution();
    }
    if (open) {
        change(state, intent::GoToCase{*open});
    }
}

void change(State& state, const intent::AddCases& add) {
    const bool wasHidden = hidesAnswer(state.view);
    editList(state, [&](Problems& list) {
        list.insert(list.end(), add.problems.begin(), add.problems.end());
        return static_cast<int>(list.size() - add.problems.size());
    });
    if (add.arePuzzles || wasHidden) {
        state.cases.hidesAnswers = true;
        setVeiled(state, true);
    }
}

void change(State& state, const intent::PutCase& put) {
    editList(state, [&](Problems& list) {
        list.resize(std::max<std::size_t>(list.size(), put.index + 1));
        list[put.index] = put.problem;
        return state.draft.problem == put.problem ? put.index : state.caseIndex;
    });
}

void change(State& state, intent::RemoveCase /*remove*/) {
    editList(state, [&](Problems& list) {
        list.erase(list.begin() + *state.caseIndex);
        return list.empty() ? std::nullopt
                            : std::optional(std::min(*state.caseIndex, static_cast<int>(list.size()) - 1));
    });
}

void change(State& state, intent::MoveCase move) {
    editList(state, [&](Problems& list) {
        std::swap(list[*state.caseIndex], list.at(*state.caseIndex + move.places));
        return *state.caseIndex + move.places;
    });
}

void change(State& state, intent::ClearList /*clear*/) {
    editList(state, [](Problems& list) {
        list.clear();
        return std::nullopt;
    });
}

}  // namespace

DocumentState reduce(DocumentState state, const Intent& intent) {
    std::visit([&](const auto& one) { change(state, one); }, intent);
    return state;
}

Manner mannerOf(const Intent& intent) {
    using namespace intent;
    const auto listEdit = [] { return Manner{Message::tr("edit the list"), true}; };
    return std::visit(
        Each{[](const Edit& edit) { return Manner{edit.label}; },
             [](const Visit& visit) { return Manner{visit.label, true}; },
             [](const Ask& ask) { return Manner{ask.label, true}; },
             [](const Open&) { return Manner{Message::tr("open"), true}; },
             [](GoToCase) { return Manner{Message::tr("go to a case"), true}; },
             [](const Check&) { return Manner{Message::tr("check"), true}; },
             [](ForgetCheck) { return Manner{Message::tr("check")}; },
             [](Hide) { return Manner{.plays = true}; }, [](Reveal) { return Manner{.plays = true}; },
             [](ShowRepairs) { return Manner{Message::tr("look for changes")}; },
             [](const Move&) { return Manner{Message::tr("own move")}; },
             [](const Draw&) { return Manner{Message::tr("own move")}; },
             // Advice changes nothing that is drawn.
             [](const TakeHint& take) { return take.hint.advice ? Manner() : Manner{Message::tr("hint")}; },
             [](const Resume&) { return Manner{Message::tr("go back to a walk"), true}; },
             [](ForgetWalks) { return Manner{Message::tr("forget the earlier walks")}; },
             [&](const AddCases&) { return listEdit(); }, [&](const PutCase&) { return listEdit(); },
             [&](RemoveCase) { return listEdit(); }, [&](MoveCase) { return listEdit(); },
             [&](ClearList) { return listEdit(); }, [](const auto&) { return Manner(); }},
        intent);
}

}  // namespace gw
