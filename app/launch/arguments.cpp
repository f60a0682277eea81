#include "launch/arguments.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <algorithm>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "export/worksheet.h"
#include "formats/options.h"
#include "launch/console.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr const Accepts& acceptedBy(OptionName name) {
    return std::ranges::find(optionTable, name.text, &Option::name)->accepts;
}
static_assert(acceptedBy("--per-page").most == Worksheet::mostPerPage);
static_assert(acceptedBy("--cell-size").least == ExportOptions::smallestCellSize);
static_assert(static_cast<double>(acceptedBy("--cell-size").most) == ExportOptions::largestCellSize);

QString pathIn(const GivenOptions& given, OptionName name) {
    return QString::fromStdString(given.get<std::string>(name).value_or(""));
}

Input inputOf(const GivenOptions& given) {
    QStringList words;
    for (const std::string& operand : given.operands) {
        words << QString::fromStdString(operand);
    }
    if (words.isEmpty()) {
        return Input::file(u"-"_s);
    }
    const bool onlyNumbers =
        std::ranges::all_of(words.front(), [](QChar c) { return c.isDigit() || c.isSpace() || c == u','; });
    const bool isFile = words.size() == 1 && (!onlyNumbers || QFileInfo::exists(words.front()));
    return isFile ? Input::file(words.front()) : Input::words(words);
}

bool hasAny(const GivenOptions& given, std::initializer_list<OptionName> names) {
    return std::ranges::any_of(names, [&](OptionName name) { return given.has(name); });
}

MapRequest mapRequestOf(const GivenOptions& given) {
    MapRequest map{
        .robot = {*given.get<double>("--robot-width"), *given.get<double>("--margin"),
                  *given.get<double>("--speed"), *given.get<double>("--turn-time")},
        .dock = given.get<Point>("--dock"),
        .isGiven = hasAny(given, {"--robot-width", "--margin", "--dock", "--speed", "--turn-time"}),
        .clashes = hasAny(given, {"--start", "--end", "--legend", "--numbers", "--walk", "--turn-cost"}) ||
                   (given.has("--goal") && given.get<Goal>("--goal") != Goal::Cover)};
    const ExportFormat* const format = formatOfPath(pathIn(given, "--export"));
    if (const std::optional<int> pixels = given.get<int>("--cell-pixels");
        pixels && (map.isGiven || (format != nullptr && format->isWaypoints()))) {
        map.resolution = std::max(map.robot.width / *pixels, MapPicture::finestResolution);
    }
    return map;
}

OpenRequest requestOf(const GivenOptions& given, const CaseFormat* problem) {
    OpenRequest request{.input = inputOf(given),
                        .format = problem != nullptr ? problem : OpenRequest().format,
                        .map = mapRequestOf(given),
                        .read = readOptionsOf(given),
                        .caseNumber = given.get<int>("--case"),
                        .timeLimit = SolveOptions::Seconds(*given.get<double>("--time-limit")),
                        .step = given.get<Step>("--step"),
                        .lesson = given.has("--lesson"),
                        .reveals = given.has("--reveal")};
    request.read.wish.seed =
        given.get<std::uint64_t>("--seed").value_or(QRandomGenerator::global()->generate());
    // Numbers on the command line are too few to tell one problem from another.
    request.tryOtherFormats = problem == nullptr && !request.input.path.isEmpty();
    if (const std::optional<int> pixels = given.get<int>("--cell-pixels")) {
        request.scale = {*pixels, *given.get<int>("--threshold")};
    }
    if (problem == nullptr &&
        (!request.read.legend.empty() || request.read.numbers || request.read.start || request.read.end)) {
        request.format = &floorFormat();
    }
    if (given.has("--answer")) {
        request.answer = Input::file(pathIn(given, "--answer"));
    }
    return request;
}

