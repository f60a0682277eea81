#include "map/waypoints.h"

#include <algorithm>
#include <numbers>
#include <string>
#include <vector>

#include "map/units.h"

namespace gw {
namespace {

struct Waypoint {
    Point place;
    double yaw = 0;
};

std::vector<Waypoint> waypointsOf(const RobotMap& map, const Walk& walk) {
    const auto yawOf = [&](Direction direction) {
        // The world's y is up, so it turns the other way than the plan does.
        const double yaw =
            map.picture.yaw - map.angle + std::atan2(-rowDelta(direction), columnDelta(direction));
        return std::remainder(yaw, 2 * std::numbers::pi);
    };
    std::vector<Waypoint> waypoints;
    Direction heading = Direction::Right;
    for (const Run& run : walk.runs()) {
        heading = run.direction;
        waypoints.push_back({map.inWorld(run.from), yawOf(heading)});
    }
    waypoints.push_back({map.inWorld(walk.end()), yawOf(heading)});
    return waypoints;
}

}  // namespace

bool writeWaypointsAsCsv(const RobotMap& map, const Walk& walk, ByteSink& sink) {
    return sink.write("x,y,yaw\n") && std::ranges::all_of(waypointsOf(map, walk), [&](const Waypoint& one) {
               return sink.write(decimalText(one.place.x) + "," + decimalText(one.place.y) + "," +
                                 decimalText(one.yaw) + "\n");
           });
}

bool writeWaypointsAsYaml(const RobotMap& map, const Walk& walk, ByteSink& sink) {
    // A script's reader takes 2 for an integer, and ROS refuses one as a coordinate.
    const auto real = [](double number) {
        const std::string text = decimalText(number);
        return text.find('.') == std::string::npos ? text + ".0" : text;
    };
    Count index = 0;
    // The panel's quaternion has w first.
    return sink.write("waypoints:\n") &&
           std::ranges::all_of(waypointsOf(map, walk), [&](const Waypoint& one) {
               return sink.write("  waypoint" + std::to_string(index++) + ":\n    pose: [" +
                                 real(one.place.x) + ", " + real(one.place.y) + ", 0.0]\n    orientation: [" +
                                 real(std::cos(one.yaw / 2)) + ", 0.0, 0.0, " + real(std::sin(one.yaw / 2)) +
                                 "]\n");
           });
}

}  // namespace gw
