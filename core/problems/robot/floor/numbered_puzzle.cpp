#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "engines/puzzle/puzzles.h"
#include "problems/robot/floor/puzzle.h"

namespace gw {
namespace {

int turnsOf(const std::vector<Cell>& path) {
    int turns = 0;
    for (std::size_t at = 2; at < path.size(); ++at) {
        turns += path[at].row != path[at - 2].row && path[at].column != path[at - 2].column ? 1 : 0;
    }
    return turns;
}

/// A snake, stirred by backbites: an end links to a neighbour, and the ring that this makes is opened. A
/// change that adds a turn is kept `keptPercent` of the time, as straight stretches need fewer clues.
std::vector<Cell> stirredPath(Board board, int keptPercent, Random& random) {
    std::vector<Cell> path = cellsOf(board.bounds());
    for (Cell& cell : path) {
        cell.column = cell.row % 2 == 1 ? cell.column : board.columns + 1 - cell.column;
    }
    for (Count bites = 60 * board.cellCount(); bites > 0; --bites) {
        if (random.chance(10)) {
            std::ranges::reverse(path);
        }
        const auto bitten =
            std::ranges::find(path, moved(path.front(), straightDirections[random.between(0, 3)]));
        if (bitten != path.end()) {
            const int before = turnsOf(path);
            std::reverse(path.begin(), bitten);
            if (turnsOf(path) > before && !random.chance(keptPercent)) {
                std::reverse(path.begin(), bitten);
            }
        }
    }
    return path;
}

/// Begins with a number on every cell of a walk, and takes away all that the rules can do without.
class ClueThinner {
public:
    ClueThinner(const PuzzleOrder& order, Random& random, floors::Deadline& deadline)
        : board_(order.board),
          numbering_(order.numbers.value()),
          random_(random),
          deadline_(deadline),
          path_(stirredPath(board_, numbering_ == Numbering::Order ? 25 : 50, random)),
          walk_(path_.front()),
          steps_(path_.size()) {
        for (const Cell cell : path_) {
            walk_.goTo(cell);
        }
        std::iota(steps_.begin(), steps_.end(), 0);
        for (Count left = numbering_ == Numbering::Order ? board_.cellCount() / 10 : 0; left > 0; --left) {
            addFence();
        }
    }

    void thin(Level level) { thin(steps_, 1, level); }
    void thinFences(Level level) { thin(fences_, 0, level); }

    bool isFinishedBy(Level level) { return linksLeftBy(level, puzzle(), walk_, deadline_) == 0; }

    Problem puzzle() const {
        std::vector<Clue> clues;
        clues.reserve(steps_.size());
        for (const int step : steps_) {
            clues.push_back(
                {path_[step], 1 + (numbering_ == Numbering::Order ? static_cast<int>(clues.size()) : step)});
        }
        std::vector<Wall> walls;
        for (const std::vector<Wall>& fence : fences_) {
            walls.insert(walls.end(), fence.begin(), fence.end());
        }
        return Problem{Terrain(board_).with(walls, true)}.with(Clues(numbering_, std::move(clues)));
    }

private:
    /// Up to three walls in a line, beside the walk.
    void addFence() {
        std::vector<Wall> fence;
        for (Wall wall{random_.cellOf(board_), random_.chance(50) ? Walls::Right : Walls::Below};
             fence.size() < 3 && wall.isInside(board_) &&
             std::abs(std::ranges::find(path_, wall.cell) - std::ranges::find(path_, wall.otherCell())) > 1;
             wall.cell = moved(wall.cell, wall.side == Walls::Right ? Direction::Down : Direction::Right)) {
            fence.push_back(wall);
        }
        fences_.push_back(std::move(fence));
    }

    /// Tries each once, in random order, bar `kept` at each end.
    template <typename Given>
    void thin(std::vector<Given>& givens, int kept, Level level) {
        std::vector<Given> untried(givens.begin() + kept, givens.end() - kept);
        while (!untried.empty()) {
            std::swap(untried.back(), untried[random_.between(0, static_cast<int>(untried.size()) - 1)]);
            const std::vector<Given> before = givens;
            givens.erase(std::ranges::find(givens, untried.back()));
            untried.pop_back();
            if (!isFinishedBy(level)) {
                givens = before;
            }
        }
    }

    Board board_;
    Numbering numbering_;
    Random& random_;
    floors::Deadline& deadline_;
    std::vector<Cell> path_;
    Walk walk_;
    std::vector<int> steps_;  ///< that have a number
    std::vector<std::vector<Wall>> fences_;
};

}  // namespace

std::optional<Problem> tryNumberedPuzzle(const PuzzleOrder& order, Level level, Random& random,
                                         floors::Deadline& deadline) {
    ClueThinner thinner(order, random, deadline);
    if (!thinner.isFinishedBy(Level::Easy)) {
        return std::nullopt;
    }
    // The lower rules are much quicker, and take most of the numbers.
    for (const Level lower : {Level::Easy, Level::Medium, Level::Hard}) {
        if (lower <= level) {
            thinner.thin(lower);
        }
    }
    thinner.thinFences(level);
    const bool isTooEasy =
        level != Level::Easy && thinner.isFinishedBy(level == Level::Hard ? Level::Medium : Level::Easy);
    return isTooEasy ? std::nullopt : std::optional(thinner.puzzle());
}

}  // namespace gw
