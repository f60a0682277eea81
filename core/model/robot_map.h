#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/task.h"
#include "model/terrain.h"

namespace gw {

// A map has three frames:
// - the world's, in metres with y up, as the robot knows it;
// - the picture's, in pixels from its top left corner;
// - the plan's, in metres with y down, which is the picture turned so that its walls run along the axes.

struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }
    friend bool operator==(const Point&, const Point&) = default;

    double length() const { return std::hypot(x, y); }
};

/// From the x axis towards the y axis, and then a change of scale.
class Rotation {
public:
    explicit Rotation(double radians, double scale = 1)
        : cosine_(std::cos(radians) * scale), sine_(std::sin(radians) * scale) {}

    Point operator()(Point point) const {
        return {(cosine_ * point.x) - (sine_ * point.y), (sine_ * point.x) + (cosine_ * point.y)};
    }

private:
    double cosine_;
    double sine_;
};

enum class Ground : std::uint8_t { Free, Occupied, Unknown };

/// What a robot has mapped, and where that lies in its world.
struct MapPicture {
    static constexpr Count mostPixels = 30'000'000;
    static constexpr double finestResolution = 0.0001;
    static constexpr double coarsestResolution = 100;
    static constexpr double farthest = 1e8;  ///< from the world's zero, in metres

    Grid<Ground> pixels;
    double resolution = 0.05;  ///< metres to a pixel
    Point origin;              ///< of its bottom left corner, in the world
    double yaw = 0;
    std::string name;  ///< of its file; may be empty

    /// Unknown outside the picture.
    Ground at(Point pixel) const {
        const auto [rows, columns] = pixels.board();
        return pixel.x >= 0 && pixel.y >= 0 && pixel.x < columns && pixel.y < rows
                   ? pixels.row(static_cast<int>(pixel.y) + 1)[static_cast<std::size_t>(pixel.x)]
                   : Ground::Unknown;
    }
    Point inWorld(Point pixel) const {
        return origin + Rotation(yaw, resolution)({pixel.x, pixels.board().rows - pixel.y});
    }
    Point inPixels(Point world) const {
        const Point fromBottom = Rotation(-yaw, 1 / resolution)(world - origin);
        return {fromBottom.x, pixels.board().rows - fromBottom.y};
    }

    friend bool operator==(const MapPicture&, const MapPicture&) = default;
};

/// A disc that drives straight and turns on the spot. In metres and seconds.
struct Robot {
    double width = 0.35;
    double margin = 0.05;  ///< that it keeps, all round, from whatever is not free
    double speed = 0.3;
    double turnTime = 1.5;  ///< of a quarter turn

    friend bool operator==(const Robot&, const Robot&) = default;
};

inline constexpr Robot leastRobot{0.01, 0, 0.01, 0};
inline constexpr Robot mostRobot{20, 5, 20, 600};

/// A rectangle of the plan. One with no thickness is a line, or a point.
struct Zone {
    Point least;
    Point most;

    friend bool operator==(const Zone&, const Zone&) = default;
};

/// The frame and the backdrop of a terrain.
struct RobotMap {
    static constexpr std::size_t mostZones = 100'000;
    /// A cell is as wide as the robot or, where its lanes then fit the rooms better, down to this share of
    /// it.
    static constexpr double narrowestCell = 0.96;

    MapPicture picture;
    Robot robot;
    double angle = 0;  ///< of the plan's x axis, in the picture
    Point floorSize;   ///< from end to end of the free floor, in the plan
    double cellWidth = 1;
    Point corner;               ///< the board's top left, in the plan
    std::optional<Point> dock;  ///< in the world, where one was chosen
    std::vector<Zone> noGo;
    Terrain open;  ///< as it is without the no-go zones

    double secondsAMove() const { return cellWidth / robot.speed; }
    Cover task(double effort) const {
        return {effort, std::min(robot.turnTime / secondsAMove(), mostTurnCost)};
    }

    Rotation planToPixels() const { return Rotation(angle, 1 / picture.resolution); }
    Rotation pixelsToPlan() const { return Rotation(-angle, picture.resolution); }
    Point inPlan(Cell cell) const { return corner + (Point{cell.column - 0.5, cell.row - 0.5} * cellWidth); }
    Point inWorld(Cell cell) const { return picture.inWorld(planToPixels()(inPlan(cell))); }
    Zone zoneOf(CellRect cells) const {
        return {corner + (Point{cells.left - 1.0, cells.top - 1.0} * cellWidth),
                corner + (Point{cells.right + 0.0, cells.bottom + 0.0} * cellWidth)};
    }
    Zone zoneOf(Wall wall) const {
        return {zoneOf(CellRect::of(wall.otherCell())).least, zoneOf(CellRect::of(wall.cell)).most};
    }

    friend bool operator==(const RobotMap&, const RobotMap&) = default;
};

}  // namespace gw
