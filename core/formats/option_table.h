#pragma once

// Every option of both programs. The parser, `--help` and the man pages all come from these rows.

#include <array>
#include <climits>
#include <cstdint>
#include <span>
#include <string_view>

#include "model/clues.h"
#include "model/deduction.h"
#include "model/problem.h"
#include "model/robot_map.h"
#include "model/size_limits.h"
#include "problems/robot/floor/picture.h"

namespace gw {

/// Who takes an option: a bit for each command of gridwalk-cli, for it without a command, and for gridwalk.
using Takers = unsigned;

namespace by {
inline constexpr Takers solve = 1U << 0U, explain = 1U << 1U, check = 1U << 2U, generate = 1U << 3U,
                        repair = 1U << 4U, count = 1U << 5U, puzzle = 1U << 6U, noCommand = 1U << 7U,
                        window = 1U << 8U;
inline constexpr Takers solvers = solve | explain | window;
inline constexpr Takers readers = solvers | check | repair | count;
inline constexpr Takers all = readers | generate | puzzle | noCommand;
}  // namespace by

/// What may follow an option's name.
struct Accepts {
    enum class Type : std::uint8_t {
        Nothing,
        Whole,
        Decimal,
        Choice,
        Problem,
        Cell,
        Point,
        Symbols,
        Path,
        Text
    };

    Type type = Type::Nothing;
    std::string_view placeholder;
    double least = 0;
    std::uint64_t most = 0;
    std::span<const std::string_view> choices;  ///< in the order of their enum

