#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "exhibit/coarse_floor.h"
#include "exhibit/view.h"
#include "map/swath.h"
#include "model/walk_index.h"
#include "tasks/tasks.h"

namespace gw {

/// What a board shows: a view once it is worked out, or how far that has come.
namespace shown {

struct Pending {};

/// Such as for want of memory.
struct Failure {
    Error error;
};

using view::Question;

struct Solution {
    Answer answer;
    bool isImproving = false;  ///< a better walk may yet take its place
    bool wasStopped = false;   ///< by the user
};

struct OwnWalk : view::OwnWalk {
    std::optional<Merit> par;
};

struct Checked : view::Checked {
    std::optional<Answer> ours;  ///< where the user's answer has no walk to replay
};

}  // namespace shown

using Content = std::variant<shown::Pending, shown::Failure, shown::Question, shown::Solution, shown::OwnWalk,
                             shown::Checked, Slide>;

struct JoyMeasures {
    Joy lowest = 0;
    Joy highest = 0;
    Count bestTotal = 0;
};

/// Worked out once, so that no frame needs a pass over the board.
struct Measures {
    std::vector<CoarseFloor> coarseFloors;
    std::vector<Step> repeatSteps;  ///< in order
    std::optional<Swath> swath;     ///< of a walk on a map
    JoyMeasures joy;
    std::vector<Count> joyTotals;  ///< at every so many steps
    std::vector<Clue> visits;      ///< on a puzzle of visit numbers, those that its pieces show
};

/// A case with its content, ready to draw. It never changes, so the window and a background export can share
/// one.
struct Exhibit {
    Problem problem;
    Content content;
    // These follow from the two above.
    Explanation explanation;
    std::optional<WalkIndex> walk;
    Measures measures;

    /// Null where it shows something else.
    template <typename Shown>
    const Shown* as() const {
        return std::get_if<Shown>(&content);
    }
    template <typename Shown>
    bool is() const {
        return as<Shown>() != nullptr;
    }

    /// The solver's, where the board shows that. Else null.
    const Answer* answer() const;
    /// Nothing better is on its way.
    bool isSettled() const;
    bool isVeiled() const;
    Colouring colouring() const;
    /// A white board with a broad ribbon and no walker.
    bool hasPuzzleLook() const;
    /// Empty unless a puzzle is being worked out.
    const Pieces& pieces() const;
    /// The hint on show, for a puzzle. Else null.
    const Advice* advice() const;

    Step moveCount() const { return walk ? walk->walk().moveCount() : 0; }
    /// The user's walk is too long to show, or they gave none and ours is hidden.
    bool hidesItsWalk() const {
        return !walk && answer() == nullptr && (is<shown::OwnWalk>() || is<shown::Checked>());
    }
    /// An own walk that is stuck, or plainly will be.
    bool isLost() const {
        return is<shown::OwnWalk>() && walk && !problem.isPuzzle() &&
               (explanation.tone == Tone::Bad || explanation.tone == Tone::Warning);
    }

    /// The walk's start, else the start that the case asks for.
    std::optional<Cell> start() const { return walk ? walk->walk().start() : problem.ends.start; }
    /// The solver's walk over every cell once, which can be counted among the others.
    bool isOneOfItsWalks() const;
    /// For a walk that seeks joy.
    Count joyAt(Step step) const;
};

using ExhibitPointer = std::shared_ptr<const Exhibit>;

/// What can be taken from `earlier`, which may be null, is not measured again.
ExhibitPointer exhibitOf(const Problem& problem, Content content, const Exhibit* earlier = nullptr);

/// Works the view out, which may take a search. Under a lesson it is the board that the lesson is about.
ExhibitPointer exhibitFor(const Problem& problem, const View& view, const SolveOptions& options = {});

}  // namespace gw
