// The only file that includes CLI11, which is slow to compile.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <charconv>
#include <new>
#include <sstream>

#include "commands.h"
#include "problems/floor/puzzle.h"
#include "text/characters.h"
#include "text/ranges.h"

namespace gw::cli {
namespace {

/// In the order of Command.
constexpr std::array<std::string_view, 7> commandNames{"solve",  "explain", "check", "generate",
                                                       "repair", "count",   "puzzle"};

constexpr const char* overview = R"(Examples:
  echo 4 6 3 2 | gridwalk-cli solve robot
  echo 3 3 1 2 | gridwalk-cli explain robot
  gridwalk-cli generate route --seed 7 --max-side 6 > in.txt
  gridwalk-cli check route in.txt out.txt

Run gridwalk-cli COMMAND --help for a command's options and exit codes.)";

constexpr const char* solveNotes = R"(Examples:
  echo 4 6 3 2 | gridwalk-cli solve robot
  echo 4 6 3 2 | gridwalk-cli solve robot --loop
  gridwalk-cli solve coaster joy.csv
  gridwalk-cli solve floor building.map --goal cover
  gridwalk-cli solve floor warehouse.map --start 2,2 --time-limit 30

Exit codes: 0 answered (IMPOSSIBLE is an answer), 1 reading or writing failed,
2 bad input or usage, 4 UNDECIDED.)";

constexpr const char* explainNotes = R"(Examples:
  echo 3 3 1 2 | gridwalk-cli explain robot
  echo 3 4 2 1 2 2 | gridwalk-cli explain route
  echo 5 5 3 2 | gridwalk-cli explain robot --lesson

Exit codes are those of solve.)";

constexpr const char* checkNotes = R"(Examples:
  gridwalk-cli check robot in.txt out.txt
  ./a.out < in.txt | gridwalk-cli check robot in.txt -
  gridwalk-cli check robot --kattis in.txt answer.txt feedback/ < out.txt
  oj test -c ./a.out --judge-command 'gridwalk-cli check robot'

Exit codes, each with its prefix on standard error: 0 ok, 1 wrong answer,
2 wrong output format, 3 FAIL (bad input or usage, or an undecided floor).
With --kattis: 42 accepted, 43 wrong answer, 3 FAIL.)";

constexpr const char* generateNotes = R"(Examples:
  gridwalk-cli generate coaster --seed 7
  gridwalk-cli generate robot --seed 1 --max-side 5

Exit codes are those of solve.)";

constexpr const char* repairNotes = R"(Examples:
  gridwalk-cli repair floor room.txt > mended.txt
  gridwalk-cli repair floor room.txt --loop

Exit codes are those of solve; 4 means that no such floor was found.)";

constexpr const char* countNotes = R"(Examples:
  echo 5 5 1 1 | gridwalk-cli count robot
  gridwalk-cli count floor puzzle.txt --loop

Exit codes are those of solve; 4 means that a line says "at least".)";

constexpr const char* puzzleNotes = R"(Examples:
  gridwalk-cli puzzle 6 8 --seed 3
  gridwalk-cli puzzle 10 10 --loop

Exit codes are those of solve.)";

/// CLI11's own conversions read 010 as octal and -1 as a huge seed.
template <typename Number>
Number numberIn(const std::string& text, Number least, Number most, const char* option,
                const char* expected) {
    Number number{};
    bool isNumber = false;
    if constexpr (std::is_integral_v<Number>) {
        const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        isNumber = error == std::errc{} && stop == text.data() + text.size();
    } else {
        // Before version 20, libc++ has no from_chars for a double.
        std::istringstream stream(text);
        isNumber = stream >> std::noskipws >> number && stream.eof();
    }
    if (!isNumber || !(number >= least && number <= most)) {
        throw CLI::ValidationError(option,
                                   "Found " + excerpt(text) + " where " + expected + " was expected.");
    }
    return number;
}

void addOption(CLI::App& command, const std::string& name, const std::string& valueName,
               const std::string& help, const std::function<void(const std::string&)>& take) {
    command.add_option_function<std::string>(name, take, help)->type_name(valueName);
}

void addCellOption(CLI::App& command, const std::string& name, const std::string& help,
                   std::optional<Cell>& cell) {
    addOption(command, name, "r,c", help, [name, &cell](const std::string& text) {
        const Result<Cell> read = readCell(text);
        if (!read) {
            throw CLI::ValidationError(name, read.error().what.english());
        }
        cell = *read;
    });
}