    static constexpr Accepts whole(int least, std::uint64_t most, std::string_view placeholder = "N") {
        return {Type::Whole, placeholder, static_cast<double>(least), most};
    }
    static constexpr Accepts decimal(double least, double most, std::string_view placeholder) {
        return {Type::Decimal, placeholder, least, static_cast<std::uint64_t>(most)};
    }
    static constexpr Accepts oneOf(std::span<const std::string_view> choices, std::string_view placeholder) {
        return {Type::Choice, placeholder, 0, 0, choices};
    }
};

struct Option {
    std::string_view name;
    Accepts accepts;
    std::string_view byDefault;  ///< as it would be typed; may be empty
    Takers takers = 0;
    std::string_view help;
    std::string_view otherName;
};

/// In the order of WalkText, and then what only an export holds.
inline constexpr std::array<std::string_view, 4> textKeys{"moves", "cells", "grid", "input"};

// clang-format off
inline constexpr auto optionTable = std::to_array<Option>({
    {"--problem", {Accepts::Type::Problem, "PROBLEM"}, "", by::window,
     "What the input is. Without it, robot or else the one other problem that the file fits."},
    {"--case", Accepts::whole(1, limits::cases, "K"), "", by::window, "Show the K-th case of the input."},
    {"--answer", {Accepts::Type::Path, "FILE"}, "", by::window, "Replay this output and show its first fault."},
    {"--step", Accepts::whole(0, std::uint64_t{limits::plainSide} * limits::plainSide), "", by::window,
     "Stop after N moves. Without it, an export shows the last step."},
    {"--loop", {}, "", by::readers | by::puzzle, "Return to the start (robot and floor)."},
    {"--start", {Accepts::Type::Cell, "r,c"}, "", by::readers, "Start here, in place of a floor's S."},
    {"--end", {Accepts::Type::Cell, "r,c"}, "", by::readers, "End here, in place of a floor's E."},
    {"--legend", {Accepts::Type::Symbols, "LEGEND"}, "", by::readers,
     "What a floor's other symbols mean, such as 0=free,1=blocked,2=start,3=end."},
    {"--numbers", Accepts::oneOf(numberingKeys, "KIND"), "", by::readers | by::puzzle, "A floor's numbers are passed in order, or each counts the visits."},
    {"--level", Accepts::oneOf(levelKeys, "LEVEL"), "", by::puzzle, "What it takes to solve. Without it, medium where the size allows."},
    {"--cell-pixels", Accepts::whole(1, PictureScale::largestCell), "", by::window,
     "Read a picture as a floor, with cells of N by N pixels. With a robot's options, it is a map on which the robot is N pixels wide."},
    {"--threshold", Accepts::whole(0, 254, "LEVEL"), "205", by::window,
     "With --cell-pixels, a pixel is free where it is lighter than this, and is not the grey 205."},
    {"--robot-width", Accepts::decimal(leastRobot.width, mostRobot.width, "M"), "0.35", by::window,
     "On a robot's map, its width in metres."},
    {"--margin", Accepts::decimal(leastRobot.margin, mostRobot.margin, "M"), "0.05", by::window,
     "The metres that it keeps clear all round."},
    {"--dock", {Accepts::Type::Point, "X,Y"}, "", by::window,
     "Where it starts and ends, in metres in the map's frame. Without it, in the largest room."},
    {"--speed", Accepts::decimal(leastRobot.speed, mostRobot.speed, "V"), "0.3", by::window,
     "Its speed, in metres a second."},
    {"--turn-time", Accepts::decimal(leastRobot.turnTime, mostRobot.turnTime, "S"), "1.5", by::window,
     "The seconds that a quarter turn takes it."},
    {"--goal", Accepts::oneOf(goalKeys, "GOAL"), "once", by::solvers | by::check,
     "Visit every cell once, cover them with repeats, or find a long walk with none (robot, route and floor)."},
    {"--effort", Accepts::decimal(0, mostEffort, "N"), "1", by::solvers | by::check,
     "Search N times as long for a good cover or longest walk."},
    {"--turn-cost", Accepts::decimal(0, mostTurnCost, "T"), "0", by::solvers | by::check,
     "In a cover, a quarter turn costs as much as T moves."},
    {"--walk", Accepts::oneOf(styleKeys, "STYLE"), "orderly", by::solvers,
     "Which walk to give; a straight one has few turns."},
    {"--seed", Accepts::whole(0, UINT64_MAX), "", by::solvers | by::generate | by::puzzle,
     "The same seed gives the same random result. Without it, each run gives a new one."},
    {"--time-limit", Accepts::decimal(0, 1e6, "SECONDS"), "10", by::readers,
     "Stop a search after this long, with the best so far or UNDECIDED."},
    {"--lesson", {}, "", by::explain | by::window, "Give the proof or the construction slide by slide."},
    {"--export", {Accepts::Type::Path, "OUT"}, "", by::window,
     "Write OUT and open no window. It ends in .png, .svg, .pdf, .gif, .html or .txt or, for a map's waypoints, in .csv or .yaml."},
    {"--reveal", {}, "", by::window, "Show the answer that a saved file hides."},
    {"--worksheet", {}, "", by::window, "Export every case as a blank board, to a .pdf or .html."},
    {"--answers", {Accepts::Type::Path, "KEY.pdf"}, "", by::window,
     "Write the worksheet's answers to a file of their own."},
    {"--per-page", Accepts::whole(1, 12), "", by::window, "Boards on a page of the worksheet."},
    {"--cell-size", Accepts::decimal(0.01, 1'000, "PX"), "", by::window,
     "Pixels to a cell in a picture; below 1 for a huge board."},
    {"--no-numbers", {}, "", by::window, "Leave the numbers out of the cells."},
    {"--text", Accepts::oneOf(textKeys, "FORM"), "moves", by::window, "What a .txt file holds."},
    {"--text", Accepts::oneOf({textKeys.data(), 3}, "FORM"), "moves", by::check, "How the walks are written."},
    {"--kattis", {}, "", by::check, "Take INPUT ANSWER FEEDBACK_DIR, with the output on standard input."},
    {"-appes", {}, "", by::check, "Write REPORT as XML, as testlib does.", "-APPES"},
    {"--testset", {Accepts::Type::Text, "NAME"}, "", by::check, "Passed over. Judges that use testlib give it."},
    {"--group", {Accepts::Type::Text, "NAME"}, "", by::check, "Passed over. Judges that use testlib give it."},
    {"--max-side", Accepts::whole(2, INT_MAX), "", by::generate,
     "No side is longer than this, or than the judge's limit."},
    {"--help", {}, "", by::all, "Print the options and examples.", "-h"},
    {"--version", {}, "", by::all, "Print the version."},
});
// clang-format on

struct CommandRow {
    std::string_view name;
    Takers taker = 0;
    std::string_view operands;
    std::string_view help;
};

/// The commands of gridwalk-cli, in the order of its enum.
inline constexpr auto commandTable = std::to_array<CommandRow>({
    {"solve", by::solve, "PROBLEM [FILE]", "Print the judge's output."},
    {"explain", by::explain, "PROBLEM [FILE]", "Print each verdict with its reasons and a drawing."},
    {"check", by::check, "PROBLEM INPUT OUTPUT [ANSWER [REPORT]]", "Judge an output, as a testlib checker."},
    {"generate", by::generate, "PROBLEM", "Print a random input within the judge's limits."},
    {"repair", by::repair, "floor [FILE]", "Print a floor like this one that has a walk."},
    {"count", by::count, "PROBLEM [FILE]", "Print how many walks each case has."},
    {"puzzle", by::puzzle, "ROWS COLUMNS", "Print a floor with exactly one walk."},
});

}  // namespace gw
