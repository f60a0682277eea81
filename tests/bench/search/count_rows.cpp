#include <fstream>

#include "search_bench.h"

namespace gw::bench {

namespace {

void againstGgcount(const Setup& setup, Table& table) {
    const std::string name = "loops on 16 x 16, against GGCount";
    if (setup.ggcount.empty()) {
        Table::skipped(name, "--ggcount");
        return;
    }
    std::ofstream(setup.scratch / "board") << "16 16 1 1\n";
    const std::vector<Process> processes{
        {{GRIDWALK_CLI, "count", "robot", "--loop", setup.scratch / "board"}},
        {{"/bin/sh", "-c", R"(exec "$0" -c -h 15 2>&1)", setup.ggcount}}};
    const std::vector<Cost> costs = timeInTurns(processes, 3);
    const double share = costs[0].milliseconds / costs[1].milliseconds;
    table.row(name, "faster", textOf(share, " x its time: ", costs[0].milliseconds, " ms"), share < 1);
}

}  // namespace

void measureCounts(const Setup& setup, Table& table) {
    againstGgcount(setup, table);
    if (setup.ddpaths.empty()) {
        Table::skipped("counting loops, and making a puzzle", "--ddpaths");
        return;
    }
    constexpr int side = 14;
    std::ofstream(setup.scratch / "board") << side << ' ' << side << " 1 1\n";
    // A line for each cell, with its neighbours to the right and below, counted from 1.
    std::ofstream graph(setup.scratch / "graph");
    for (int cell = 1; cell <= side * side; ++cell) {
        graph << (cell % side != 0 ? textOf(cell + 1, ' ') : "")
              << (cell + side <= side * side ? textOf(cell + side) : "") << '\n';
    }
    graph.close();

    const Process ours{{GRIDWALK_CLI, "count", "robot", "--loop", setup.scratch / "board"}};
    const bool isRight = setup.run(ours.arguments).second == "56126499620491437281263608\n";
    std::vector<Process> processes{ours,
                                   {{"/bin/sh", "-c", R"(exec "$0" -t cycle -hamilton -count "$1" 2>&1)",
                                     setup.ddpaths, setup.scratch / "graph"}}};
    for (const char* seed : {"1", "2", "3", "4", "5"}) {
        processes.push_back({{GRIDWALK_CLI, "puzzle", "10", "10", "--seed", seed}});
    }
    const std::vector<Cost> costs = timeInTurns(processes, 9);
    const Cost& count = costs[0];
    const Cost& theirs = costs[1];
    table.row("loops on 14 x 14, against TdZdd", "5 x faster",
              textOf(theirs.milliseconds / count.milliseconds, " x: ", count.milliseconds, " ms to ",
                     theirs.milliseconds, " ms"),
              isRight && theirs.milliseconds >= 5 * count.milliseconds);
    table.row("  memory", "a quarter", textOf(count.megabytes, " MB to ", theirs.megabytes, " MB"),
              4 * count.megabytes <= theirs.megabytes);
    const double puzzle = std::ranges::max(std::span(costs).subspan(2), {}, &Cost::milliseconds).milliseconds;
    table.row("a 10 x 10 puzzle, the slowest of five seeds", "that TdZdd run", textOf(puzzle, " ms"),
              puzzle <= theirs.milliseconds);
}

}  // namespace gw::bench
