#include "lesson/hint.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <vector>

#include "check/replay.h"
#include "engines/links/diagonal_search.h"
#include "engines/links/remainder.h"
#include "engines/links/solve_floor.h"
#include "model/size_limits.h"

namespace gw {
namespace {

/// A best ride leaves out nothing but, if it must, a cheapest dark cell.
Answer restOfRide(const Problem& rest, const SolveOptions& options) {
    const std::optional<Cell> leftOut = bestJoyOf(rest.joy).leftOut;
    Answer answer = leftOut ? Answer(Proof{}) : solveFloor(rest, options);
    bool isSure = answer.verdict() == Verdict::Impossible;
    const auto began = std::chrono::steady_clock::now();
    for (Count index = 0; index < rest.board().cellCount() && answer.verdict() == Verdict::Impossible;
         ++index) {
        const Cell cell = rest.board().cellAt(index);
        if (!rest.terrain.isFree(cell) || rest.ends.isChosen(cell)) {
            continue;
        }
        // Cells without joy can be left out for nothing, in more ways than are tried here.
        isSure = isSure && rest.joy[cell] > 0;
        if (leftOut && colourOf(cell) == Colour::Dark && rest.joy[cell] == rest.joy[*leftOut]) {
            answer = solveFloor(
                rest.with(rest.terrain.with(cell, Tile::Blocked)),
                {options.timeLimit - (std::chrono::steady_clock::now() - began), options.progress});
        }
    }
    return answer.verdict() == Verdict::Impossible && !isSure ? Answer{} : answer;
}

/// Its walk, if any, begins where this one stops.
Answer restOf(const Problem& problem, const Walk& walk, const SolveOptions& options) {
    const Problem rest = remainderAfter(problem, walk);
    if (walk.isLoop()) {
        return walk.visitCount() == problem.terrain.freeColours().total() ? Answer(Found{Walk(walk.end())})
                                                                          : Proof{};
    }
    if (rest.ends.end && !rest.terrain.isFree(*rest.ends.end)) {
        return Proof{};
    }
    if (problem.seeksJoy()) {
        return restOfRide(rest, options);
    }
    return problem.terrain.hasDiagonals() ? solveWithDiagonals(rest, options) : solveFloor(rest, options);
}

std::optional<Cell> firstMoveOf(const Walk& walk) {
    return walk.moveCount() > 0 ? std::optional(walk.cellAt(1)) : std::nullopt;
}

std::vector<Message> nudgesFor(const Problem& problem, ReasonKind obstacle) {
    if (problem.hasPar()) {
        return {Message::tr("Clean each corner and dead end as you pass it. Coming back costs more."),
                Message::tr("Count the cells of each colour. Every move changes colour, so what becomes of "
                            "the spare ones?")};
    }
    switch (obstacle) {
    case ReasonKind::Parity:
        return {Message::tr("Try colouring the cells like a chessboard."),
                Message::tr("Every move changes colour. Which colours are the odd numbers on?")};
    case ReasonKind::Distance:
    case ReasonKind::Numbers:
        return {Message::tr("Take each number and the next. Can the walk get from one to the other?")};
    case ReasonKind::Colour:
        return {Message::tr("Try colouring the cells like a chessboard."),
                Message::tr("Watch the colours as you walk. What does each move do?"),
                Message::tr("Count the cells of each colour. How many of each does a whole walk pass?")};
    case ReasonKind::Narrow:
    case ReasonKind::Region:
        return {Message::tr("Try colouring the cells like a chessboard."),
                Message::tr("Every move changes colour. Which colours can a walk begin and end on?"),
                Message::tr("Look at one part of the board. How often must the walk go in and out of it?")};
    case ReasonKind::DeadEnds:
        return {Message::tr("Look for cells with a single way in."),
                Message::tr("Once the walk is in such a cell, can it leave? How many ends has a walk?")};
    case ReasonKind::Cut:
    case ReasonKind::Disconnected:
    case ReasonKind::SameCell:
        return {
            Message::tr("Look for the narrowest place on the board."),
            Message::tr("Which parts lie on each side of it? How does the walk get from one to the next?")};
    case ReasonKind::Search:
        break;
    }
    return {
        Message::tr("Look for cells with just two ways. A walk that passes through must use both."),
        Message::tr("Each way that is used takes a choice from a neighbour. Follow that as far as it goes.")};
}

Message adviceOn(const Hint& hint, const Walk& kept) {
    if (kept.moveCount() == 0) {
        return Message::tr("Begin at %1.").with(kept.start());
    }
    return (hint.isLast
                ? Message::tr("Move %1 led astray, so the robot is back where it was before.")
                : Message::tr("Move %1 may have led astray, so the robot is back where it was before."))
        .with(kept.moveCount() + 1);
}

}  // namespace

Result<Hint> hintFor(const Problem& problem, const Walk& walk, const SolveOptions& options) {
    if (problem.hasPar()) {
        return Hint{};
    }
    if (std::max(problem.board().rows, problem.board().columns) > limits::floorSide) {
        return Error{
            Message::tr("A hint takes a search, so a side may be at most %1.").with(limits::floorSide)};
    }
    const SolveOptions each{options.timeLimit / (2 + std::bit_width(static_cast<unsigned>(walk.moveCount()))),
                            options.progress};
    Answer rest = restOf(problem, Walk(walk.start()), each);
    if (rest.verdict() == Verdict::Impossible && !problem.ends.start && !problem.ends.loop) {
        if (rest = solveFloor(problem, each); rest.verdict() == Verdict::Solved) {
            return Hint{Walk(rest.walk()->start()), firstMoveOf(*rest.walk())};
        }
    }
    if (rest.verdict() == Verdict::Impossible) {
        return Hint{.obstacle = rest.reasons().empty() ? ReasonKind::Search : rest.reasons().front().kind};
    }

    bool isLast = true;
    Step sound = 0;
    for (Step doubted = walk.moveCount() + 1; rest.verdict() == Verdict::Solved && doubted - sound > 1;) {
        const Step middle = (sound + doubted) / 2;
        if (Answer answer = restOf(problem, walk.between(0, middle), each);
            answer.verdict() == Verdict::Solved) {
            sound = middle;
            rest = std::move(answer);
        } else {
            doubted = middle;
            isLast = answer.verdict() == Verdict::Impossible;
        }
    }
    if (options.progress != nullptr && options.progress->cancelled()) {
        return Error::cancelled();
    }
    if (rest.verdict() != Verdict::Solved) {
        return Error{Message::tr("Time ran out before a walk was found to steer by.")};
    }
    return Hint{walk.between(0, sound), firstMoveOf(*rest.walk()), sound == walk.moveCount(), isLast};
}

Nudge nudgeFor(const Problem& problem, const Hint& hint, int degree) {
    const std::vector<Message> nudges = nudgesFor(problem, hint.obstacle);
    const Count shown = std::clamp<Count>(degree, 1, std::ssize(nudges));
    const bool isAboutColours = problem.hasPar() || hint.obstacle == ReasonKind::Colour ||
                                hint.obstacle == ReasonKind::Narrow || hint.obstacle == ReasonKind::Parity ||
                                hint.obstacle == ReasonKind::Region;
    return {Message::tr("Hint %1 of %2").with(shown, std::ssize(nudges)), nudges[shown - 1],
            isAboutColours && shown > 1, shown == std::ssize(nudges)};
}

Explanation explanationOf(const Hint& hint, const Walk& kept) {
    Explanation explanation{.headline = hint.keepsAll && kept.moveCount() > 0 ? Message::tr("So far so good")
                                                                              : Message::tr("Hint")};
    if (!hint.keepsAll) {
        explanation.argument = {adviceOn(hint, kept)};
    }
    if (hint.next) {
        explanation.argument.push_back(Message::tr("Go on to the dashed cell %1.").with(*hint.next));
        explanation.marks = {{MarkStyle::Hint, {CellRect::of(*hint.next)}}};
    }
    return explanation;
}

}  // namespace gw
