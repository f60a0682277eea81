#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/progress.h"
#include "model/robot_map.h"

namespace gw {

/// Where a robot may stand and drive, on several grids at once. They are shifted against one another by
/// whole parts of a cell.
class Clearance {
public:
    /// What stops the robot at a cell: its Walls, and this.
    static constexpr std::uint8_t blocked = 4;
    using Stops = std::vector<std::uint8_t>;

    /// The first grid has its top left at `corner` of the plan. There are `parts` × `parts` of them.
    Clearance(Board board, Point corner, double cellWidth, int parts);

    /// Stops whatever would bring the robot's centre within `distance` of the zone.
    void keepAway(Zone zone, double distance);
    /// Stops the robot from touching anything but the map's free pixels, with its margin.
    void keepToFloor(const RobotMap& map, const Progress& progress);
    /// Stops the robot from entering a no-go zone. It may drive along one.
    void keepOutOf(std::span<const Zone> noGo);

    /// The grids are numbered from 0.
    int gridCount() const { return parts_ * parts_; }
    Point cornerOf(int grid) const;
    /// For each of its cells, in reading order.
    Stops stopsOn(int grid) const;

private:
    Board board_;
    Board points_;  // the centres of the cells of every grid
    Point corner_;
    double cellWidth_;
    int parts_;
    Stops stops_;
};

/// The terrain with these stops too. A new wall stands only between two free cells.
Terrain withStops(const Terrain& terrain, const Clearance::Stops& stops);

}  // namespace gw
