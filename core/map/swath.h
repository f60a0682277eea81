#pragma once

#include <vector>

#include "model/robot_map.h"
#include "model/walk.h"

namespace gw {

/// The floor that a map's robot passes over on a walk.
class Swath {
public:
    /// O(cells).
    Swath(const RobotMap& map, const Walk& walk);

    /// `place` is in cells from the board's top left corner.
    bool covers(Point place) const {
        if (!(place.x >= 0 && place.y >= 0 && place.x < board_.columns && place.y < board_.rows)) {
            return false;
        }
        const Cell cell{static_cast<int>(place.y) + 1, static_cast<int>(place.x) + 1};
        const Point aside = asideOf(cell, place);
        // The robot may be a little wider than its lane.
        return coversFrom(cell, place) ||
               (std::abs(aside.x) >= 1 - radius_ && coversFrom(moved(cell, across(aside)), place)) ||
               (std::abs(aside.y) >= 1 - radius_ && coversFrom(moved(cell, upOrDown(aside)), place));
    }

    /// Of the map's free pixels, by their centres. O(pixels).
    double shareOf(const RobotMap& map) const;

private:
    static Point asideOf(Cell cell, Point place) { return place - Point{cell.column - 0.5, cell.row - 0.5}; }
    static Direction across(Point aside) { return aside.x < 0 ? Direction::Left : Direction::Right; }
    static Direction upOrDown(Point aside) { return aside.y < 0 ? Direction::Up : Direction::Down; }

    /// While it stands on the cell, or makes a move into it or out of it.
    bool coversFrom(Cell cell, Point place) const {
        const Point aside = asideOf(cell, place);
        const Moves sides = board_.contains(cell) ? crossed_[board_.indexOf(cell)] : Moves();
        return (sides.has(across(aside)) && std::abs(aside.y) <= radius_) ||
               (sides.has(upOrDown(aside)) && std::abs(aside.x) <= radius_) ||
               ((sides != Moves() || cell == start_) &&
                (aside.x * aside.x) + (aside.y * aside.y) <= radius_ * radius_);
    }

    Board board_;
    double radius_;  // in cells
    Cell start_;
    std::vector<Moves> crossed_;
};

}  // namespace gw
