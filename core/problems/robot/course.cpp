#include "problems/robot/course.h"

#include <algorithm>
#include <vector>

#include "problems/robot/robot.h"

namespace gw {

namespace {

Problem floorWithout(Board board, const std::vector<Cell>& blocked, const Ends& ends) {
    return {Terrain(board).with(blocked, Tile::Blocked), ends};
}

}  // namespace

std::span<const CourseStep> course() {
    static const std::vector<CourseStep> steps{
        {Message::tr("A strip"), robotOn({1, 5}, {Cell{1, 3}})},
        {Message::tr("Three rooms"),
         floorWithout({6, 8}, {{1, 4}, {2, 4}, {4, 1}, {4, 2}, {4, 3}, {4, 5}, {4, 6}, {4, 7}, {4, 8}},
                      {Cell{5, 3}})},
        {Message::tr("An even board"), robotOn({4, 4}, {Cell{2, 2}})},
        {Message::tr("An odd board"), robotOn({5, 5}, {Cell{3, 2}})},
        {Message::tr("From the centre"), robotOn({7, 7}, {Cell{4, 4}})},
        {Message::tr("Back to the start"), robotOn({5, 5}, {.start = Cell{1, 1}, .loop = true})},
        {Message::tr("Corner to corner"), robotOn({4, 4}, {Cell{1, 1}, Cell{4, 4}})},
        {Message::tr("The mutilated chessboard"), floorWithout({8, 8}, {{1, 1}, {8, 8}}, {})}};
    return steps;
}

std::optional<int> courseStepOf(const Problem& problem) {
    const auto step = std::ranges::find(course(), problem, &CourseStep::problem);
    return step == course().end() ? std::nullopt : std::optional(static_cast<int>(step - course().begin()));
}

}  // namespace gw
