#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "check/check.h"
#include "check/replay.h"
#include "model/message.h"
#include "model/problem.h"
#include "model/walk.h"
#include "text/answer_format.h"

namespace gw {

/// What the checker has to say about one answer. Every sentence of a judgement is made here, bar hints.
struct Finding {
    Grade grade = Grade::Accepted;
    Message headline;
    std::vector<Message> sentences;
    std::vector<Mark> marks;
    bool deniesWalk = false;
    std::optional<FaultyMove> faultyMove;
    std::optional<Merit> merit;
};

namespace findings {

// About a walk.

/// `visitedAt` is the step at which the walk first stood on the misstep's cell, where that is known.
Finding misstep(const Replay& replay, std::optional<Step> visitedAt);
/// For a walk with no misstep, right or not. Marks hold at most `mostRectangles` rectangles.
Finding ending(const Replay& replay, std::size_t mostRectangles);
// For a walk that lacks nothing, where the rules have a par.

/// Nothing unless the jury's walk is better.
std::optional<Finding> againstJury(const Replay& replay, const Merit& jury);
/// A search that was cut short settles only a walk that it has beaten, or that meets its bound.
Finding againstPar(const Replay& replay, const Truth& par, std::size_t mostRectangles);
/// Nothing where the walk may begin at `start`.
std::optional<Finding> wrongStart(const Problem& problem, Cell start);

// About an answer that gives no walk, where `truth` is the case's verdict.

Finding saidNoWalk(std::string_view word, Verdict truth);
Finding saidUndecided(Verdict truth);
Finding undecidedOffFloor(const AnswerFormat& format);

// About the text.

Finding missingAnswer();
Finding missingMoves();
Finding extraText(std::string_view token);
/// For a walk that stops short at white space, with `token` after it.
Message splitMoves(std::string_view token);
Finding misspelled(std::string_view token, std::string_view word);
Finding missingVerdict(std::string_view token, const AnswerFormat& format);
Finding lowerCase(Count position);
Finding unknownCharacter(char32_t character, Count position, Cell reached);
/// An empty token is the end of the output.
Finding notANumber(std::string_view token, Step step);
/// In a grid of visit numbers. An empty token is the end of the output.
Finding notAVisit(std::string_view token, Cell cell);
Finding visitTwice(Count visit, Cell first, Cell second);
Finding visitMissing(Count visit);

}  // namespace findings
/// A hint, where a wrong answer would be right but for a mix-up of axes. `written` is the whole answer,
/// which may leave the board and cross itself.
std::optional<Message> mixUpBehind(const Problem& problem, const Walk& written);

}  // namespace gw
