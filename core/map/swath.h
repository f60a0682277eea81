#pragma once

#include <vector>

#include "model/robot_map.h"
#include "model/walk.h"

namespace gw {

/// The floor that a disc as wide as a cell passes over on a walk.
class Swath {
public:
    /// O(cells).
    Swath(Board board, const Walk& walk);

    /// `place` is in cells from the board's top left corner.
    bool covers(Point place) const {
        if (!(place.x >= 0 && place.y >= 0 && place.x < board_.columns && place.y < board_.rows)) {
            return false;
        }
        const Cell cell{static_cast<int>(place.y) + 1, static_cast<int>(place.x) + 1};
        const Point aside = place - Point{cell.column - 0.5, cell.row - 0.5};
        const Moves sides = crossed_[board_.indexOf(cell)];
        // Towards each side that it crosses, the disc sweeps that half of the cell.
        return sides.has(aside.x < 0 ? Direction::Left : Direction::Right) ||
               sides.has(aside.y < 0 ? Direction::Up : Direction::Down) ||
               ((sides != Moves() || cell == start_) && (aside.x * aside.x) + (aside.y * aside.y) <= 0.25);
    }

    /// Of the map's free pixels, by their centres. O(pixels).
    double shareOf(const RobotMap& map) const;

private:
    Board board_;
    Cell start_;
    std::vector<Moves> crossed_;
};

}  // namespace gw
