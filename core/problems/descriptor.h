#pragma once

#include <string_view>
#include <vector>

#include "model/answer.h"
#include "model/explanation.h"
#include "model/lesson.h"
#include "model/problem.h"
#include "model/progress.h"

namespace gw {

struct CaseFormat;

enum class Figure : std::uint8_t { Robot, Car, Crown };

/// What a person sets beside the size. The form and the board's tools follow from this.
struct Choices {
    bool start = false;
    bool end = false;
    bool floor = false;  ///< blocked cells, any finish, a start left to the solver, and every task
    bool joy = false;
};

/// A case that teaches something, as an input.
struct Example {
    Message title;
    const CaseFormat* format = nullptr;
    std::string_view input;  ///< or, where it ends in ".txt" or ".yaml", a file in resources/examples
    Task task;
    bool isPuzzle = false;
};

/// Examples that belong together.
struct Shelf {
    Message title;  ///< empty for those that come first
    std::vector<std::vector<Example>> groups;
};

/// All that is particular to one problem. Each member is a reference, so none can be left out.
struct ProblemKind {
    /// The ways to write it down. A case is written in the first that can hold it.
    const std::vector<const CaseFormat*>& formats;
    const Figure& figure;
    const Choices& choices;
    /// A board with only what the problem itself fixes, such as its moves.
    Problem (&blank)(Board);
    Message (&title)(const Problem&);
    /// False only where there is no walk, and for every cell once on a plain board exactly there. O(1).
    bool (&mayHaveWalk)(const Problem&);
    /// The answer to its task, where that takes no search.
    Answer (&construct)(const Problem&);
    // For the task Once.
    Explanation (&explain)(const Problem&, const Answer&);
    Lesson (&teach)(const Problem&, const Answer&, const SolveOptions&);
    std::vector<Shelf> (&examples)();
};

}  // namespace gw
