#pragma once

#include "model/robot_map.h"
#include "model/walk.h"
#include "text/streams.h"

namespace gw {

// The start, each corner and the end, in the world, with the heading in which the robot leaves. At the end it
// keeps the heading that it came with.

bool writeWaypointsAsCsv(const RobotMap& map, const Walk& walk, ByteSink& sink);
/// As the RViz panel of Nav2 loads them.
bool writeWaypointsAsYaml(const RobotMap& map, const Walk& walk, ByteSink& sink);

}  // namespace gw
