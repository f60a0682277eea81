// puzzle_bench [--puzzles FOLDER] [--order-peer EXECUTABLE] [--visits-peer EXECUTABLE]
// The folder holds order-*.txt, visits-*.txt and answers.txt, with a line "NAME MOVES" for each. A peer is
// given the puzzles' paths, and prints the milliseconds that it takes to solve them all, in process and once
// warm.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "engines/puzzle/puzzles.h"
#include "formats/inputs.h"
#include "problems/robot/floor/puzzle.h"
#include "problems/robot/robot.h"
#include "support/table.h"
#include "support/timed_process.h"
#include "tasks/tasks.h"

namespace {

using namespace gw;
using namespace gw::bench;

template <typename Work>
double millisecondsOf(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

/// Empty unless it is proven to be the only answer.
std::string onlyMovesOf(const Problem& puzzle) {
    floors::Deadline deadline({});
    const Walk walk = onlyWalkOf(puzzle, deadline).value_or(Walk());
    std::string moves = puzzle.ends.start ? "" : textOf(walk.start().row, ' ', walk.start().column, ' ');
    for (const Run& run : walk.runs()) {
        moves.append(run.length, letterOf(run.direction));
    }
    return moves;
}

void compare(bench::Table& table, const std::filesystem::path& folder, const std::string& kind,
             const std::string& peer, int factor) {
    Process process{{peer}};
    std::vector<std::pair<Problem, std::string>> puzzles;
    std::ifstream answers(folder / "answers.txt");
    for (std::string name, moves; std::getline(answers >> name >> std::ws, moves);) {
        if (name.starts_with(kind)) {
            std::ostringstream text;
            text << std::ifstream(process.arguments.emplace_back(folder / name)).rdbuf();
            const std::string bytes = text.str();
            MemorySource source(bytes);
            puzzles.emplace_back(readProblems(floorFormat(), source)->front(), moves);
        }
    }
    Count right = 0;
    double ours = HUGE_VAL;
    for (int round = 0; round < 20; ++round) {
        ours = std::min(ours, millisecondsOf([&] {
                            right = std::ranges::count_if(puzzles, [](const auto& puzzle) {
                                return onlyMovesOf(puzzle.first) == puzzle.second;
                            });
                        }));
    }
    table.row(kind + " puzzles, solved and proven unique", "all match",
              textOf(right, " of ", puzzles.size(), ", in ", ours, " ms"),
              right > 0 && right == std::ssize(puzzles));
    if (peer.empty()) {
        return bench::Table::skipped(kind + " puzzles beside a peer", "--" + kind + "-peer");
    }
    const std::filesystem::path printed = std::filesystem::current_path() / "peer-milliseconds.txt";
    timeOnce(process, printed);
    double theirs = 0;
    std::ifstream(printed) >> theirs;
    std::filesystem::remove(printed);
    table.row(kind + " puzzles beside a peer", textOf(factor, " x"),
              textOf(theirs / ours, " x (", theirs, " ms)"), theirs >= factor * ours);
}

void make(bench::Table& table, PuzzleOrder order) {
    std::vector<double> times;
    std::string kind;
    for (order.seed = 0; order.seed < 20; ++order.seed) {
        times.push_back(millisecondsOf([&] { kind = kindNameOf(*puzzleFor(order)).english(); }));
    }
    std::ranges::sort(times);
    table.row("making 8 x 8: " + kind + ", " + nameOf(order.level.value()).english(), "under 1 s",
              textOf("median ", times[times.size() / 2], " ms, most ", times.back(), " ms"),
              times.back() < 1'000);
}

}  // namespace

int main(int argc, char** argv) try {
    std::map<std::string, std::string> options;
    for (int at = 1; at + 1 < argc; at += 2) {
        options[argv[at]] = argv[at + 1];
    }
    bench::Table table;
    if (options.contains("--puzzles")) {
        compare(table, options["--puzzles"], "order", options["--order-peer"], 10);
        compare(table, options["--puzzles"], "visits", options["--visits-peer"], 3);
    } else {
        bench::Table::skipped("published puzzles", "--puzzles");
    }
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
        for (int kind = 0; kind < 4; ++kind) {
            make(table, {{8, 8},
                         kind == 3,
                         0,
                         kind < 2 ? std::optional(static_cast<Numbering>(kind)) : std::nullopt,
                         level});
        }
    }
    return table.allMet() ? 0 : 1;
} catch (const std::exception& failure) {
    std::puts(failure.what());
    return 2;
}
