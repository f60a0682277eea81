#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "check/check.h"
#include "lesson/hint.h"
#include "model/pieces.h"

namespace gw {

/// The ways to look at a case.
namespace view {

/// With no part of its answer.
struct Question {
    friend bool operator==(const Question&, const Question&) = default;
};

struct Solution {
    friend bool operator==(const Solution&, const Solution&) = default;
};

/// The changes that would give it a walk.
struct Repairs {
    friend bool operator==(const Repairs&, const Repairs&) = default;
};

struct OwnWalk {
    Walk walk;
    bool isVeiled = false;     ///< nothing may give the answer away
    std::optional<Hint> hint;  ///< until the next move
    int nudges = 0;            ///< how many of its hints could name no move
    bool isColoured = false;   ///< whoever walks finds the colours for themselves, or from such a hint
    Pieces pieces;             ///< on a puzzle, whose walk follows from them

    friend bool operator==(const OwnWalk&, const OwnWalk&) = default;
};

struct Checked {
    std::shared_ptr<const Judgement> judgement;  ///< never null
    bool mayShowOurs = true;                     ///< where the user's answer has no walk

    friend bool operator==(const Checked&, const Checked&) = default;
};

struct Lesson {
    int slide = 0;
    std::optional<Walk> ownWalk;  ///< that it was opened from, and that comes back when it closes
    Pieces pieces;

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

}  // namespace view

using View =
    std::variant<view::Solution, view::Question, view::Repairs, view::OwnWalk, view::Checked, view::Lesson>;

bool hidesAnswer(const View& view);
/// Null where it has none.
const Walk* ownWalkIn(const View& view);
/// Empty where it has none.
Pieces piecesIn(const View& view);
/// What lies under a lesson, or else the view itself.
View withoutLesson(const View& view);
/// How another case is first seen by someone who had this view: as a question, solved, or to be walked from
/// `unwalked`.
View carriedOver(const View& view, const Walk& unwalked);

}  // namespace gw
