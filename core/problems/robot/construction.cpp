#include <algorithm>
#include <array>
#include <optional>

#include "problems/robot/from_start.h"
#include "problems/robot/odd_board.h"
#include "problems/robot/route/route.h"
#include "problems/shared/sweeps.h"

namespace gw {
namespace {

bool coloursFit(const Problem& robot) {
    return robot.board().cellCount() % 2 == 0 ||
           (!robot.ends.loop && colourOf(*robot.ends.start) == Colour::Light);
}

bool isCut(const Problem& robot) {
    const bool atAnEnd = *robot.ends.start == Cell{1, 1} || *robot.ends.start == robot.board().lastCell();
    return robot.board().isStrip() && (robot.ends.loop || !atAnEnd);
}

Frame stripFromNearerEnd(const Problem& robot) {
    const Frame strip = Frame::at({1, 1}, robot.board().bounds());
    return 2 * strip.local(*robot.ends.start).column <= strip.columns + 1 ? strip : strip.mirrored();
}

Reason wrongColours(const Problem& robot) {
    const ColourCounts present = robot.board().colours();
    if (robot.ends.loop) {
        return {.kind = ReasonKind::Colour, .needed = {present.light, present.light}, .present = present};
    }
    return {.kind = ReasonKind::Colour,
            .pivots = {*robot.ends.start},
            .needed = alternating(Colour::Dark, present.total()),
            .present = present};
}

Reason cutStrip(const Problem& robot) {
    if (robot.ends.loop) {
        return {.kind = ReasonKind::Cut, .pivots = {{1, 1}, robot.board().lastCell()}};
    }
    const Frame strip = stripFromNearerEnd(robot);
    const Area cleaned{
        CellRect::spanning(moved(*robot.ends.start, strip.right), strip.cell(1, strip.columns))};
    const Area stranded{CellRect::spanning(strip.origin, moved(*robot.ends.start, strip.right, -1))};
    return {.kind = ReasonKind::Cut, .pivots = {*robot.ends.start}, .parts = {cleaned, stranded}};
}

/// Of several ways to cover a board, keeps the one with the fewest turns. Where single turns are too small
/// to see, the first will do.
class Straightest {
public:
    explicit Straightest(Board board) : compares_(board.rows + board.columns <= 500) {}

    bool wantsMore() const { return compares_ || !best_; }
    void consider(Walk walk) {
        if (!best_ || walk.runCount() < best_->runCount()) {
            best_ = std::move(walk);
        }
    }
    Walk take() { return std::move(best_.value()); }

private:
    bool compares_;
    std::optional<Walk> best_;
};

// From a dark start on an odd board. All rows but the last have an even number of cells, so a route
// covers them and enters the last row one cell from its corner. Any side may serve as the last row.
//
//     v < < < <
//     > v S > ^
//     x > > > E
Walk allButOneCorner(const Problem& robot) {
    Straightest best(robot.board());
    for (const Frame& side : Frame::of(robot.board()).sides()) {
        for (const Frame& frame : {side, side.mirrored()}) {
            const Leg leg{frame.firstRows(frame.rows - 1).rect(), *robot.ends.start,
                          frame.cell(frame.rows - 1, 2)};
            if (best.wantsMore() && leg.hasWalk()) {
                Walk walk = walkOf(leg);
                walk.go(frame.down);
                walk.go(frame.right, frame.columns - 2);
                best.consider(std::move(walk));
            }
        }
    }
    return best.take();
}

/// Every cell where the robot can, and else as many as it can.
Walk longestWalk(const Problem& robot) {
    if (robot.board().isStrip()) {
        Walk walk(*robot.ends.start);
        const Frame strip = stripFromNearerEnd(robot);
        walk.goTo(strip.cell(1, strip.columns));
        return walk;
    }
    if (robot.board().cellCount() % 2 == 0) {
        Walk walk = loopFrom(loopOver(robot.board()), *robot.ends.start);
        walk.truncate(walk.moveCount() - (robot.ends.loop ? 0 : 1));
        return walk;
    }
    return coloursFit(robot) ? OddBoardPlan(robot.board(), *robot.ends.start).walk() : allButOneCorner(robot);
}

/// A walk that passes a corner turns or stops there.
Cell cornerLeftOver(Board board, const Walk& walk) {
    const std::array corners{Cell{1, 1}, Cell{1, board.columns}, Cell{board.rows, 1}, board.lastCell()};
    return *std::ranges::find_if(corners, [&](Cell corner) {
        return std::ranges::none_of(walk.runs(), [&](const Run& run) { return run.to() == corner; });
    });
}

}  // namespace

Walk loopOver(Board board, Notes notes) {
    return combLoop(Frame::at({1, 1}, board.bounds()), notes);
}

bool hasWalkFromStart(const Problem& robot) {
    return coloursFit(robot) && !isCut(robot);
}

Answer solveFromStart(const Problem& robot) {
    if (hasWalkFromStart(robot)) {
        return Found{longestWalk(robot)};
    }
    Proof proof;
    if (!coloursFit(robot)) {
        proof.reasons.push_back(wrongColours(robot));
    }
    if (isCut(robot)) {
        proof.reasons.push_back(cutStrip(robot));
    }
    if (!robot.ends.loop) {
        proof.bestTry = {longestWalk(robot)};
    }
    if (proof.bestTry && !robot.board().isStrip()) {
        proof.bestTry->leftOut = {cornerLeftOver(robot.board(), proof.bestTry->walk)};
    }
    return proof;
}

Found bestFromStart(const Problem& robot) {
    const Board board = robot.board();
    const Count cells = board.cellCount();
    Walk walk = longestWalk(robot);
    Merit merit{walk.visitCount(), cells - walk.visitCount()};
    if (robot.mayRepeat()) {
        // On a strip, clean the short side and come back. Elsewhere the start is dark, so step to a light
        // cell and begin there: a walk from a dark cell needs one more dark visit than the board has dark
        // cells.
        const Cell behind = walk.end() == Cell{1, 1} ? board.lastCell() : Cell{1, 1};
        const Cell second = board.isStrip() ? behind : walk.cellAt(1);
        walk = Walk(*robot.ends.start);
        walk.append(longestWalk(robotOn(board, {second})));
        merit = {cells, walk.moveCount() + 1 - cells};
    }
    merit.bound = merit.loss;
    return {std::move(walk), merit};
}

}  // namespace gw
