#include "launch/arguments.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRandomGenerator>
#include <cstdio>
#include <string>

#include "export/worksheet.h"
#include "language/wording.h"
#include "model/size_limits.h"
#include "text/ranges.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// Reads options and keeps the first complaint, so that a caller checks once.
class Options {
public:
    explicit Options(const QStringList& words) {
        for (const QString& name :
             {u"problem"_s, u"case"_s, u"answer"_s, u"step"_s, u"start"_s, u"end"_s, u"export"_s,
              u"cell-size"_s, u"text"_s, u"goal"_s, u"effort"_s, u"time-limit"_s, u"walk"_s, u"seed"_s,
              u"per-page"_s, u"legend"_s, u"cell-pixels"_s, u"answers"_s}) {
            parser_.addOption({name, {}, u"value"_s});
        }
        parser_.addOptions({QCommandLineOption(QStringList{u"help"_s, u"h"_s}),
                            QCommandLineOption(u"version"_s), QCommandLineOption(u"loop"_s),
                            QCommandLineOption(u"no-numbers"_s), QCommandLineOption(u"lesson"_s),
                            QCommandLineOption(u"worksheet"_s), QCommandLineOption(u"reveal"_s)});
        if (!parser_.parse(words)) {
            complain(parser_.errorText());
        }
    }

    QStringList positional() const { return parser_.positionalArguments(); }
    bool has(const QString& name) const { return parser_.isSet(name); }

    /// `read` gives nothing for a value that is not what was `expected`.
    template <typename Read>
    auto value(const QString& name, const QString& expected, const Read& read) -> decltype(read(QString())) {
        if (!has(name)) {
            return {};
        }
        auto result = read(parser_.value(name));
        if (!result) {
            complain(u"--%1: found \"%2\", expected %3."_s.arg(name, parser_.value(name), expected));
        }
        return result;
    }

    std::optional<int> number(const QString& name, int lowest, int highest) {
        return value(
            name, u"a whole number from %1 to %2"_s.arg(lowest).arg(highest), [&](const QString& text) {
                bool valid = false;
                const int number = text.toInt(&valid);
                return valid && number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
            });
    }

    std::optional<double> decimal(const QString& name, double highest) {
        return value(name, u"a number from 0 to %1"_s.arg(highest, 0, 'f', 0), [&](const QString& text) {
            bool valid = false;
            const double number = text.toDouble(&valid);
            return valid && number >= 0 && number <= highest ? std::optional(number) : std::nullopt;
        });
    }

    std::optional<Cell> cell(const QString& name) {
        return value(name, u"row,column, such as 3,2"_s, [](const QString& text) {
            const Result<Cell> cell = readCell(text.toStdString());
            return cell ? std::optional(*cell) : std::nullopt;
        });
    }

    std::optional<QString> path(const QString& name) {
        return value(name, u"a file name"_s,
                     [](const QString& text) { return text.isEmpty() ? std::nullopt : std::optional(text); });
    }

    void forbid(const QStringList& names, const QString& reason) {
        for (const QString& name : names) {
            if (has(name)) {
                complain(u"--%1 %2."_s.arg(name, reason));
            }
        }
    }

    void complain(const QString& text) {
        error_ = error_.value_or(Error{verbatim(text + u" See gridwalk --help."_s)});
    }
    const std::optional<Error>& error() const { return error_; }

private:
    QCommandLineParser parser_;
    std::optional<Error> error_;
};

Input inputOf(const QStringList& words) {
    if (words.isEmpty()) {
        return Input::file(u"-"_s);
    }
    const bool onlyNumbers =
        std::ranges::all_of(words.front(), [](QChar c) { return c.isDigit() || c.isSpace() || c == u','; });
    const bool isFile = words.size() == 1 && (!onlyNumbers || QFileInfo::exists(words.front()));
    return isFile ? Input::file(words.front()) : Input::words(words);
}

Wish wishOf(Options& options) {
    const auto readGoal = [](const QString& text) { return named<Goal>(text.toStdString(), goalKeys); };
    const auto readStyle = [](const QString& text) {
        return named<WalkStyle>(text.toStdString(), styleKeys);
    };
    const auto readSeed = [](const QString& text) {
        bool valid = false;
        const std::uint64_t seed = text.toULongLong(&valid);
        return valid ? std::optional(seed) : std::nullopt;
    };
    return Wish{.goal = options.value(u"goal"_s, u"once, cover or longest"_s, readGoal).value_or(Goal::Once),
                .style = options.value(u"walk"_s, u"orderly, random or straight"_s, readStyle)
                             .value_or(WalkStyle::Orderly),
                .effort = options.decimal(u"effort"_s, Wish::mostEffort).value_or(Wish().effort)}
        .seededWith(options.value(u"seed"_s, u"a whole number from 0"_s, readSeed)
                        .value_or(QRandomGenerator::global()->generate()));
}

