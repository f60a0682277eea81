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

}  // namespace

Result<Hint> hintFor(const Problem& problem, const Walk& walk, const SolveOptions& options) {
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
        return Hint{};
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
    return Hint{walk.between(0, sound), firstMoveOf(*rest.walk()), isLast};
}

Explanation explanationOf(const Hint& hint) {
    if (!hint.kept) {
        return {.tone = Tone::Bad,
                .headline = Message::tr("No move would have helped"),
                .argument = {Message::tr("This case has no walk at all.")}};
    }
    const Step moves = hint.kept->moveCount();
    Explanation explanation{
        .headline = Message::tr("Hint"),
        .argument = {
            moves == 0 ? Message::tr("A right answer can be reached from %1.").with(hint.kept->start())
            : hint.isLast
                ? Message::tr("Move %1 was your last from which a right answer can be reached.").with(moves)
                : Message::tr("A right answer can be reached from move %1. For your later moves, that could "
                              "not be decided.")
                      .with(moves)}};
    if (hint.next) {
        explanation.argument.push_back(Message::tr("Go on to the dashed cell %1.").with(*hint.next));
        explanation.marks = {{MarkStyle::Hint, {CellRect::of(*hint.next)}}};
    }
    return explanation;
}

}  // namespace gw
