#pragma once

#include "problems/problems.h"

namespace gw {

enum class Finish : std::uint8_t { Anywhere, Chosen, Loop, NumbersInOrder, VisitNumbers };

/// A problem as the panels edit it. The functions below keep it valid.
struct Draft {
    Problem problem;
    // The problem's start and end, or where they were while it has none.
    Cell start;
    Cell end;
    bool joyIsEdited = false;  ///< false while the values are only those that fill a new board

    const ProblemKind& kind() const { return kindOf(problem); }
    Finish finish() const {
        if (problem.clues) {
            return problem.clues.are(Numbering::Order) ? Finish::NumbersInOrder : Finish::VisitNumbers;
        }
        return problem.ends.loop ? Finish::Loop : (problem.ends.end ? Finish::Chosen : Finish::Anywhere);
    }
    bool isOnMap() const { return problem.terrain.map() != nullptr; }
    bool isBlocked(Cell cell) const { return !problem.terrain.isFree(cell); }
    /// Less on a floor than on a plain board.
    int longestSide() const {
        return problem.clues ? Clues::longestSide : formatOf(problem).givens.longestSide;
    }
    /// Whether it takes more than a few numbers to bring back.
    bool hasOwnTable() const { return joyIsEdited || !problem.isBare(); }

    friend bool operator==(const Draft&, const Draft&) = default;
};

Draft draftOf(const Problem& problem);
/// A problem's first draft, on the board of `like`.
Draft firstDraft(const ProblemKind& kind, const Draft& like);

/// False too while the board is too large for a floor.
bool mayBlockCells(const Draft& draft);

/// Keeps the joy values and blocked cells that remain.
Draft resized(Draft draft, Board board);
/// A blocked cell that becomes the start or the end is freed.
Draft withStart(Draft draft, Cell start);
Draft withEnd(Draft draft, Cell end);
/// For numbers the board must be small enough. Its start and its end become the first of them.
Draft withFinish(Draft draft, Finish finish);
/// 0 leaves the cell blank. A number that stands elsewhere moves here.
Draft withNumber(Draft draft, Cell cell, int number);
Draft withSolverChoosingStart(Draft draft, bool solverChooses);
/// A goal that the board is too large for becomes every cell once.
Draft withTask(Draft draft, const Task& task);
Draft withTerrain(Draft draft, Terrain terrain);
// On a map these three paint and rub out no-go zones, and leave what the map itself blocks.

/// A chosen start or end, and the last free cell, stay free.
Draft painted(Draft draft, std::span<const Cell> cells, Tile tile);
Draft withWalls(Draft draft, std::span<const Wall> walls, bool stand);
Draft cleared(Draft draft);

/// Blocks about `percent` of the cells. `leaveWalk` moves the start and the end to where they have one.
Draft scattered(Draft draft, std::uint64_t seed, int percent, bool leaveWalk);
/// Writes `block` with its first value at `corner`, and grows the board to hold it where it may.
Draft withJoyBlock(Draft draft, Cell corner, const JoyTable& block);
/// The board takes the size of the table.
Draft withJoy(Draft draft, JoyTable joy);

}  // namespace gw