OpenRequest requestOf(Options& options, const ProblemKind* problem) {
    OpenRequest request{.input = inputOf(options.positional()),
                        .kind = problem != nullptr ? problem : OpenRequest().kind,
                        .read = {.loop = options.has(u"loop"_s),
                                 .start = options.cell(u"start"_s),
                                 .end = options.cell(u"end"_s),
                                 .wish = wishOf(options)},
                        .caseNumber = options.number(u"case"_s, 1, limits::cases),
                        .step = options.number(u"step"_s, 0, limits::plainSide * limits::plainSide),
                        .lesson = options.has(u"lesson"_s),
                        .reveals = options.has(u"reveal"_s)};
    // Numbers on the command line are too few to tell one problem from another.
    request.tryOtherKinds = problem == nullptr && !request.input.path.isEmpty();
    if (const std::optional<int> pixels = options.number(u"cell-pixels"_s, 1, PictureScale::largestCell)) {
        request.scale = {*pixels};
    }
    const auto readSymbols = [](const QString& text) {
        const Result<Legend> legend = readLegend(text.toStdString());
        return legend ? std::optional(*legend) : std::nullopt;
    };
    request.read.legend =
        options.value(u"legend"_s, u"one such as 0=free,1=blocked,2=start,3=end"_s, readSymbols)
            .value_or(Legend());
    if (problem == nullptr && (!request.read.legend.empty() || request.read.start || request.read.end)) {
        request.kind = &floorKind();
    }
    if (request.lesson) {
        options.forbid({u"answer"_s, u"step"_s, u"cell-size"_s, u"text"_s, u"no-numbers"_s},
                       u"does not go with --lesson"_s);
    }
    if (const std::optional<QString> answer = options.path(u"answer"_s)) {
        request.answer = Input::file(*answer);
        if (*answer == u"-" && request.input.path == u"-") {
            options.complain(u"The case and --answer cannot both come from standard input."_s);
        }
    }
    return request;
}

ExportOptions exportOptionsOf(Options& options) {
    QStringList extensions;
    for (const ExportFormat& format : exportFormats()) {
        extensions << u'.' + format.extension;
    }
    const auto readSize = [](const QString& text) {
        const double size = text.toDouble();
        return size >= ExportOptions::smallestCellSize && size <= ExportOptions::largestCellSize
                   ? std::optional(size)
                   : std::nullopt;
    };
    const auto readForm = [](const QString& text) {
        const qsizetype index = QStringList{u"moves"_s, u"cells"_s, u"grid"_s, u"input"_s}.indexOf(text);
        return index < 0 ? std::nullopt : std::optional(static_cast<TextForm>(index));
    };
    const ExportFormat* format = options.value(
        u"export"_s, u"a file name that ends in one of "_s + extensions.join(u' '), formatOfPath);
    const ExportOptions result{
        .format = format != nullptr ? format : ExportOptions().format,
        .text =
            options.value(u"text"_s, u"moves, cells, grid or input"_s, readForm).value_or(TextForm::Moves),
        .cellSize = options.value(u"cell-size"_s,
                                  u"pixels, from %1 to %2"_s.arg(ExportOptions::smallestCellSize)
                                      .arg(ExportOptions::largestCellSize),
                                  readSize)};
    if (result.format->isText()) {
        options.forbid({u"cell-size"_s, u"no-numbers"_s}, u"is for pictures, not for a .txt file"_s);
    } else {
        options.forbid({u"text"_s}, u"is for a .txt file, not for a picture"_s);
    }
    return result;
}

}  // namespace

