#include "engines/links/diagonal_search.h"

#include <algorithm>
#include <set>

#include "engines/deadline.h"
#include "engines/links/remainder.h"
#include "engines/links/solve_floor.h"

namespace gw {
namespace {

/// Backtracking that goes first where there are the fewest ways on, and turns back once a cell is out of
/// reach.
class Backtracker {
public:
    static constexpr Count mostCells = 400;

    Backtracker(const Problem& floor, const SolveOptions& options)
        : floor_(floor),
          deadline_(options),
          visited_(floor.board().cellCount()),
          left_(floor.terrain.freeColours().total()),
          walk_(*floor.ends.start) {}

    const Walk& walk() const { return walk_; }

    bool finishFrom(Cell cell) {
        deadline_.tick();
        if (cell == floor_.ends.end) {
            return left_ == 1;
        }
        visited_[floor_.board().indexOf(cell)] = 1;
        --left_;
        std::vector<Cell> choices = mayFinishFrom(cell) ? openNeighbours(cell) : std::vector<Cell>();
        std::ranges::stable_sort(choices, {}, [&](Cell next) { return openNeighbours(next).size(); });
        for (const Cell next : choices) {
            walk_.goTo(next);
            if (finishFrom(next)) {
                return true;
            }
            walk_.truncate(walk_.moveCount() - 1);
        }
        visited_[floor_.board().indexOf(cell)] = 0;
        ++left_;
        return false;
    }

private:
    std::vector<Cell> openNeighbours(Cell cell) const {
        std::vector<Cell> cells;
        for (const Direction direction : floor_.terrain.movesFrom(cell)) {
            if (const Cell next = moved(cell, direction); visited_[floor_.board().indexOf(next)] == 0) {
                cells.push_back(next);
            }
        }
        return cells;
    }

    /// Every cell is in reach without passing the end, and none but the end is a dead end.
    bool mayFinishFrom(Cell head) const {
        std::vector<Cell> reached{head};
        std::set<Cell> seen;
        for (std::size_t at = 0; at < reached.size(); ++at) {
            const Cell cell = reached[at];
            const std::vector<Cell> neighbours =
                cell == floor_.ends.end ? std::vector<Cell>() : openNeighbours(cell);
            if (at > 0 && cell != floor_.ends.end &&
                neighbours.size() < (floor_.terrain.obstacleBetween(cell, head) ? 2U : 1U)) {
                return false;
            }
            std::ranges::copy_if(neighbours, std::back_inserter(reached),
                                 [&](Cell next) { return seen.insert(next).second; });
        }
        return std::ssize(seen) == left_;
    }

    const Problem& floor_;
    floors::Deadline deadline_;
    std::vector<std::uint8_t> visited_;
    Count left_;
    Walk walk_;
};

/// No move, a diagonal one, or any move and then a diagonal one.
std::vector<Walk> openingsOf(const Problem& floor) {
    std::vector<Walk> openings{Walk(*floor.ends.start)};
    for (std::size_t at = 0; at < openings.size() && openings[at].moveCount() < 2; ++at) {
        for (const Direction direction : floor.terrain.movesFrom(openings[at].end())) {
            Walk longer = openings[at];
            longer.go(direction);
            if (openings[at].end() != floor.ends.end && !longer.isLoop()) {
                openings.push_back(std::move(longer));
            }
        }
    }
    std::erase_if(openings, [](const Walk& walk) {
        return walk.moveCount() > 0 && !isDiagonal(walk.directionAfter(walk.moveCount() - 1));
    });
    return openings;
}

}  // namespace

Answer solveWithDiagonals(const Problem& floor, const SolveOptions& options) {
    // One early diagonal move puts the colours right, and the floor solver does the rest of an open board.
    const std::vector<Walk> openings = openingsOf(floor);
    for (Walk walk : openings) {
        const Problem rest = remainderAfter(floor, walk);
        if (const Answer answer =
                solveFloor(rest, {options.timeLimit / (2 * openings.size()), options.progress});
            answer.walk()) {
            walk.append(*answer.walk());
            return Found{std::move(walk)};
        }
    }
    if (floor.terrain.freeColours().total() > Backtracker::mostCells) {
        return {};
    }
    try {
        Backtracker search(floor, {options.timeLimit / 2, options.progress});
        return search.finishFrom(*floor.ends.start) ? Answer(Found{search.walk()}) : Proof{};
    } catch (const floors::OutOfTime&) {
        return {};
    }
}

}  // namespace gw