void addWishOptions(CLI::App& command, Wish& wish) {
    addOption(command, "--goal", "GOAL",
              "once (the default), cover with repeats, or the longest walk (" + keysWithWishes() + ")",
              [&wish](const std::string& text) {
                  const std::optional<Goal> goal = named<Goal>(text, goalKeys);
                  if (!goal) {
                      throw CLI::ValidationError(
                          "--goal", "Found " + excerpt(text) + " where once, cover or longest was expected.");
                  }
                  wish.goal = *goal;
              });
    addOption(command, "--effort", "N", "Search N times as long for a good cover or longest walk (default 1)",
              [&wish](const std::string& text) {
                  wish.effort = numberIn(text, 0.0, Wish::mostEffort, "--effort", "a number from 0 to 1000");
              });
}

CLI::App& addCommand(CLI::App& app, Command which, const std::string& help, const char* notes,
                     Request& request) {
    CLI::App& command = *app.add_subcommand(std::string(commandNames[static_cast<std::size_t>(which)]), help);
    command.footer(notes);
    command.preparse_callback([which, &request](std::size_t) { request.command = which; });
    if (which == Command::Puzzle) {
        return command;
    }
    const auto takeKind = [&request](const std::string& name) {
        request.kind = kindNamed(name);
        if (request.kind == nullptr) {
            throw CLI::ValidationError("Found " + excerpt(name) +
                                       " where a problem was expected: " + allKeys() + ".");
        }
    };
    const std::string keys =
        which == Command::Repair ? "floor" : (which == Command::Count ? keysWithWishes() : allKeys());
    command.add_option_function<std::string>("PROBLEM", takeKind, keys)->type_name("")->required();
    if (which != Command::Generate) {
        command.add_flag("--loop", request.readOptions.loop, "Return to the start (" + keysWithLoops() + ")");
        addCellOption(command, "--start", "Start here, in place of S (" + keysWithOptionalEnds() + ")",
                      request.readOptions.start);
        addCellOption(command, "--end", "End here, in place of E (" + keysWithOptionalEnds() + ")",
                      request.readOptions.end);
        addOption(command, "--legend", "LEGEND",
                  "What a floor's other symbols mean, such as 0=free,1=blocked,2=start,3=end",
                  [&request](const std::string& text) {
                      const Result<Legend> legend = readLegend(text);
                      if (!legend) {
                          throw CLI::ValidationError("--legend", legend.error().what.english());
                      }
                      request.readOptions.legend = *legend;
                  });
    }
    if (which <= Command::Check) {
        addWishOptions(command, request.readOptions.wish);
    }
    return command;
}

void addTimeLimitOption(CLI::App& command, Request& request) {
    addOption(command, "--time-limit", "SECONDS", "Stop a search after this long (default 10)",
              [&request](const std::string& text) {
                  request.solveOptions.timeLimit = SolveOptions::Seconds(
                      numberIn(text, 0.0, 1e6, "--time-limit", "a number of seconds from 0 to 1000000"));
              });
}

void addSolveArguments(CLI::App& command, Request& request) {
    command.add_option("FILE", request.inputPath, "The input; - or none for standard input")->type_name("");
    addTimeLimitOption(command, request);
}

void addCheckArguments(CLI::App& command, Request& request, std::vector<std::string>& files) {
    command
        .add_option("FILES", files,
                    "INPUT OUTPUT [ANSWER [REPORT [-appes]]], as in testlib; - is standard input")
        ->type_name("")
        ->required();
    addOption(command, "--text", "FORM", "How the walks are written: moves (the default), cells or grid",
              [&request](const std::string& text) {
                  const auto form =
                      named<WalkText>(text, std::array<std::string_view, 3>{"moves", "cells", "grid"});
                  if (!form) {
                      throw CLI::ValidationError(
                          "--text", "Found " + excerpt(text) + " where moves, cells or grid was expected.");
                  }
                  request.answerText = *form;
              });
    command.add_flag("--kattis", request.judge.isKattis,
                     "Take INPUT ANSWER FEEDBACK_DIR, with the output on standard input");
    addTimeLimitOption(command, request);
    // testlib passes these over too.
    command.add_option("--testset")->group("");
    command.add_option("--group")->group("");
}

void addSeedOption(CLI::App& command, Request& request) {
    addOption(command, "--seed", "N", "The same seed gives the same result (default: a new one each time)",
              [&request](const std::string& text) {
                  request.seed =
                      numberIn<std::uint64_t>(text, 0, UINT64_MAX, "--seed", "a whole number from 0");
              });
}

void addWalkOptions(CLI::App& command, Request& request) {
    addOption(command, "--walk", "STYLE", "orderly (the default), random, or straight for the fewest turns",
              [&request](const std::string& text) {
                  const std::optional<WalkStyle> style = named<WalkStyle>(text, styleKeys);
                  if (!style) {
                      throw CLI::ValidationError(
                          "--walk",
                          "Found " + excerpt(text) + " where orderly, random or straight was expected.");
                  }
                  request.readOptions.wish.style = *style;
              });
    addSeedOption(command, request);
}

