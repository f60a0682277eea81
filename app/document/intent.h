#pragma once

#include <variant>

#include "document/document_state.h"

namespace gw {

/// All that can be done to a document.
namespace intent {

/// It replaces the draft of its own problem. An own walk is set aside, and a checked answer no longer
/// applies.
struct Edit {
    Message label;
    Draft draft;
};
/// Goes to a case beside the list, so that it can be added.
struct Visit {
    Message label;
    Problem problem;
    bool isPuzzle = false;
};
/// Leaves the walk, the lesson or the repairs for the answer to this task.
struct Ask {
    Message label;
    Task task;
};
/// Another document altogether.
struct Open {
    DocumentState state;
    bool saysWhatToShow = false;  ///< else whoever is walking goes on to walk it
};
/// To a case of the list, and to its checked answer if it has one. A list of puzzles keeps its secrets.
struct GoToCase {
    int index = 0;
};
/// `judgements` are of the cases that the state has answered(). It shows the first wrong answer.
struct Check {
    JudgementsPointer judgements;
    QStringList sources;
};

/// Drops every checked answer.
struct ForgetCheck {};

// These only change the view, and leave nothing to undo.

/// Or the question, where the answer is hidden.
struct ShowOurs {};
/// The open case must have a judgement.
struct ShowChecked {};
/// Puts the robot in the person's hands.
struct ShowOwnWalk {};
struct Hide {};
struct Reveal {};
/// It reveals the answer too. On an own walk that is lost, the lesson says where.
struct ShowSlide {
    int slide = 0;
};
struct CloseLesson {};

/// The board must not be too large for them.
struct ShowRepairs {};

struct Move {
    Walk walk;
};
/// On a puzzle.
struct Draw {
    Pieces pieces;
};
/// Cuts the own walk back to what the hint keeps.
struct TakeHint {
    Hint hint;
};
/// Shows an earlier walk on its own case, which is chosen in the list if it is there.
struct Resume {
    EarlierWalk earlier;
};
/// Those on other cases than the open one.
struct ForgetWalks {};

// Each edit of the list drops an output that was checked against several cases. It must have at most
// CaseList::mostToEdit cases, before and after.

/// Goes to the first of them. Once puzzles or a hidden case have been added, each case of the list opens
/// hidden.
struct AddCases {
    Problems problems;
    bool arePuzzles = false;
};
/// Puts it in the place of that case or, with the list's size, at the end. The board stays on its case.
struct PutCase {
    int index = 0;
    Problem problem;
};
/// The open case must be in the list. The next takes its place on the board, if there is one.
struct RemoveCase {};
struct MoveCase {
    int places = 0;
};
struct ClearList {};

}  // namespace intent

using Intent =
    std::variant<intent::Edit, intent::Visit, intent::Ask, intent::Open, intent::GoToCase, intent::Check,
                 intent::ForgetCheck, intent::ShowOurs, intent::ShowChecked, intent::ShowOwnWalk,
                 intent::Hide, intent::Reveal, intent::ShowSlide, intent::CloseLesson, intent::ShowRepairs,
                 intent::Move, intent::Draw, intent::TakeHint, intent::Resume, intent::ForgetWalks,
                 intent::AddCases, intent::PutCase, intent::RemoveCase, intent::MoveCase, intent::ClearList>;

/// The only writer of a document's state.
DocumentState reduce(DocumentState state, const Intent& intent);

/// How a document treats an intent, beside reducing it.
struct Manner {
    std::optional<Message> undoLabel;  ///< nothing where it leaves nothing to undo
    bool plays = false;                ///< the walk that follows plays from its start
};

Manner mannerOf(const Intent& intent);

}  // namespace gw
