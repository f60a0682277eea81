#include "exhibit/working_cells.h"

#include <algorithm>
#include <chrono>

#include "problems/problems.h"
#include "tasks/count.h"
#include "tasks/tasks.h"

namespace gw {
namespace {

/// Else a formula tells.
bool eachTakesASearch(const Problem& problem) {
    return !problem.terrain.isPlain() || !problem.ends.start;
}

Problem movedTo(Problem problem, Cell cell) {
    (problem.ends.end ? problem.ends.end : problem.ends.start) = cell;
    problem.task = Once();
    return problem;
}

/// On a larger board a count would not fit in its cell. Every start has the same loops.
bool countsEachCell(const Problem& problem) {
    return kindOf(problem).choices.floor && !problem.ends.loop && problem.board().cellCount() <= 100;
}

Count workingOnPlainBoard(const Problem& problem) {
    const Board board = problem.board();
    const auto score = [&](Cell cell) -> Count { return mayHaveWalk(movedTo(problem, cell)) ? 1 : 0; };
    Count working = 0;
    if (std::min(board.rows, board.columns) <= 3) {
        for (Count index = 0; index < board.cellCount(); ++index) {
            working += score(board.cellAt(index));
        }
        return working;
    }
    // On a wider board only a cell's colour matters, and whether it is the start.
    const Cell start = *problem.ends.start;
    const int row = start.row == 1 ? 2 : 1;
    for (const Cell probe : {Cell{row, 1}, Cell{row, 2}}) {
        working += score(probe) *
                   (board.colours().of(colourOf(probe)) - (colourOf(probe) == colourOf(start) ? 1 : 0));
    }
    return working + score(start);
}

}  // namespace

bool hasCellsToTry(const Problem& problem) {
    return !problem.hasPar() && !problem.seeksJoy() && !problem.clues &&
           (!eachTakesASearch(problem) || problem.board().cellCount() <= mostFloorCellsToTry);
}

bool isWorthTrying(const Problem& problem) {
    return hasCellsToTry(problem) && (eachTakesASearch(problem) || countsEachCell(problem));
}

TriedCells tryEachCell(const Problem& floor, const SolveOptions& options,
                       const std::function<void(const TriedCells&)>& onMore) {
    using namespace std::chrono_literals;
    const Board board = floor.board();
    TriedCells tried{std::vector(board.cellCount(), Verdict::Undecided)};
    auto lastTold = std::chrono::steady_clock::now();
    const auto tell = [&] {
        if (const auto now = std::chrono::steady_clock::now(); now - lastTold > 150ms) {
            lastTold = now;
            onMore(tried);
        }
    };
    std::optional<Verdict> ofEveryLoop;
    // The quick cells come first, so that a hard one holds up no other.
    for (const SolveOptions::Seconds limit : {options.timeLimit / 100, options.timeLimit / 5}) {
        for (Count index = 0; index < board.cellCount() && !options.progress->cancelled(); ++index) {
            const Cell cell = board.cellAt(index);
            if (floor.terrain.isFree(cell) && tried.verdicts[index] == Verdict::Undecided) {
                tried.verdicts[index] =
                    ofEveryLoop ? *ofEveryLoop
                                : solve(movedTo(floor, cell), {limit, options.progress}).verdict();
                ofEveryLoop = floor.ends.loop ? std::optional(tried.verdicts[index]) : std::nullopt;
            }
            tell();
        }
        ofEveryLoop.reset();
    }
    tried.isFinished = true;
    tried.walks.resize(countsEachCell(floor) ? board.cellCount() : 0);
    for (std::size_t index = 0; index < tried.walks.size() && !options.progress->cancelled(); ++index) {
        if (tried.verdicts[index] == Verdict::Solved) {
            const Problem moved = movedTo(floor, board.cellAt(index));
            const Census census = countWalks(moved, solve(moved, options), SecondWalk::NotNeeded, options);
            tried.walks[index] = census.isExact ? std::stoll(census.count) : 0;
            tell();
        }
    }
    return tried;
}

Verdict verdictWith(const Problem& problem, Cell cell, const TriedCells* tried) {
    assert(hasCellsToTry(problem));
    if (eachTakesASearch(problem)) {
        return tried != nullptr ? tried->verdicts[problem.board().indexOf(cell)] : Verdict::Undecided;
    }
    return mayHaveWalk(movedTo(problem, cell)) ? Verdict::Solved : Verdict::Impossible;
}

Message countWorkingCells(const Problem& problem, const TriedCells* tried) {
    const Count free = problem.terrain.freeColours().total();
    const auto count = [tried](Verdict verdict) {
        return tried != nullptr ? std::ranges::count(tried->verdicts, verdict) : 0;
    };
    const Count working = !eachTakesASearch(problem) ? workingOnPlainBoard(problem) : count(Verdict::Solved);
    Message text = (problem.ends.end ? Message::tr("Ends that work: %1 of %2")
                                     : Message::tr("Starts that work: %1 of %2"))
                       .with(working, free);
    const Count open = !eachTakesASearch(problem) ? 0 : free - working - count(Verdict::Impossible);
    if (open == 0) {
        return text;
    }
    return (tried != nullptr && tried->isFinished ? Message::tr("%1, and %2 undecided")
                                                  : Message::tr("%1, and %2 still to try"))
        .with(text, open);
}

}  // namespace gw