void addPuzzleArguments(CLI::App& command, Request& request) {
    for (const auto& [name, side] :
         {std::pair{"ROWS", &request.puzzleBoard.rows}, {"COLUMNS", &request.puzzleBoard.columns}}) {
        const auto take = [name = name, side = side](const std::string& text) {
            *side = numberIn(text, PuzzleOrder::shortestSide, PuzzleOrder::longestSide, name,
                             "a whole number from 4 to 12");
        };
        command.add_option_function<std::string>(name, take, "From 4 to 12")->type_name("")->required();
    }
    command.add_flag("--loop", request.readOptions.loop, "One loop, in place of one walk from S to E");
    addSeedOption(command, request);
}

void addGenerateArguments(CLI::App& command, Request& request) {
    addSeedOption(command, request);
    addOption(command, "--max-side", "N", "No side longer than this (default: the judge's limit)",
              [&request](const std::string& text) {
                  request.maxSide = numberIn(text, 2, INT_MAX, "--max-side", "a whole number from 2");
              });
}

int parseAndRun(std::vector<std::string> words, Request& request) {
    CLI::App app("Solves, explains and checks walks that cover a grid.", "gridwalk-cli");
    app.set_version_flag("--version", "gridwalk-cli " GRIDWALK_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    // On Windows, CLI11 would take /data/in.txt for an option.
    app.allow_windows_style_options(false);
    CLI::App& solve = addCommand(app, Command::Solve, "Print the judge's output", solveNotes, request);
    addSolveArguments(solve, request);
    addWalkOptions(solve, request);
    CLI::App& explain = addCommand(app, Command::Explain, "Print each verdict with its reasons and a drawing",
                                   explainNotes, request);
    addSolveArguments(explain, request);
    addWalkOptions(explain, request);
    explain.add_flag("--lesson", request.lesson, "Give the proof or the construction slide by slide");
    std::vector<std::string> files;
    addCheckArguments(
        addCommand(app, Command::Check, "Judge an output, as a testlib checker", checkNotes, request),
        request, files);
    addGenerateArguments(addCommand(app, Command::Generate, "Print a random input within the judge's limits",
                                    generateNotes, request),
                         request);
    addSolveArguments(
        addCommand(app, Command::Repair, "Print a floor like this one that has a walk", repairNotes, request),
        request);
    addSolveArguments(
        addCommand(app, Command::Count, "Print how many walks each case has", countNotes, request), request);
    addPuzzleArguments(
        addCommand(app, Command::Puzzle, "Print a floor with exactly one walk", puzzleNotes, request),
        request);
    app.footer("PROBLEM is " + allKeys() + ".\n\n" + overview);
    try {
        // CLI11 would read it as five short options.
        const auto isXmlFlag = [](const std::string& word) { return word == "-appes" || word == "-APPES"; };
        request.judge.wantsXml =
            !words.empty() && words.front() == "check" && std::erase_if(words, isXmlFlag) > 0;
        std::ranges::reverse(words);
        app.parse(words);
        if (app.get_subcommands().empty()) {
            throw CLI::ValidationError(
                "A command is needed: solve, explain, check, generate, repair, count or puzzle.");
        }
        if (request.command == Command::Count && !request.kind->givens.wish) {
            throw CLI::ValidationError("count is for " + keysWithWishes() + ", not for " +
                                       std::string(request.kind->key) + ".");
        }
        if (request.command == Command::Repair && request.kind->givens.table != Table::Tiles) {
            throw CLI::ValidationError("repair is for floor, not for " + std::string(request.kind->key) +
                                       ".");
        }
    } catch (const CLI::CallForHelp&) {
        return print(app.help());
    } catch (const CLI::CallForVersion& version) {
        return print(std::string(version.what()) + "\n");
    } catch (const CLI::ParseError& error) {
        return giveUp(request, Error::Cause::BadInput,
                      printable(error.what()) + "\nRun gridwalk-cli --help for the commands and examples.");
    }
    if (request.command == Command::Check) {
        if (const std::optional<std::string> complaint = takeFileNames(files, request.judge)) {
            return giveUp(request, Error::Cause::BadInput, *complaint);
        }
        request.inputPath = request.judge.inputPath;
    }
    return run(request);
}

}  // namespace
}  // namespace gw::cli

int main(int argc, char** argv) {
    gw::cli::Request request;
    try {
        return gw::cli::parseAndRun(gw::cli::prepareProcess(argc, argv), request);
    } catch (const std::bad_alloc&) {
        return gw::cli::giveUp(request, gw::Error::Cause::InputOutput, "out of memory");
    } catch (const std::exception& error) {
        return gw::cli::giveUp(request, gw::Error::Cause::InputOutput, error.what());
    }
}
