#pragma once

#include <span>

#include "model/problem.h"

namespace gw {

enum class Walker : std::uint8_t { Robot, Coaster, King };
enum class Finish : std::uint8_t { Anywhere, Chosen, Loop };

/// What the panels edit. It also remembers what the current problem ignores, such as the end while the
/// robot may finish anywhere, so that switching back and forth loses nothing.
///
/// The functions below keep it valid: where in use, the start and the end are on the board and free.
struct Setup {
    Walker walker = Walker::Robot;
    Board board{4, 6};
    Cell start{3, 2};
    bool solverChoosesStart = false;
    Finish finish = Finish::Anywhere;
    Cell end{4, 6};
    FloorPlan plan;  ///< empty while nothing is blocked
    JoyTable joy;
    bool joyIsEdited = false;  ///< false while the values are only those that fill a new board
    Sweep sweep = Sweep::Rows;

    bool isFloor() const { return walker == Walker::Robot && (!plan.empty() || solverChoosesStart); }
    bool startIsChosen() const { return walker == Walker::Robot && !solverChoosesStart; }
    bool endIsChosen() const {
        return walker == Walker::King || (walker == Walker::Robot && finish == Finish::Chosen);
    }
    bool isBlocked(Cell cell) const {
        return walker == Walker::Robot && !plan.empty() && plan[cell] == Tile::Blocked;
    }
    friend bool operator==(const Setup&, const Setup&) = default;
};

Problem problemOf(const Setup& setup);
Setup setupOf(const Problem& problem);
Walker walkerOf(const Rules& rules);

/// The floor and the coaster that the setup remembers while another walker is shown.
std::vector<Problem> problemsSetAside(const Setup& setup);
/// Precondition: a floor or a coaster, and not of the setup's own walker.
Setup withProblemSetAside(Setup setup, const Problem& problem);

int longestSide(const Setup& setup);
/// Whether the board is small enough to be a floor.
bool mayBlockCells(const Setup& setup);

Setup withWalker(Setup setup, Walker walker);
/// Keeps the joy values and blocked cells that remain.
Setup resized(Setup setup, Board board);
/// A blocked cell that becomes the start or the end is freed.
Setup withStart(Setup setup, Cell start);
Setup withEnd(Setup setup, Cell end);
Setup withFinish(Setup setup, Finish finish);
Setup withSolverChoosingStart(Setup setup, bool solverChooses);
Setup withPlan(Setup setup, FloorPlan plan);
/// A chosen start or end, and the last free cell, stay free. Precondition: mayBlockCells().
Setup painted(Setup setup, std::span<const Cell> cells, Tile tile);
/// Writes `block` with its first value at `corner`, and grows the board to hold it where it may.
Setup withJoyBlock(Setup setup, Cell corner, const JoyTable& block);
/// The board takes the size of the table.
Setup withJoy(Setup setup, JoyTable joy);

}  // namespace gw
