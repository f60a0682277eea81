#pragma once

#include <QStringList>
#include <functional>
#include <optional>
#include <vector>

#include "document/draft.h"
#include "exhibit/case_list.h"
#include "exhibit/view.h"

namespace gw {

/// A walk that the user made. It comes back with its case.
struct EarlierWalk {
    Problem problem;
    Walk walk;
    Pieces pieces;

    bool isBegun() const { return walk.moveCount() > 0 || !pieces.ways.empty(); }

    friend bool operator==(const EarlierWalk&, const EarlierWalk&) = default;
};

/// All that undo brings back. Tables and lists are shared, so a copy costs only what differs. A document's
/// own is changed by reduce() alone.
struct DocumentState {
    Draft draft = draftOf({Terrain(Board{4, 6}), {Cell{3, 2}}});
    View view;
    std::vector<Draft> otherDrafts;         ///< one for each other problem that has been open
    std::vector<EarlierWalk> earlierWalks;  ///< all but the one in the view, the latest last
    CaseList cases;
    std::optional<int> caseIndex;     ///< nothing once the case has been edited
    JudgementsPointer loneJudgement;  ///< of an answer to the open case alone
    QStringList sources;              ///< the files that its cases and answers were read from

    template <typename OneView>
    bool shows() const {
        return std::holds_alternative<OneView>(view);
    }

    /// Of the open case. Null where there is none.
    std::shared_ptr<const Judgement> judgement() const {
        return caseIndex && !loneJudgement ? cases.judgementOf(*caseIndex) : judgementOf(loneJudgement, 0);
    }
    /// The cases that an output is checked against: the open list, or the edited case alone.
    std::span<const Problem> answered() const {
        return caseIndex ? std::span(*cases.problems) : std::span(&draft.problem, 1);
    }
    /// That they are answered in. Null where each has its own.
    const CaseFormat* format() const { return caseIndex ? cases.format : nullptr; }
    /// The list where there is one, else the open case.
    Problems listedOrOpen() const { return cases.isShown() ? *cases.problems : Problems{draft.problem}; }
    /// The draft that choosing this problem brings up.
    Draft draftFor(const ProblemKind& kind) const;

    /// The earlier walks, and the one in the view if it has a move.
    std::vector<EarlierWalk> everyWalk() const;
    /// The open case's, or those of the list.
    bool hidesAnswers() const { return cases.hidesAnswers || hidesAnswer(view); }

    /// It poses questions, and the user is not walking, so their walks would give it away. So would a checked
    /// answer that is not on screen.
    bool isHandout() const;
    /// The work that is not on screen: tables of the other problems, walks on cases that are neither open nor
    /// listed, and all that would give a handout away.
    std::vector<EarlierWalk> workAside() const;
    void forEachBlock(const std::function<void(MemoryBlock)>& visit) const;

    friend bool operator==(const DocumentState&, const DocumentState&) = default;
};

/// Shows the first case.
DocumentState stateOf(Problems problems, const CaseFormat* format = nullptr);

/// Only what belongs to the document on screen.
DocumentState withoutAside(DocumentState state);
/// With what `other` has set aside, and its sources too, where it has none such of its
/// own.
DocumentState withAsideOf(DocumentState state, const DocumentState& other);

/// Where an own walk begins.
Walk emptyWalkFor(const Draft& draft);

}  // namespace gw
