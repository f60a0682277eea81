#include "generate/judge_input.h"

#include <algorithm>
#include <array>
#include <limits>

#include "generate/random_floor.h"
#include "generate/random_joy.h"

namespace gw {
namespace {

std::uint64_t nextSeed(Random& random) {
    return random.between(0, std::numeric_limits<int>::max());
}

Cell cellOtherThan(Cell taken, Board board, Random& random) {
    const auto cells = static_cast<int>(board.cellCount());
    return board.cellAt((board.indexOf(taken) + random.between(1, cells - 1)) % cells);
}

/// Scattered floors seldom have a walk, so most are built to have one.
FloorProblem randomFloor(Board board, Random& random) {
    const std::uint64_t seed = nextSeed(random);
    const int percent = random.between(0, 20);
    if (random.chance(70)) {
        return walkableFloor(board, seed, percent);
    }
    const Cell start = random.cellOf(board);
    return {.plan = scatteredFloor(board, seed, percent, start), .start = start};
}

/// Narrow boards hold the special cases, so they come up more often than by chance.
Board randomBoard(int minSide, int maxSide, Random& random) {
    const auto side = [&] {
        return random.between(minSide, random.chance(15) ? std::min(3, maxSide) : maxSide);
    };
    Board board;
    while (board.cellCount() < 2) {
        board = {side(), side()};
    }
    return board;
}

}  // namespace

JudgeLimits judgeLimitsOf(ProblemKind kind) {
    constexpr std::array<JudgeLimits, allProblemKinds.size()> limits{{
        {.minSide = 1, .maxSide = 100, .cases = 100},  // robot
        {.minSide = 1, .maxSide = 50, .cases = 100},   // route
        {.minSide = 2, .maxSide = 1'000},              // coaster
        {.minSide = 2, .maxSide = 100},                // king
        {.minSide = 1, .maxSide = 20},                 // floor
    }};
    return limits[static_cast<std::size_t>(kind)];
}

Problem randomCase(ProblemKind kind, Board board, Random& random) {
    switch (kind) {
    case ProblemKind::Robot:
        return RobotProblem{board, random.cellOf(board)};
    case ProblemKind::Route: {
        const Cell start = random.cellOf(board);
        return RouteProblem{board, start, cellOtherThan(start, board, random)};
    }
    case ProblemKind::Coaster:
        return CoasterProblem{randomJoy(board, nextSeed(random), lowestJudgeJoy, highestJudgeJoy)};
    case ProblemKind::King:
        return KingProblem{board, cellOtherThan({1, 1}, board, random)};
    case ProblemKind::Floor:
        break;
    }
    return randomFloor(board, random);
}

std::vector<Problem> randomInput(ProblemKind kind, std::uint64_t seed, std::optional<int> maxSide) {
    const JudgeLimits limits = judgeLimitsOf(kind);
    const int side = std::clamp(maxSide.value_or(limits.maxSide), 2, limits.maxSide);
    Random random(seed);
    std::vector<Problem> input(random.between(1, limits.cases));
    for (Problem& problem : input) {
        problem = randomCase(kind, randomBoard(limits.minSide, side, random), random);
    }
    return input;
}

}  // namespace gw