/// Every way in which the options do not go together, the most telling first.
std::vector<std::string> clashesIn(const GivenOptions& given, const Arguments& arguments) {
    std::vector<std::string> clashes;
    const auto forbid = [&](bool applies, std::initializer_list<OptionName> names,
                            const std::string& reason) {
        for (const OptionName name : names) {
            if (applies && given.has(name)) {
                clashes.push_back(std::string(name.text) + " " + reason + ".");
            }
        }
    };
    const auto isPdf = [](const QString& path) { return path.endsWith(u".pdf", Qt::CaseInsensitive); };
    std::string extensions;
    for (const ExportFormat& known : exportFormats()) {
        extensions += " ." + known.extension.toStdString();
    }
    const ExportFormat* format = formatOfPath(arguments.exportPath);
    forbid(format == nullptr, {"--export"}, "needs a name that ends in one of" + extensions);
    forbid(format == nullptr, {"--cell-size", "--text"}, "needs --export");
    const bool isText = format != nullptr && format->isText();
    const bool isPage = format != nullptr && format->isPage();
    forbid(isPage, {"--answer", "--step", "--cell-size", "--no-numbers", "--text", "--per-page", "--answers"},
           "does not go with an .html file");
    forbid(isText, {"--cell-size", "--no-numbers"}, "is for pictures, not for a .txt file");
    forbid(format != nullptr && format->isWaypoints(), {"--cell-size", "--no-numbers", "--text", "--lesson"},
           "does not go with waypoints");
    forbid(!isText, {"--text"}, "is for a .txt file, not for a picture");
    forbid(!given.has("--cell-pixels"), {"--threshold"}, "needs --cell-pixels");

    const bool isWorksheet = given.has("--worksheet");
    forbid(!isWorksheet, {"--per-page", "--answers"}, "needs --worksheet");
    forbid(isWorksheet, {"--lesson", "--answer", "--step", "--cell-size", "--no-numbers"},
           "does not go with --worksheet");
    forbid(isWorksheet && !isPage, {"--case"}, "does not go with --worksheet");
    forbid(isWorksheet && !isPage, {"--reveal"},
           "does not go with --worksheet: --answers KEY.pdf writes the answers");
    forbid(!isPdf(arguments.answerKeyPath), {"--answers"}, "needs a name that ends in .pdf");
    forbid(!isPdf(arguments.exportPath) && !isPage, {"--worksheet"},
           "needs --export with a name that ends in .pdf or .html");

    for (const std::string_view name : given.names) {
        if (!arguments.request && name != "--problem" && name != "--no-numbers" && name != "--time-limit") {
            clashes.push_back(std::string(name) + " needs a case: give a FILE or its NUMBERS.");
        }
    }
    forbid(given.has("--lesson"), {"--answer", "--step", "--cell-size", "--text", "--no-numbers"},
           "does not go with --lesson");
    forbid(arguments.request && arguments.request->input.path == u"-" && pathIn(given, "--answer") == u"-",
           {"--answer"}, "and the case cannot both come from standard input");
    return clashes;
}

}  // namespace

Result<Arguments> parseArguments(const QStringList& words) {
    const auto refusal = [](const std::string& why) {
        return Error{Message::verbatim(why + " See gridwalk --help.")};
    };
    std::vector<std::string> inUtf8;
    for (const QString& word : words.mid(1)) {
        inUtf8.push_back(word.toStdString());
    }
    const Result<GivenOptions> parsed = parseOptions(inUtf8, by::window);
    if (!parsed) {
        return refusal(parsed.error().what.english());
    }
    const GivenOptions& given = *parsed;
    if (given.has("--help") || given.has("--version")) {
        return Arguments{.help = given.has("--help"), .version = given.has("--version")};
    }
    Arguments arguments{
        .problem = given.get<const CaseFormat*>("--problem").value_or(nullptr),
        .exportPath = pathIn(given, "--export"),
        .exportOptions = {.text = *given.get<TextForm>("--text"),
                          .cellSize = given.get<double>("--cell-size")},
        .numbers = !given.has("--no-numbers"),
        .answerKeyPath = pathIn(given, "--answers"),
        // Else the window keeps to its own setting.
        .timeLimit = given.has("--time-limit") ? given.get<double>("--time-limit") : std::nullopt};
    if (const ExportFormat* format = formatOfPath(arguments.exportPath)) {
        arguments.exportOptions.format = format;
    }
    if (given.has("--worksheet")) {
        arguments.perPage = given.get<int>("--per-page").value_or(0);
    }
    if (given.has("--export") || !given.operands.empty()) {
        arguments.request = requestOf(given, arguments.problem);
        // Only --reveal puts a hidden answer on a page, so the case is opened as it was saved.
        arguments.pageOpensOnLesson =
            arguments.exportOptions.format->isPage() && std::exchange(arguments.request->lesson, false);
    }
    if (const std::vector<std::string> clashes = clashesIn(given, arguments); !clashes.empty()) {
        return refusal(clashes.front());
    }
    return arguments;
}

std::string helpText() {
    return R"(Shows a walk that covers a grid, or the proof that there is none.

Usage: gridwalk [--problem PROBLEM] [FILE | NUMBERS...] [options]

FILE is a judge's input, a floor, a picture, the .yaml of a robot's map or a
.gridwalk file; - is standard input.

)" + optionsHelp(by::window) +
           R"(
Examples:
  gridwalk 4 6 3 2
  gridwalk 5 5 3 2 --export impossible.png
  gridwalk 5 5 3 2 --lesson --export why.pdf
  gridwalk --problem route 4 4 1 1 3 2 --export walk.txt --text grid
  gridwalk input.txt --answer output.txt
  gridwalk map.yaml --robot-width 0.5 --export route.csv

Exit codes: 0 answered (IMPOSSIBLE is an answer), 1 reading or writing failed,
2 bad input or usage, 4 UNDECIDED.
)";
}

ExitCode report(const Error& error) {
    printOn(stderr, "gridwalk: " + error.message().english() + "\n");
    return error.cause == Error::Cause::BadInput ? ExitCode::BadInput : ExitCode::InputOutput;
}

}  // namespace gw
