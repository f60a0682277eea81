#include <fstream>

#include "formats/inputs.h"
#include "problems/robot/floor/floor.h"
#include "problems/robot/floor/random_floor.h"
#include "search_bench.h"
#include "tasks/tasks.h"

namespace gw::bench {
namespace {

/// Rooms of 19 x 19 cells, with a door in most walls and a few pieces of furniture.
Problem building(int side) {
    constexpr int pitch = 20;
    Random random(1);
    std::vector<FloorPlan::Row> rows(side, FloorPlan::Row(side, Tile::Free));
    const auto fill = [&](CellRect rect, Tile tile) {
        for (const Cell cell : cellsOf(rect.intersected({1, 1, side, side}))) {
            rows[cell.row - 1][cell.column - 1] = tile;
        }
    };
    for (int top = 0; top < side; top += pitch) {
        for (int left = 0; left < side; left += pitch) {
            for (int piece = random.between(2, 6); piece > 0; --piece) {
                const Cell corner{top + random.between(2, 14), left + random.between(2, 14)};
                fill({corner.row, corner.column, corner.row + random.between(0, 3),
                      corner.column + random.between(0, 4)},
                     Tile::Blocked);
            }
            fill({top + pitch, left + 1, top + pitch, left + pitch}, Tile::Blocked);
            fill({top + 1, left + pitch, top + pitch, left + pitch}, Tile::Blocked);
            const int door = random.between(1, 17);
            fill({top + door, left + pitch, top + door + random.between(0, 1), left + pitch}, Tile::Free);
            if (random.chance(70)) {
                fill({top + pitch, left + door, top + pitch, left + door + random.between(0, 1)}, Tile::Free);
            }
        }
    }
    return Problem{Terrain(FloorPlan(std::move(rows))), {Cell{1, 1}}};
}

/// From its first free cell.
Problem mapAt(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    const std::string bytes = text.str();
    MemorySource source(bytes);
    const Result<Problems> read = readProblems(floorFormat(), source);
    if (!read) {
        throw std::runtime_error(path.string() + ": " + read.error().message().english());
    }
    Problem floor = read->front();
    const std::vector<Cell> cells = cellsOf(floor.board().bounds());
    floor.ends.start = *std::ranges::find_if(cells, [&](Cell cell) { return floor.terrain.isFree(cell); });
    return floor;
}

struct Measured {
    Merit merit;
    Cost cost;
};

Measured measured(const Setup& setup, const Problem& floor, const std::string& goal) {
    std::ofstream(setup.scratch / "floor") << inputText(floor, &floorFormat());
    const auto [cost, output] =
        setup.run({GRIDWALK_CLI, "explain", "floor", setup.scratch / "floor", "--goal", goal});
    const Count loss = numberAfter(goal == "cover" ? "\nrepeats: " : "\nleft out: ", output);
    const Count unreachable =
        output.find("\nunreachable: ") == std::string::npos ? 0 : numberAfter("\nunreachable: ", output);
    return {{floor.terrain.freeColours().total() - (goal == "cover" ? unreachable : loss), loss,
             numberAfter("\nbound: ", output)},
            cost};
}

void largeFloor(const Setup& setup, Table& table, const std::string& name, const Problem& floor) {
    const auto [merit, cost] = measured(setup, floor, "cover");
    const double over = 100.0 * static_cast<double>(merit.loss - merit.bound) /
                        static_cast<double>(merit.cells - 1 + merit.bound);
    table.row(textOf(name, ": ", merit.loss, " repeats, bound ", merit.bound), "3 %, 10 s, 500 MB",
              textOf(over, " % more moves, ", cost.milliseconds / 1'000, " s, ", cost.megabytes, " MB"),
              over <= 3 && cost.milliseconds <= 10'000 && cost.megabytes <= 500);
}

/// Each is a loop from its S.
void routes(const Setup& setup, Table& table) {
    const auto row = [&](const std::string& name, const char* turnCost, Count most, int seconds) {
        const auto [spent, output] =
            setup.run({GRIDWALK_CLI, "explain", "floor", setup.routes / (name + ".txt"), "--loop", "--goal",
                       "cover", "--turn-cost", turnCost});
        const Count cost = numberAfter("\ncost: ", output);
        const Count bound = numberAfter("\ncost bound: ", output);
        table.row(textOf(name, ", a turn at ", turnCost), textOf(most, ", 92 %, ", seconds, " s"),
                  textOf(cost, ", bound ", bound, ", ", spent.milliseconds / 1'000, " s"),
                  cost <= most && 100 * bound >= 92 * cost && spent.milliseconds < 1'000 * seconds);
        return cost;
    };
    // A hundredth over what a linear program and a matching reach.
    Count sum = row("tb3", "2", 698, 3);
    sum += row("house", "1", 1'321, 3);
    sum += row("depot", "1", 1'818, 3);
    sum += row("basement", "1", 2'647, 3);
    table.row("  the four", "under 6,421", textOf(sum), sum < 6'421);
    row("warehouse-fine", "2", 30'499, 10);
}

void longestWithEachFinish(const Setup& setup, Table& table) {
    Problem floor{scatteredFloor({648, 648}, 1, 15, {1, 1}).with(cellsOf(CellRect{1, 1, 3, 3}), Tile::Free),
                  {Cell{1, 1}}};
    const Count free = measured(setup, floor, "longest").merit.loss;
    const Count loop =
        measured(setup, floor.with(Ends{.start = Cell{1, 1}, .loop = true}), "longest").merit.loss;
    floor.ends.end = Cell{1, 2};
    const Count end = measured(setup, floor, "longest").merit.loss;
    table.row("648 x 648: left out by a loop, an end, a free end", "1.2 x the last",
              textOf(loop, ", ", end, ", ", free), 10 * std::max(loop, end) <= 12 * free);
}

SolveOptions::Seconds timeToFirstAnswer(const Problem& floor) {
    SolveOptions::Seconds shortest = SolveOptions::forEver;
    for (int round = 0; round < 5; ++round) {
        Progress progress;
        const auto began = std::chrono::steady_clock::now();
        solve(floor.with(Cover()), {.progress = &progress, .onBetter = [&](const Answer&) {
                                        shortest = std::min<SolveOptions::Seconds>(
                                            shortest, std::chrono::steady_clock::now() - began);
                                        progress.cancel();
                                    }});
    }
    return shortest;
}

void sevenMaps(const Setup& setup, Table& table) {
    constexpr Count recordOfLkh = 812;
    Merit sum;
    Count theirs = 0;
    for (const std::string name : {"random-32-32-10", "room-32-32-4", "maze-32-32-2", "den312d",
                                   "random-64-64-20", "room-64-64-8", "warehouse-10-20-10-2-1"}) {
        const Problem floor = mapAt(setup.maps / (name + ".map"));
        const auto [merit, cost] = measured(setup, floor, "cover");
        sum = {0, sum.loss + merit.loss, sum.bound + merit.bound};
        std::string text = textOf(merit.loss, ", bound ", merit.bound, ", ", cost.milliseconds / 1'000, " s");
        if (!setup.lkh.empty()) {
            const auto [repeats, lkh] = coverWithLkh(setup, floor);
            theirs += repeats;
            text += textOf("; LKH ", repeats, ", ", lkh.milliseconds / 1'000, " s");
        }
        table.row(name + ": repeats", "a fifth of 20 s", text, cost.milliseconds <= 4'000);
        const Merit longest = measured(setup, floor, "longest").merit;
        table.row("  the longest walk's cells", "within the bound",
                  textOf(longest.cells, " of at most ", longest.cells + longest.loss - longest.bound),
                  longest.bound <= longest.loss);
    }
    table.row("repeats over the seven, to LKH's recorded 812", "fewer", textOf(sum.loss),
              sum.loss < recordOfLkh);
    if (theirs > 0) {
        table.row("  to LKH's in this run", "at most 105 %", textOf(sum.loss, " to ", theirs),
                  100 * sum.loss <= 105 * theirs);
    } else {
        Table::skipped("  to LKH's in this run", "--lkh");
    }
    table.row("the bound over the seven", "at least 730", textOf(sum.bound), sum.bound >= 730);
}

}  // namespace

void measureGoals(const Setup& setup, Table& table) {
    largeFloor(setup, table, "1,000 x 1,000 building", building(1'000));
    if (setup.maps.empty()) {
        Table::skipped("the benchmark maps", "--maps");
    } else {
        for (const std::string name : {"den520d", "Berlin_1_256"}) {
            largeFloor(setup, table, name, mapAt(setup.maps / (name + ".map")));
        }
        sevenMaps(setup, table);
    }
    if (setup.routes.empty()) {
        Table::skipped("routes with a turn cost", "--routes");
    } else {
        routes(setup, table);
    }
    longestWithEachFinish(setup, table);
    const SolveOptions::Seconds small = timeToFirstAnswer(building(316));
    const SolveOptions::Seconds large = timeToFirstAnswer(building(1'000));
    table.row("the first answer, at ten times the cells", "at most 15 x",
              textOf(large / small, " x: ", inMilliseconds(small), " to ", inMilliseconds(large)),
              large <= 15 * small);
}

}  // namespace gw::bench
