#include "gridwalk/gridwalk.h"

#include <cmath>

#include "check/check.h"
#include "engines/improve/repair.h"
#include "formats/inputs.h"
#include "problems/problems.h"
#include "problems/robot/floor/puzzle.h"
#include "problems/wish.h"
#include "tasks/count.h"
#include "tasks/tasks.h"
#include "text/characters.h"
#include "text/write.h"

namespace gridwalk {
namespace {

[[noreturn]] void refuse(const gw::Error& error) {
    throw InputError(error.message().english());
}

std::optional<gw::Cell> internalCell(std::optional<Cell> cell) {
    return cell ? std::optional(gw::Cell{cell->row, cell->column}) : std::nullopt;
}

/// For two enumerations with the same values.
template <typename Internal, typename Public>
std::optional<Internal> internalChoice(std::optional<Public> choice, Public last) {
    if (choice > last) {
        throw InputError("The numbers and the level must each be one of those that the header names.");
    }
    return choice ? std::optional(static_cast<Internal>(*choice)) : std::nullopt;
}

const gw::CaseFormat& formatCalled(std::string_view key) {
    const gw::CaseFormat* const format = gw::formatNamed(key);
    if (format == nullptr) {
        throw InputError("Found " + gw::excerpt(key) + " where a problem was expected: " + gw::allKeys() +
                         ".");
    }
    return *format;
}

gw::Problems readCases(std::string_view problem, std::string_view input, const Options& options) {
    const gw::CaseFormat& format = formatCalled(problem);
    if (!(options.effort >= 0 && options.effort <= gw::mostEffort) || options.goal > Goal::Longest ||
        options.walk > WalkStyle::Straight) {
        throw InputError(
            "The goal and the walk must each be one of the three, and the effort from 0 to 1000.");
    }
    if (!(options.turnCost >= 0 && options.turnCost <= gw::mostTurnCost)) {
        throw InputError("The turn cost must be from 0 to 100.");
    }
    const gw::Result<gw::Legend> legend =
        options.legend.empty() ? gw::Legend() : gw::readLegend(options.legend);
    if (!legend) {
        refuse(legend.error());
    }
    gw::MemorySource source(input);
    auto cases = gw::readProblems(
        format, source,
        {.loop = options.loop,
         .start = internalCell(options.start),
         .end = internalCell(options.end),
         .wish = {static_cast<gw::Goal>(options.goal), static_cast<gw::WalkStyle>(options.walk), options.seed,
                  options.effort, options.turnCost},
         .legend = *legend,
         .numbers = internalChoice<gw::Numbering>(options.numbers, Numbers::Visits)});
    if (!cases) {
        refuse(cases.error());
    }
    return std::move(*cases);
}

gw::SolveOptions solveOptionsOf(const Options& options) {
    const double seconds = options.timeLimit.count();
    if (std::isnan(seconds) || seconds < 0) {
        throw InputError("The time limit must be 0 seconds or more.");
    }
    // A caller may write "for ever" as the largest duration, which no clock can add to the present.
    constexpr std::chrono::years forEver{100};
    return {.timeLimit = std::min<gw::SolveOptions::Seconds>(options.timeLimit, forEver)};
}

Grade publicGrade(gw::Grade grade) {
    switch (grade) {
    case gw::Grade::Accepted:
        return Grade::Accepted;
    case gw::Grade::WrongAnswer:
        return Grade::WrongAnswer;
    case gw::Grade::WrongFormat:
        return Grade::WrongFormat;
    case gw::Grade::Fail:
        break;
    }
    return Grade::Undecided;
}

std::string linesOf(const std::vector<gw::Message>& paragraphs) {
    std::string text;
    for (const gw::Message& paragraph : paragraphs) {
        text += paragraph.english() + '\n';
    }
    return text;
}

std::string inWords(gw::ColourCounts counts) {
    return gw::groupedDigits(counts.light) + " light and " + gw::groupedDigits(counts.dark) + " dark";
}

}  // namespace

struct Solution::Data {
    gw::Question question;
    gw::Answer answer;
};

Solution::Solution(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Verdict Solution::verdict() const {
    switch (data_->answer.verdict()) {
    case gw::Verdict::Solved:
        return Verdict::Solved;
    case gw::Verdict::Impossible:
        return Verdict::Impossible;
    case gw::Verdict::Undecided:
        break;
    }
    return Verdict::Undecided;
}

std::string Solution::output() const {
    gw::StringSink sink;
    gw::writeAnswer(data_->question, data_->answer, sink);
    return sink.text();
}

std::int64_t Solution::moveCount() const {
    return verdict() == Verdict::Solved ? data_->answer.walk()->moveCount() : 0;
}

Cell Solution::cellAt(std::int64_t step) const {
    if (verdict() != Verdict::Solved || step < 0 || step > moveCount()) {
        throw std::out_of_range("This solution has no step " + std::to_string(step) + ".");
    }
    const gw::Cell cell = data_->answer.walk()->cellAt(static_cast<gw::Step>(step));
    return {cell.row, cell.column};
}

std::optional<Quality> Solution::quality() const {
    const std::optional<gw::Merit> merit = data_->answer.merit();
    return merit ? std::optional(
                       Quality{merit->loss, merit->bound, gw::cellCount(data_->answer.found()->unreachable)})
                 : std::nullopt;
}

std::optional<Cost> Solution::cost() const {
    const std::optional<gw::Merit> merit = data_->answer.merit();
    if (!merit || !data_->question.problem.mayRepeat()) {
        return std::nullopt;
    }
    const gw::Walk& walk = *data_->answer.walk();
    const auto inMoves = [](gw::Price price) { return static_cast<double>(price) / gw::movePrice; };
    return Cost{gw::quarterTurnsOf(walk), inMoves(merit->cost(walk.moveCount())),
                inMoves(merit->costBound(walk.moveCount()))};
}

std::vector<std::string> Solution::reasons() const {
    std::vector<std::string> keys;
    for (const gw::Reason& reason : data_->question.reasonsListed(data_->answer)) {
        keys.emplace_back(gw::keyOf(reason.kind));
    }
    return keys;
}

std::string Solution::explanation() const {
    const gw::Explanation words = gw::explain(data_->question.problem, data_->answer);
    std::string text = words.headline.english() + '\n' + linesOf(words.argument);
    if (words.colours) {
        text += "A walk needs " + inWords(words.colours->needed) + "; the board has " +
                inWords(words.colours->present) + ".\n";
    }
    return text + linesOf(words.conclusion);
}

std::vector<Solution> solve(std::string_view problem, std::string_view input, const Options& options) {
    const gw::SolveOptions solveOptions = solveOptionsOf(options);
    std::vector<Solution> solutions;
    for (const gw::Problem& one : readCases(problem, input, options)) {
        solutions.push_back(Solution(std::make_shared<const Solution::Data>(
            Solution::Data{gw::questionOf(one, &formatCalled(problem)), gw::solve(one, solveOptions)})));
    }
    return solutions;
}

std::vector<Judgement> check(std::string_view problem, std::string_view input, std::string_view output,
                             const Options& options) {
    const gw::SolveOptions solveOptions = solveOptionsOf(options);
    const std::vector<gw::Problem> cases = readCases(problem, input, options);

    std::vector<Judgement> judgements;
    const auto receive = [&](const gw::Judgement& judgement) {
        judgements.push_back({publicGrade(judgement.grade), judgement.summary.english()});
    };
    gw::MemorySource source(output);
    if (const auto error = gw::judgeEach(gw::examOn(cases, &formatCalled(problem), solveOptions), source,
                                         {.forDisplay = false}, receive)) {
        judgements.resize(cases.size(), {Grade::WrongFormat, error->message().english()});
    }
    return judgements;
}

std::optional<std::string> repair(std::string_view floor, const Options& options) {
    const std::vector<gw::Problem> floors = readCases("floor", floor, options);
    if (floors.size() > 1) {
        throw InputError("repair takes one floor, and this is a list of them.");
    }
    const gw::Problem& problem = floors.front();
    if (problem.hasPar()) {
        throw InputError("A floor is repaired for Goal::Once.");
    }
    if (problem.clues) {
        refuse({gw::refusalOf(problem.with(gw::Repair())).value()});
    }
    const std::optional<gw::Problem> mended = gw::repaired(problem, solveOptionsOf(options));
    return mended ? std::optional(gw::inputText(*mended, &formatCalled("floor"))) : std::nullopt;
}

std::vector<WalkCount> count(std::string_view problem, std::string_view input, const Options& options) {
    const gw::SolveOptions solveOptions = solveOptionsOf(options);
    std::vector<WalkCount> counts;
    for (const gw::Problem& one : readCases(problem, input, options)) {
        if (!gw::kindOf(one).choices.floor || one.hasPar()) {
            throw InputError("Walks are counted for " + gw::keysWithWishes() + ", with Goal::Once.");
        }
        const gw::Census census = gw::countWalks(one, solveOptions);
        counts.push_back({census.count, census.isExact});
    }
    return counts;
}

std::string puzzle(int rows, int columns, const Options& options) {
    if (std::min(rows, columns) < gw::PuzzleOrder::shortestSide ||
        std::max(rows, columns) > gw::PuzzleOrder::longestSide) {
        throw InputError("Each side of a puzzle is from 4 to 12.");
    }
    const gw::Result<gw::Problem> made =
        gw::puzzleFor({{rows, columns},
                       options.loop,
                       options.seed,
                       internalChoice<gw::Numbering>(options.numbers, Numbers::Visits),
                       internalChoice<gw::Level>(options.level, Level::Hard)});
    if (!made) {
        refuse(made.error());
    }
    return gw::inputText(*made, &formatCalled("floor"));
}

}  // namespace gridwalk