Result<Arguments> parseArguments(const QStringList& words) {
    Options options(words);
    Arguments arguments{
        .help = options.has(u"help"_s),
        .version = options.has(u"version"_s),
        .problem = options.value(u"problem"_s, QString::fromUtf8(allKeys()),
                                 [](const QString& text) { return kindNamed(text.toStdString()); }),
        .exportPath = options.path(u"export"_s).value_or(QString()),
        .numbers = !options.has(u"no-numbers"_s),
        .timeLimit = options.decimal(u"time-limit"_s, 1e6)};
    if (options.has(u"export"_s)) {
        arguments.exportOptions = exportOptionsOf(options);
    } else {
        options.forbid({u"cell-size"_s, u"text"_s}, u"needs --export"_s);
    }
    if (options.has(u"worksheet"_s)) {
        arguments.perPage = options.number(u"per-page"_s, 1, Worksheet::mostPerPage).value_or(0);
        options.forbid({u"lesson"_s, u"answer"_s, u"step"_s, u"case"_s, u"cell-size"_s, u"no-numbers"_s},
                       u"does not go with --worksheet"_s);
        options.forbid({u"reveal"_s},
                       u"does not go with --worksheet: --answers KEY.pdf writes the answers"_s);
        arguments.answerKeyPath = options.path(u"answers"_s).value_or(QString());
        if (options.has(u"answers"_s) && !arguments.answerKeyPath.endsWith(u".pdf", Qt::CaseInsensitive)) {
            options.complain(u"--answers needs a name that ends in .pdf."_s);
        }
        if (!arguments.exportPath.endsWith(u".pdf", Qt::CaseInsensitive)) {
            options.complain(u"--worksheet needs --export with a name that ends in .pdf."_s);
        }
    } else {
        options.forbid({u"per-page"_s, u"answers"_s}, u"needs --worksheet"_s);
    }
    if (options.has(u"export"_s) || !options.positional().isEmpty()) {
        arguments.request = requestOf(options, arguments.problem);
        arguments.request->timeLimit =
            SolveOptions::Seconds(arguments.timeLimit.value_or(SolveOptions::defaultTimeLimit.count()));
    } else {
        options.forbid(
            {u"case"_s, u"answer"_s, u"step"_s, u"loop"_s, u"start"_s, u"end"_s, u"lesson"_s, u"goal"_s,
             u"effort"_s, u"walk"_s, u"seed"_s, u"legend"_s, u"cell-pixels"_s, u"reveal"_s},
            u"needs a case: give a FILE or its NUMBERS"_s);
    }
    if (options.error()) {
        return *options.error();
    }
    return arguments;
}

std::string helpText() {
    return R"(Shows a walk that covers a grid, or the proof that there is none.

Usage: gridwalk [--problem PROBLEM] [FILE | NUMBERS...] [options]

FILE is a judge's input, a floor, a picture or a .gridwalk file; - is standard input.

  --problem PROBLEM  )" +
           allKeys() + R"(; else found from the FILE, or robot
  --case K           the K-th case of the input, from 1
  --answer FILE      replay this output and show its first fault
  --step N           stop after N moves
  --loop             the robot must return to its start
  --start r,c        a floor's start
  --end r,c          a floor's end
  --legend LEGEND    what a floor's other symbols mean: 0=free,1=blocked,2=start,3=end
  --cell-pixels N    read a picture as a floor, with cells of N by N pixels
  --goal GOAL        once (the default), cover with repeats, or the longest walk
  --effort N         search N times as long for a good cover or longest walk
  --walk STYLE       orderly (the default), random, or straight for the fewest turns
  --seed N           the same seed gives the same random walk
  --time-limit SECONDS  stop a search after this long (default 10)
  --lesson           open on the lesson's first slide, or export its slides
  --export OUT       write OUT and open no window: .png, .svg, .pdf, .gif or .txt
  --reveal           show the answer that a saved file hides
  --worksheet        export every case as a blank board, to a .pdf
  --answers KEY.pdf  write the worksheet's answers to a file of their own
  --per-page N       boards on a page of it, from 1 to 12
  --cell-size PX     pixels to a cell in a picture; below 1 for a huge board
  --no-numbers       leave the numbers out of the cells
  --text FORM        what a .txt file holds: moves (the default), cells, grid, or the input
  -h, --help         this text
  --version          the version

Examples:
  gridwalk 4 6 3 2
  gridwalk 5 5 3 2 --export impossible.png
  gridwalk 5 5 3 2 --lesson --export why.pdf
  gridwalk --problem route 4 4 1 1 3 2 --export walk.txt --text grid
  gridwalk input.txt --answer output.txt

Exit codes: 0 answered (IMPOSSIBLE is an answer), 1 reading or writing failed,
2 bad input or usage, 4 UNDECIDED.
)";
}

ExitCode report(const Error& error) {
    std::fprintf(stderr, "gridwalk: %s\n", error.message().english().c_str());
    return error.cause == Error::Cause::BadInput ? ExitCode::BadInput : ExitCode::InputOutput;
}

}  // namespace gw
