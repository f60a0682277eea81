#pragma once

#include <limits>
#include <string_view>

#include "model/problem.h"
#include "model/random.h"
#include "model/result.h"
#include "problems/descriptor.h"
#include "problems/read_options.h"
#include "text/answer_format.h"
#include "text/text_input.h"
#include "text/text_output.h"

namespace gw {

struct Look {
    Message name;
    Message nameInALoop;  ///< where it may have one
    Message origin;       ///< the judge that sets it, and its number there
    Message statement;    ///< what a program reads and must print; %1 is the judge's longest side
};

enum class Given : std::uint8_t { Never, Optional, Always };
enum class Table : std::uint8_t { None, Tiles, Joys };

/// What an input says of a case. The options and the saved file follow from this.
struct Givens {
    int longestSide = 1;
    Given start = Given::Never;
    Given end = Given::Never;
    bool loop = false;
    Table table = Table::None;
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

/// One way to write a problem's cases and answers down, and the judge that goes with it. Each member is a
/// reference, so none can be left out.
struct CaseFormat {
    const std::string_view& key;  ///< its name on the command line and in files
    const Look& look;
    const ProblemKind& (&kind)();
    const Givens& givens;
    const Judge& judge;
    Result<Problems> (&read)(TextInput&, const ReadOptions&);
    void (&write)(const Problem&, TextOutput&);
    Problem (&randomCase)(Board, Random&);
    /// The cases that turn on this cell, such as by starting there. On a board that is not small for the
    /// judge they are a choice, and with a table exactly one.
    Problems (&casesAbout)(Cell, Board);
    /// What chance would seldom pick on a narrow board.
    Problems (&cornerCases)(Board);

    /// Whether it can say all that the case has, bar its size.
    bool holds(const Problem& problem) const;
};

}  // namespace gw
