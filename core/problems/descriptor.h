#pragma once

#include "model/explanation.h"
#include "model/lesson.h"
#include "model/outcome.h"
#include "model/problem.h"
#include "model/progress.h"
#include "model/random.h"
#include "problems/read_options.h"
#include "text/answer_format.h"
#include "text/text_input.h"
#include "text/text_output.h"

namespace gw {

enum class Figure : std::uint8_t { Robot, Car, Crown };

struct Look {
    Message name;
    Message nameInALoop;  ///< where it may have one
    Figure figure = Figure::Robot;
    Message origin;  ///< the judge that sets it, and its number there
};

enum class Given : std::uint8_t { Never, Optional, Always };
enum class Table : std::uint8_t { None, Tiles, Joys };

/// Which fields of a Problem a person sets. The options, the form and the saved file follow from this.
struct Givens {
    int longestSide = 1;
    Given start = Given::Never;
    Given end = Given::Never;
    bool loop = false;
    Table table = Table::None;
    bool wish = false;
};

/// Whose compiler flags, and allowances for slower languages, a program gets.
enum class Site : std::uint8_t { Baekjoon, Cses, AtCoder };

/// What the problem's judge may ask. A board always has at least two cells, and its two ends differ.
struct Judge {
    int minSide = 1;
    int maxSide = 1;
    int cases = 1;  ///< in one input; more than one means that the input begins with a count
    /// A program is tried on every case up to this size. Where an input holds one case, each costs a start
    /// of the program, so the size is less.
    int smallSide = 1;
    int smallCells = std::numeric_limits<int>::max();
    AnswerFormat answer;
    Site site = Site::Baekjoon;
    int seconds = 2;      ///< its time limit for one input
    int megabytes = 512;  ///< its memory limit, all of which a program may use as stack

    bool isSmall(Board board) const {
        return board.rows <= smallSide && board.columns <= smallSide && board.cellCount() <= smallCells;
    }
};

using Problems = std::vector<Problem>;

/// All that is particular to one problem. Each member is a reference, so none can be left out.
struct ProblemKind {
    const std::string_view& key;  ///< its name on the command line and in files
    const Look& look;
    /// The problem that the window edits it under: itself, or the one that it is a variation of.
    const ProblemKind& (&family)();
    const Givens& givens;
    const Judge& judge;

    Rules (&rules)(const Problem&);
    Message (&title)(const Problem&);
    Result<Problems> (&read)(TextInput&, const ReadOptions&);
    void (&write)(const Problem&, TextOutput&);

    /// False only where there is no walk, and without a table exactly there. O(1).
    bool (&mayHaveWalk)(const Problem&);
    Outcome (&solve)(const Problem&, const SolveOptions&);
    Explanation (&explain)(const Problem&, const Outcome&);
    Lesson (&teach)(const Problem&, const Outcome&, const SolveOptions&);

    Problem (&randomCase)(Board, Random&);
    /// The cases that turn on this cell, such as by starting there. On a board that is not small for the
    /// judge they are a choice, and with a table exactly one.
    Problems (&casesAbout)(Cell, Board);
    /// What chance would seldom pick on a narrow board.
    Problems (&cornerCases)(Board);
};

/// The rules of a problem that fixes nothing itself: its goal, by straight moves.
inline Rules rulesAsGiven(const Problem& problem) {
    constexpr std::array objectives{Objective::None, Objective::FewestMoves, Objective::MostCells};
    const Goal goal = problem.wish.goal;
    return {.board = problem.board,
            .start = problem.start,
            .end = problem.end,
            .loop = problem.loop,
            .mayLeaveOut = goal == Goal::Longest,
            .mayRepeat = goal == Goal::Cover,
            .objective = objectives[static_cast<std::size_t>(goal)],
            .plan = problem.plan};
}

/// The `mayHaveWalk` of a problem that has no quick test.
inline bool cannotRuleOut(const Problem& /*problem*/) {
    return true;
}

}  // namespace gw
