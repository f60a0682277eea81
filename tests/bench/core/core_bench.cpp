// What one change of a spin box costs before anything is drawn, against the side of the board. The
// fitted complexity should be linear in the side, not in the cells.

#include <benchmark/benchmark.h>

#include "model/walk_index.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "tasks/tasks.h"

namespace {

using namespace gw;

Problem robotOn(int side) {
    return test::robotFrom({side, side}, {side / 3, side / 2});
}

Problem oddRobotOn(int side) {
    return test::robotFrom({side - 1, side - 1}, {side / 2, side / 2});
}

Problem routeOn(int side) {
    return test::routeBetween({side, side}, {side / 4, side / 4}, {side / 2, (side / 2) + 1});
}

Problem kingOn(int side) {
    return test::kingTo({side, side}, {side / 2, side / 2});
}

void solveAndIndex(benchmark::State& state, Problem (*problemOn)(int)) {
    const Problem problem = problemOn(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto round : state) {
        WalkIndex index(problem.board(), *solve(problem).walk());
        benchmark::DoNotOptimize(index);
    }
    state.SetComplexityN(state.range(0));
}

void overSides(benchmark::internal::Benchmark* run) {
    run->RangeMultiplier(10)->Range(100, 10'000)->Complexity(benchmark::oN)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(solveAndIndex, robot, robotOn)->Apply(overSides);
BENCHMARK_CAPTURE(solveAndIndex, oddRobot, oddRobotOn)->Apply(overSides);
BENCHMARK_CAPTURE(solveAndIndex, route, routeOn)->Apply(overSides);
BENCHMARK_CAPTURE(solveAndIndex, king, kingOn)->Apply(overSides);

}  // namespace
