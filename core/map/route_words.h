#pragma once

#include "model/answer.h"
#include "model/explanation.h"
#include "model/lesson.h"
#include "model/robot_map.h"

namespace gw {

// A cover of a map's grid, told in the robot's own units.

struct Drive {
    double metres = 0;
    double seconds = 0;
};

/// Up to that step. O(runs).
Drive driveOf(const RobotMap& map, const Walk& walk, Step step);

/// Of its floor, such as "30.2 × 15.4 m".
Message sizeOf(const RobotMap& map);
Message titleOfMap(const RobotMap& map);

/// O(pixels).
Explanation explainRoute(const RobotMap& map, const Found& route);
Lesson lessonOnRoute(const Problem& problem, const Found& route);

}  // namespace gw
