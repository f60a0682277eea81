#pragma once

#include <QStringList>
#include <functional>
#include <optional>
#include <string_view>

#include "document/draft.h"
#include "exhibit/case_list.h"
#include "exhibit/exhibit.h"
#include "problems/robot/robot.h"

namespace gw {

/// An own walk whose case was edited or left. It comes back with its case.
struct EarlierWalk {
    Problem problem;
    Walk walk;

    friend bool operator==(const EarlierWalk&, const EarlierWalk&) = default;
};

/// All that undo brings back. Tables and lists are shared, so a copy costs only what differs.
struct DocumentState {
    Draft draft = draftOf(RobotProblem{{4, 6}, {3, 2}});
    /// One for each other family that has been open, by its key.
    std::map<std::string_view, Draft> otherDrafts;
    std::optional<Walk> ownWalk;
    std::vector<EarlierWalk> earlierWalks;  ///< the latest last
    CaseList cases;
    std::optional<int> caseIndex;                     ///< nothing once the case has been edited
    std::shared_ptr<const Judgements> loneJudgement;  ///< of an answer to a case that is not in the list
    Source showing = Source::Solver;
    bool veiled = false;       ///< the answer is hidden until it is asked for
    bool mending = false;      ///< the board shows the changes that would give a walk
    std::optional<int> slide;  ///< from 0, while the lesson is open
    std::optional<Hint> hint;  ///< until the next own move
    QStringList sources;       ///< the files that its cases and answers were read from

    const Judgement* judgement() const {
        return caseIndex ? cases.judgementOf(*caseIndex) : (loneJudgement ? loneJudgement->find(0) : nullptr);
    }
    /// The list where there is one, else the open case.
    Problems listedOrOpen() const { return cases.isShown() ? *cases.problems : Problems{draft.problem}; }
    /// The work that is not on screen: tables of the other families, and earlier walks on cases that are not
    /// listed.
    std::vector<EarlierWalk> workAside() const;
    /// The earlier walks, and the own walk if it has a move.
    std::vector<EarlierWalk> everyWalk() const;
    void forEachBlock(const std::function<void(MemoryBlock)>& visit) const;
    friend bool operator==(const DocumentState&, const DocumentState&) = default;
};

/// Only what belongs to the document on screen.
DocumentState withoutAside(DocumentState state);
/// With the other drafts, the earlier walks and the sources of `other` too, where it has none such of its
/// own.
DocumentState withAsideOf(DocumentState state, const DocumentState& other);

/// Shows the first case.
DocumentState stateOf(Problems problems);
/// Goes to a case of the state's list, and to its checked answer if it has one.
DocumentState withCase(DocumentState state, int index);
/// The draft that choosing this family brings up.
Draft draftFor(const DocumentState& state, const ProblemKind& family);
/// It replaces the draft of its own family. An own walk is set aside, and a checked answer no longer
/// applies.
DocumentState withDraft(DocumentState state, Draft draft);
/// Puts the robot in the person's hands.
DocumentState walkingIt(DocumentState state);
/// Shows an earlier walk on its own case, which is chosen in the list if it is there.
DocumentState withEarlierWalk(DocumentState state, const EarlierWalk& earlier);
/// Where an own walk begins.
Walk emptyWalkFor(const Draft& draft);

/// Judges `output` against the open list of cases, or against the edited case alone. The result shows
/// the first wrong answer.
Result<DocumentState> withAnswer(DocumentState state, ByteSource& output, const SolveOptions& options);

/// Whatever `state.showing` asks for. Slow for floors and large tables. `problem` is the draft's, or the
/// listed one that the draft came from: the two differ for a floor with nothing blocked.
ExhibitPointer exhibitOf(const DocumentState& state, const Problem& problem, const SolveOptions& options);
inline ExhibitPointer exhibitOf(const DocumentState& state, const SolveOptions& options) {
    return exhibitOf(state, state.draft.problem, options);
}

}  // namespace gw
