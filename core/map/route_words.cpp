#include "map/route_words.h"

#include <cmath>

#include "map/swath.h"
#include "map/units.h"

namespace gw {
namespace {

/// A bound is told in the unit of the time that it stands beside, and is rounded down to stay true.
Message duration(double seconds, double beside, double (*rounded)(double)) {
    if (const Count whole = std::llround(rounded(seconds)); beside < 10 * 60) {
        return whole < 60 ? Message::tr("%1 {second|seconds}").with(whole)
                          : Message::tr("%1 min %2 s").with(whole / 60, whole % 60);
    }
    const Count minutes = std::llround(rounded(seconds / 60));
    return beside < 120 * 60 ? Message::tr("%1 {minute|minutes}").with(minutes)
                             : Message::tr("%1 h %2 min").with(minutes / 60, minutes % 60);
}

}  // namespace

Drive driveOf(const RobotMap& map, const Walk& walk, Step step) {
    const auto turns = static_cast<double>(quarterTurnsOf(walk.between(0, step)));
    return {step * map.cellWidth, (step * map.secondsAMove()) + (turns * map.robot.turnTime)};
}

Message sizeOf(const RobotMap& map) {
    return Message::tr("%1 × %2 m").with(decimal(map.floorSize.x, 1), decimal(map.floorSize.y, 1));
}

Message titleOfMap(const RobotMap& map) {
    return Message::tr("A floor of %1 · a robot %2 m wide").with(sizeOf(map), decimal(map.robot.width));
}

Explanation explainRoute(const RobotMap& map, const Found& route) {
    const Walk& walk = route.walk;
    if (walk.moveCount() == 0) {
        return {.tone = Tone::Warning,
                .headline = Message::tr("No way out of the dock"),
                .argument = {
                    Message::tr("Move the dock, erase a no-go zone, or try a smaller width or margin.")}};
    }
    const auto [metres, seconds] = driveOf(map, walk, walk.moveCount());
    const double leastSeconds =
        static_cast<double>(route.merit->costBound(walk.moveCount())) / movePrice * map.secondsAMove();
    // Past the highest turn cost, the search has weighed the turns too lightly.
    const bool isQuickest = route.merit->isProvenBest() && map.task(1).turnCost < mostTurnCost;
    const double percent = 100 * Swath(map, walk).shareOf(map);
    Explanation explanation{
        .tone = Tone::Good,
        .headline = duration(seconds, seconds, [](double time) { return std::round(time); }),
        .argument = {
            joined(
                Message::tr("%1 m, with %2 {turn|turns}.").with(std::llround(metres), quarterTurnsOf(walk)),
                isQuickest ? Message::tr("No route on this grid is quicker.")
                           : Message::tr("No route on this grid takes under %1.")
                                 .with(duration(leastSeconds, seconds,
                                                [](double time) { return std::floor(time); }))),
            Message::tr("It sweeps %1 % of the free floor. The rest is tinted.")
                .with(std::min<Count>(std::llround(percent), 99))}};
    const double cutOff = static_cast<double>(cellCount(route.unreachable)) * map.cellWidth * map.cellWidth;
    if (cutOff >= 1) {
        explanation.argument.push_back(
            Message::tr("On this grid, about %1 m² is cut off from the dock.").with(std::llround(cutOff)));
    }
    if (const Point start = map.inWorld(walk.start()); (start - map.dock.value_or(start)).length() >= 0.01) {
        explanation.argument.push_back(Message::tr("It starts on the grid, %1 m from the dock.")
                                           .with(decimal((start - *map.dock).length(), 2)));
    }
    return explanation;
}

Lesson lessonOnRoute(const Problem& problem, const Found& route) {
    const RobotMap& map = *problem.terrain.map();
    const Explanation verdict = explainRoute(map, route);
    return {
        {.title = Message::tr("Lay a grid on the map"),
         .text = {Message::tr(
                      "Each cell is about as wide as the robot, and the grid is turned to the walls."),
                  Message::tr("A dot is a cell where the robot fits, with its margin. The route must pass "
                              "each dot that it can reach.")},
         .problem = problem},
        {.title = Message::tr("Turns take time too"),
         .text = {Message::tr("A move to the next dot takes %1 s, and a quarter turn %2 s.")
                      .with(decimal(map.secondsAMove(), 2), decimal(map.robot.turnTime, 2)),
                  Message::tr("So long straight lanes pay, even where they pass a dot twice.")},
         .problem = problem,
         .strokes = {{route.walk}}},
        {.title = verdict.headline,
         .text = verdict.argument,
         .tone = verdict.tone,
         .problem = problem,
         .walk = route.walk}};
}

}  // namespace gw
