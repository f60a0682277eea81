// Measures the floor solver against its targets. Every walk is replayed before it counts.

#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "baseline.h"
#include "engines/links/solve_floor.h"
#include "formats/inputs.h"
#include "model/random.h"
#include "problems/robot/floor/random_floor.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"
#include "support/table.h"
#include "support/warehouse.h"

namespace gw::bench {
namespace {

using Seconds = SolveOptions::Seconds;

struct Trial {
    Answer answer;
    Seconds time{};
    bool solved = false;

    explicit Trial(const Problem& floor, const SolveOptions& options = {}) {
        const auto began = std::chrono::steady_clock::now();
        answer = solveFloor(floor, options);
        time = std::chrono::steady_clock::now() - began;
        solved = answer.verdict() == Verdict::Solved && !test::faultOf(floor, *answer.walk());
    }
    bool decided() const { return solved || answer.verdict() == Verdict::Impossible; }
};

struct Tally {
    int good = 0;
    int all = 0;
    Seconds slowest{};

    void add(bool isGood, Seconds time) {
        good += isGood ? 1 : 0;
        ++all;
        slowest = std::max(slowest, time);
    }
    void print(Table& table, const std::string& what, const std::string& target, int percent = 100) const {
        table.row(what, target, textOf(good, " of ", all, ", slowest ", inMilliseconds(slowest)),
                  all > 0 && 100 * good >= percent * all);
    }
};

/// Obstacles wherever they fall, drawn again until a walk from the start has the floor's colours.
Problem balancedFloor(Board board, int percent, Random& random) {
    while (true) {
        const Cell start = random.cellOf(board);
        const Terrain terrain = scatteredFloor(board, random.between(0, 1'000'000'000), percent, start);
        if (const ColourCounts present = terrain.freeColours();
            present == alternating(colourOf(start), present.total())) {
            return {terrain, {.start = start}};
        }
    }
}

/// Comes first, so that the process's peak memory is its own.
void warehouse(Table& table) {
    const Trial trial({Terrain(warehouseFloor({1'000, 1'000}, {2, 10})), {.start = Cell{1, 1}}});
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const long megabytes = usage.ru_maxrss / 1'024;
    table.row("1,000 x 1,000 warehouse: time", "solved in 10 s", inMilliseconds(trial.time), trial.solved);
    table.row("1,000 x 1,000 warehouse: peak memory", "500 MB", textOf(megabytes, " MB"), megabytes <= 500);
}

void walkableFloors(Table& table) {
    Tally tally;
    for (const int side : {10, 25, 50, 100, 200, 300}) {
        for (int percent = 1; percent <= 20; ++percent) {
            const Problem floor = walkableFloor({side, side}, (side * 100) + percent, percent);
            for (const Problem& variant :
                 {floor, Problem{floor.terrain}, Problem{floor.terrain, {.loop = true}}}) {
                const Trial trial(variant);
                tally.add(trial.solved, trial.time);
            }
        }
    }
    tally.print(table, "walkable, 1 to 20 % blocked, up to 300 x 300", "all solved");
}

void scatteredFloors(Table& table) {
    Random random(1);
    Tally tally;
    for (int index = 0; index < 300; ++index) {
        const Trial trial(balancedFloor({100, 100}, 1 + (index % 3), random));
        tally.add(trial.decided(), trial.time);
    }
    tally.print(table, "scattered, 1 to 3 % blocked, balanced, 100 x 100", "all decided");
}

void drawnProofs(Table& table) {
    Random random(2);
    Tally all;
    Tally subtle;
    while (all.all < 5'000) {
        const Board board{random.between(8, 16), random.between(8, 16)};
        const Trial trial(balancedFloor(board, random.between(1, 20), random));
        if (trial.solved) {
            continue;
        }
        const ReasonKind kind = trial.decided() ? trial.answer.reasons().front().kind : ReasonKind::Search;
        all.add(kind != ReasonKind::Search, trial.time);
        if (kind != ReasonKind::Disconnected && kind != ReasonKind::DeadEnds) {
            subtle.add(kind != ReasonKind::Search, trial.time);
        }
    }
    all.print(table, "impossible, balanced, 8 x 8 to 16 x 16", "95 % drawn", 95);
    subtle.print(table, "  those connected and without too many dead ends", "95 % drawn", 95);
}

void forcedMoves(Table& table) {
    Random random(3);
    Tally tally;
    while (tally.all < 500) {
        const Board board{random.between(6, 12), random.between(6, 12)};
        const Trial trial(balancedFloor(board, random.between(5, 20), random));
        if (const auto& reasons = trial.answer.reasons();
            !reasons.empty() && reasons.front().kind == ReasonKind::Search) {
            tally.add(reasons.front().forced.has_value(), trial.time);
        }
    }
    tally.print(table, "no simpler proof, 6 x 6 to 12 x 12: forced moves", "60 % settled", 60);
}

void stopping(Table& table) {
    const Problem floor = walkableFloor({2'048, 2'048}, 1, 10);
    const Trial whole(floor, {.timeLimit = std::chrono::seconds(30)});
    table.row("walkable, 10 % blocked, 2,048 x 2,048", "solved in 30 s", inMilliseconds(whole.time),
              whole.solved);
    Seconds latest{};
    for (const double share : {0.002, 0.01, 0.03, 0.1, 0.4, 0.8}) {
        const Seconds limit = whole.time * share;
        latest = std::max(latest, Trial(floor, {.timeLimit = limit}).time - limit);
    }
    table.row("  stopped part of the way: the latest return", "50 ms late", inMilliseconds(latest),
              latest <= std::chrono::milliseconds(50));
}

void againstBaseline(Table& table, const std::string& program) {
    for (const int percent : {1, 10, 20}) {
        const std::string what = textOf("walkable, ", percent, " % blocked, 100 x 100, against SAT");
        if (program.empty()) {
            Table::skipped(what, "--sat-baseline");
            continue;
        }
        const Problem floor = walkableFloor({100, 100}, percent, percent);
        const Trial trial(floor);
        const std::optional<Seconds> theirs = timeBaseline(program, floor, std::chrono::seconds(15));
        const double ratio = theirs.value_or(Seconds{}) / trial.time;
        table.row(what, "100 x faster",
                  theirs ? textOf(std::lround(ratio), " x: ", inMilliseconds(trial.time), " to ",
                                  inMilliseconds(*theirs))
                         : "the baseline did not run",
                  trial.solved && ratio >= 100);
    }
}

/// Each floor as it is given and, where it has no start, also from its first free cell. A name that holds
/// `has-N-walks` says whether there is a walk.
void addFile(const std::filesystem::path& path, Tally& tally) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    const std::string bytes = text.str();
    MemorySource source(bytes);
    const auto problems = readProblems(floorFormat(), source);
    if (!problems) {
        std::cerr << path.string() << ": " << problems.error().message().english() << '\n';
        tally.add(false, {});
        return;
    }
    std::vector<Problem> floors{problems->front()};
    for (std::size_t index = 0; !floors.back().ends.start; ++index) {
        if (const Cell cell = floors[0].board().cellAt(index); floors[0].terrain.isFree(cell)) {
            floors.push_back({floors[0].terrain, {cell, floors[0].ends.end}});
        }
    }
    const std::string name = path.filename().string();
    const bool isCounted = name.find("-walks") != std::string::npos;
    const bool hasWalk = name.find("has-0-walks") == std::string::npos;
    for (const Problem& floor : floors) {
        const Trial trial(floor);
        tally.add(trial.decided() && (!isCounted || trial.solved == hasWalk), trial.time);
    }
}

void dataFolder(Table& table, const std::string& folder) {
    const std::string what = "the data folder's .txt and .map floors";
    if (folder.empty()) {
        Table::skipped(what, "--floors");
        return;
    }
    Tally tally;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, error)) {
        if (entry.path().extension() == ".txt" || entry.path().extension() == ".map") {
            addFile(entry.path(), tally);
        }
    }
    if (error) {
        std::cerr << folder << ": " << error.message() << '\n';
    }
    tally.print(table, what, "all decided");
}

int run(const std::vector<std::string>& arguments) {
    std::string baseline;
    std::string folder;
    for (std::size_t index = 0; index < arguments.size(); index += 2) {
        const std::string& option = arguments[index];
        if (index + 1 == arguments.size() || (option != "--sat-baseline" && option != "--floors")) {
            std::cerr << "usage: floor_bench [--sat-baseline EXECUTABLE] [--floors FOLDER]\n";
            return 2;
        }
        (option == "--floors" ? folder : baseline) = arguments[index + 1];
    }
    Table table;
    warehouse(table);
    walkableFloors(table);
    scatteredFloors(table);
    drawnProofs(table);
    forcedMoves(table);
    stopping(table);
    dataFolder(table, folder);
    againstBaseline(table, baseline);
    return table.allMet() ? 0 : 1;
}

}  // namespace
}  // namespace gw::bench

int main(int count, char** arguments) {
    try {
        return gw::bench::run({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::cerr << "floor_bench: " << error.what() << '\n';
        return 2;
    }
}
