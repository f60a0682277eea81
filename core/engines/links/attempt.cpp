#include "engines/links/attempt.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "engines/links/solve_floor.h"
#include "model/random.h"

namespace gw {
namespace {

std::vector<Cell> freeCellsOf(const Problem& problem) {
    std::vector<Cell> cells = cellsOf(problem.board().bounds());
    std::erase_if(cells, [&](Cell cell) { return !problem.terrain.isFree(cell); });
    return cells;
}

/// Empty where only a chosen end could go.
std::vector<Cell> cellsToGiveUp(const Problem& problem, const Reason& reason, Random& random) {
    if (reason.kind == ReasonKind::Disconnected || reason.kind == ReasonKind::Cut) {
        std::vector<Cell> part = cellsOf(std::ranges::min(reason.parts, {}, cellCount));
        return problem.ends.end && std::ranges::find(part, *problem.ends.end) != part.end()
                   ? std::vector<Cell>()
                   : part;
    }
    std::vector<Cell> cells = reason.pivots.empty() ? freeCellsOf(problem) : reason.pivots;
    const Colour plenty = surplusOf(problem).colour;
    std::erase_if(cells, [&](Cell cell) {
        return cell == problem.ends.start || cell == problem.ends.end ||
               (reason.kind == ReasonKind::Colour && colourOf(cell) != plenty);
    });
    // A cell with few neighbours is the least missed.
    std::vector<Cell> chosen;
    for (int lowest = std::numeric_limits<int>::max(); const Cell cell : cells) {
        if (const int cost = (100 * problem.terrain.movesFrom(cell).count()) + random.between(0, 120);
            cost < lowest) {
            lowest = cost;
            chosen = {cell};
        }
    }
    return chosen;
}

std::optional<Attempt> oneAttempt(Problem problem, Random& random,
                                  const std::function<Answer(const Problem&)>& solve) {
    std::vector<Cell> leftOut;
    for (Count free = problem.terrain.freeColours().total(); std::ssize(leftOut) < free;) {
        Answer answer = solve(problem);
        if (answer.verdict() == Verdict::Solved) {
            return Attempt{*answer.walk(), std::move(leftOut)};
        }
        const std::vector<Cell> givenUp = answer.proof() != nullptr
                                              ? cellsToGiveUp(problem, answer.reasons().front(), random)
                                              : std::vector<Cell>();
        if (givenUp.empty()) {
            break;
        }
        leftOut.insert(leftOut.end(), givenUp.begin(), givenUp.end());
        problem.terrain = problem.terrain.with(givenUp, Tile::Blocked);
    }
    return std::nullopt;
}

}  // namespace

Surplus surplusOf(const Problem& problem) {
    const ColourCounts present = problem.terrain.freeColours();
    const auto of = [&](Colour colour) {
        const Count otherEnds = std::ranges::count(problem.ends.chosen(), opposite(colour), colourOf);
        return Surplus{colour, present.of(colour) - present.of(opposite(colour)),
                       problem.ends.loop ? 0 : 1 - otherEnds};
    };
    return std::ranges::max({of(Colour::Light), of(Colour::Dark)}, {}, &Surplus::tooMany);
}

std::optional<Attempt> bestAttempt(const Problem& problem, const SolveOptions& options) {
    if (problem.board().cellCount() > mostCellsToAttempt) {
        return std::nullopt;
    }
    const auto solve = [&, began = std::chrono::steady_clock::now()](const Problem& floor) {
        return solveFloor(
            floor, {(options.timeLimit / 5) - (std::chrono::steady_clock::now() - began), options.progress});
    };

    Random random(1);
    std::optional<Attempt> best;
    const Count unavoidable = surplusOf(problem).tooMany();
    const Count tries = std::clamp<Count>(mostCellsToAttempt / problem.board().cellCount(), 2, 24);
    for (Count tried = 0; tried < tries && !(best && std::ssize(best->leftOut) == unavoidable); ++tried) {
        std::optional<Attempt> attempt = oneAttempt(problem, random, solve);
        if (attempt && (!best || attempt->leftOut.size() < best->leftOut.size())) {
            best = std::move(attempt);
        }
    }
    return best;
}

}  // namespace gw
