#include "map/swath.h"

#include <algorithm>

namespace gw {

Swath::Swath(const RobotMap& map, const Walk& walk)
    : board_(map.open.board()),
      radius_(map.robot.width / map.cellWidth / 2),
      start_(walk.start()),
      crossed_(board_.cellCount()) {
    for (const Run& run : walk.runs()) {
        for (int move = 0; move < run.length; ++move) {
            const Cell from = moved(run.from, run.direction, move);
            crossed_[board_.indexOf(from)].addIf(true, run.direction);
            crossed_[board_.indexOf(moved(from, run.direction))].addIf(true, opposite(run.direction));
        }
    }
}

double Swath::shareOf(const RobotMap& map) const {
    const Rotation toPlan = map.pixelsToPlan();
    const double cellsAMetre = 1 / map.cellWidth;
    Count free = 0;
    Count swept = 0;
    for (int row = 1; row <= map.picture.pixels.board().rows; ++row) {
        for (Point centre{0.5, row - 0.5}; const Ground ground : map.picture.pixels.row(row)) {
            if (ground == Ground::Free) {
                ++free;
                swept += covers((toPlan(centre) - map.corner) * cellsAMetre) ? 1 : 0;
            }
            ++centre.x;
        }
    }
    return static_cast<double>(swept) / static_cast<double>(std::max<Count>(free, 1));
}

}  // namespace gw
