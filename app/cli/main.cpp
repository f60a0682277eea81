#include <algorithm>
#include <array>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "commands.h"
#include "formats/options.h"
#include "problems/robot/floor/puzzle.h"
#include "text/characters.h"

namespace gw::cli {
namespace {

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
  gridwalk-cli puzzle 7 7 --numbers order --level hard

Exit codes are those of solve.)";

/// In the order of Command.
constexpr std::array<const char*, commandTable.size()> notes{
    solveNotes, explainNotes, checkNotes, generateNotes, repairNotes, countNotes, puzzleNotes};

std::string overallHelp() {
    std::string text =
        "Solves, explains and checks walks that cover a grid.\n\n"
        "Usage: gridwalk-cli COMMAND ... [options]\n\nCommands:\n";
    for (const CommandRow& command : commandTable) {
        text += helpEntry(command.name, command.help);
    }
    return text + "\n" + optionsHelp(by::noCommand) + "\nPROBLEM is " + allKeys() + ".\n\n" + overview + "\n";
}

std::string helpOn(Command which) {
    const CommandRow& command = commandTable[static_cast<std::size_t>(which)];
    std::string text = std::string(command.help) + "\n\nUsage: gridwalk-cli " + std::string(command.name) +
                       " " + std::string(command.operands) + " [options]\n\n";
    if (command.operands.starts_with("PROBLEM")) {
        text += "PROBLEM is " + (which == Command::Count ? "one of " + keysWithWishes() : allKeys()) + ".\n";
    }
    text +=
        (command.taker & by::readers) != 0 ? "A file named -, or a FILE left out, is standard input.\n" : "";
    text += which == Command::Puzzle ? "ROWS and COLUMNS are from 4 to 12.\n" : "";
    return text + "\n" + optionsHelp(command.taker) + "\n" + notes[static_cast<std::size_t>(which)] + "\n";
}

void takeOptions(const GivenOptions& given, Request& request) {
    request.readOptions = readOptionsOf(given);
    if (const std::optional<double> seconds = given.get<double>("--time-limit")) {
        request.solveOptions.timeLimit = SolveOptions::Seconds(*seconds);
    }
    request.judge.wantsXml = given.has("-appes");
    request.judge.isKattis = given.has("--kattis");
    request.answerText = given.get<WalkText>("--text").value_or(request.answerText);
    request.lesson = given.has("--lesson");
    request.level = given.get<Level>("--level");
    request.seed = given.get<std::uint64_t>("--seed");
    request.maxSide = given.get<int>("--max-side");
}

// Each gives the complaint, if any.

std::optional<std::string> takeSides(std::span<const std::string> operands, Board& board) {
    constexpr Accepts side = Accepts::whole(PuzzleOrder::shortestSide, PuzzleOrder::longestSide);
    const Result<OptionValue> rows = readOptionValue("ROWS", side, operands[0]);
    const Result<OptionValue> columns = readOptionValue("COLUMNS", side, operands[1]);
    if (!rows || !columns) {
        return (rows ? columns : rows).error().what.english();
    }
    board = {static_cast<int>(std::get<std::uint64_t>(*rows)),
             static_cast<int>(std::get<std::uint64_t>(*columns))};
    return std::nullopt;
}

std::optional<std::string> takeOperands(std::span<const std::string> operands, Request& request) {
    const Command which = request.command;
    const CommandRow& command = commandTable[static_cast<std::size_t>(which)];
    std::string takes = std::string(command.name) + " takes " + std::string(command.operands) + ".";
    if (const std::size_t most = which == Command::Generate ? 1 : 2;
        which != Command::Check && operands.size() > most) {
        return "Found " + excerpt(operands[most]) + ", but " + takes;
    }
    if (operands.size() < (which == Command::Puzzle ? 2 : 1)) {
        return takes;
    }
    if (which == Command::Puzzle) {
        return takeSides(operands, request.puzzleBoard);
    }
    const Result<OptionValue> format = readOptionValue("", {Accepts::Type::Problem}, operands.front());
    if (!format) {
        return format.error().what.english();
    }
    request.format = std::get<const CaseFormat*>(*format);
    if (which == Command::Count && !request.format->kind().choices.floor) {
        return "count is for " + keysWithWishes() + ", not for " + operands.front() + ".";
    }
    if (which == Command::Repair && request.format->givens.table != Table::Tiles) {
        return "repair is for floor, not for " + operands.front() + ".";
    }
    if (operands.size() > 1) {
        request.inputPath = operands[1];
    }
    return which == Command::Check ? takeFileNames({operands.begin() + 1, operands.end()}, request.judge)
                                   : std::nullopt;
}

int parseAndRun(std::span<const std::string> words, Request& request) {
    const auto refuse = [&request](const std::string& why) {
        return giveUp(request, Error::Cause::BadInput, why + " See gridwalk-cli --help.");
    };
    const std::string first = words.empty() ? "" : words.front();
    const auto command = std::ranges::find(commandTable, first, &CommandRow::name);
    const bool hasCommand = command != commandTable.end();
    if (hasCommand) {
        request.command = static_cast<Command>(command - commandTable.begin());
    } else if (!first.starts_with('-')) {
        words = {};  // its options would hide that the command is at fault
    }
    const Result<GivenOptions> given =
        hasCommand ? parseOptions(words.subspan(1), command->taker) : parseOptions(words, by::noCommand);
    if (!given) {
        return refuse(given.error().what.english());
    }
    if (given->has("--help")) {
        return print(hasCommand ? helpOn(request.command) : overallHelp());
    }
    if (given->has("--version")) {
        return print("gridwalk-cli " GRIDWALK_VERSION "\n");
    }
    if (!hasCommand) {
        return refuse("A command is needed: solve, explain, check, generate, repair, count or puzzle.");
    }
    takeOptions(*given, request);
    const std::optional<std::string> complaint = takeOperands(given->operands, request);
    return complaint ? refuse(*complaint) : run(request);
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
