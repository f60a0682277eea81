#pragma once

#include <QImage>
#include <QLineF>
#include <array>
#include <string>
#include <vector>

// A robot's map as its two files have it, and a replay of waypoints on its pixels. Neither uses any of
// Gridwalk's geometry.

namespace gw::test {

struct SeededMap {
    QImage picture;  ///< 254 is free, 0 occupied and 205 unknown
    double resolution = 0.05;
    QPointF origin;
    double yaw = 0;
    bool negate = false;

    /// Two rooms with a door between them and some furniture, about 4.4 × 3.2 m at 0.05 m a pixel.
    static SeededMap flat(int seed, double degrees);

    /// It names map.pgm.
    std::string yaml() const;
    std::string pgm() const;
    /// From the picture's top left.
    QPointF pixelOf(QPointF world) const;
    QPointF worldOf(QPointF pixel) const;
};

/// Of a CSV file: x, y and yaw.
std::vector<std::array<double, 3>> rowsOfWaypoints(const std::string& csv);

struct MapReplay {
    double clearance = 0;  ///< in metres, from the robot's centre to the nearest pixel that is not free
    double sweptPercent = 0;
    double metres = 0;
    double worstYaw = 0;  ///< in radians, against the way to the next waypoint
};

MapReplay replayOnPixels(const SeededMap& map, const std::string& csv, double robotWidth);

}  // namespace gw::test
