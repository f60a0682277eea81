#include "commands.h"

#include <array>
#include <random>
#include <utility>

#include "case_report.h"
#include "check/check.h"
#include "engines/improve/repair.h"
#include "formats/inputs.h"
#include "problems/coaster/coaster.h"
#include "problems/judge_cases.h"
#include "problems/robot/floor/puzzle.h"
#include "problems/robot/robot.h"
#include "tasks/count.h"
#include "tasks/tasks.h"
#include "text/write.h"

namespace gw::cli {
namespace {

constexpr int exitAnswered = 0;
constexpr int exitInputOutput = 1;
constexpr int exitBadInput = 2;
constexpr int exitUndecided = 4;

int finish(StandardOutput& output, int exitCode) {
    const std::optional<std::string> failure = output.finish();
    return failure ? giveUp({}, Error::Cause::InputOutput, *failure) : exitCode;
}

void sayIfCutShort(const Request& request, bool wasCutShort, std::size_t index,
                   std::span<const Problem> problems) {
    if (wasCutShort) {
        report("gridwalk-cli: " +
               (problems.size() > 1 ? caseTitle(index + 1, problems[index], *request.format) + ": " : "") +
               "The time limit cut the search short. A longer --time-limit may give another answer.");
    }
}

std::string reportOn(std::size_t index, const Problem& problem, const Answer& answer,
                     const Request& request) {
    return (index > 0 ? "\n" : "") + (request.lesson ? lessonReport : caseReport)(
                                         index + 1, problem, *request.format, answer, request.solveOptions);
}

int solveOrExplain(const Request& request, std::span<const Problem> problems) {
    StandardOutput output;
    int exitCode = exitAnswered;
    bool writable = true;
    for (std::size_t index = 0; index < problems.size() && writable; ++index) {
        const Problem& problem = problems[index];
        const bool explains = request.command == Command::Explain;
        const Answer answer =
            explains ? solve(problem, request.solveOptions) : solveForJudge(problem, request.solveOptions);
        exitCode = answer.verdict() == Verdict::Undecided ? exitUndecided : exitCode;
        sayIfCutShort(request, answer.wasCutShort, index, problems);
        writable = explains ? output.write(reportOn(index, problem, answer, request))
                            : writeAnswer(questionOf(problem, request.format), answer, output);
    }
    return finish(output, exitCode);
}

/// Fills in how good the jury's walks are. No search is needed for that.
std::optional<std::string> measureJury(const Request& request, Exam& exam) {
    Exam unsolved = exam;
    unsolved.truth = [](std::size_t) { return Truth{Verdict::Solved}; };
    InputFile jurys(request.judge.answerPath);
    const std::optional<Error> error =
        judgeEach(unsolved, jurys, {.forDisplay = false, .text = request.answerText},
                  [&](const Judgement& judgement) { exam.jury.push_back(judgement.merit); });
    return error ? std::optional(jurys.describe(*error)) : std::nullopt;
}

/// A best ride depends on one cell, so the values need not be kept.
int solveCoasters(const Request& request, InputFile& input, const ReadOptions& reading) {
    const Result<std::vector<Walk>> rides = readBestRides(input, reading);
    if (!rides) {
        return giveUp(request, rides.error().cause, input.describe(rides.error()));
    }
    StandardOutput output;
    for (const Walk& ride : *rides) {
        writeAnswer({{.ends = {ride.start()}}, coasterFormat().judge.answer}, Found{ride}, output);
    }
    return finish(output, exitAnswered);
}

int check(const Request& request, std::span<const Problem> problems) {
    // Deciding a floor can take seconds, so the walk is kept in case it is to be shown.
    std::optional<std::size_t> decided;
    Answer answer;
    Exam exam = examOn(problems, request.format);
    exam.truth = [&](std::size_t index) {
        if (std::exchange(decided, index) != index) {
            answer = solveForJudge(problems[index], request.solveOptions);
        }
        return Truth::of(answer);
    };
    if (problems.front().hasPar() && !request.judge.answerPath.empty()) {
        if (const std::optional<std::string> failure = measureJury(request, exam)) {
            return tellJudge(request.judge, Grade::Fail, *failure);
        }
    }

    InputFile output(request.judge.outputPath);
    if (!output.isOpen()) {
        return tellJudge(request.judge, Grade::WrongFormat,
                         output.describe({.cause = Error::Cause::InputOutput}));
    }
    std::size_t judged = 0;
    Judgement last;
    bool isUnproven = false;
    if (const auto error = judgeEach(
            exam, output, {.forDisplay = false, .stopAtFirstFault = true, .text = request.answerText},
            [&](Judgement judgement) {
                ++judged;
                isUnproven = isUnproven || (judgement.merit && answer.merit() &&
                                            judgement.merit->waste() > answer.merit()->leastWaste());
                last = std::move(judgement);
            })) {
        return giveUp(request, error->cause, output.describe(*error));
    }
    if (last.grade == Grade::Accepted) {
        return tellJudge(request.judge, last.grade,
                         judged == 1 ? last.summary.english()
                                     : "All " + groupedDigits(std::ssize(problems)) + " answers are right." +
                                           (isUnproven ? " For some the best is not proven." : ""));
    }
    const Problem& problem = problems[judged - 1];
    std::string text = "in " + caseTitle(judged, problem, *request.format) + ": " + last.summary.english();
    if (last.deniesWalk && exam.truth(judged - 1).verdict == Verdict::Solved) {
        if (const std::optional<std::string> right = shortAnswer(problem, *request.format, answer)) {
            text += " One right answer: " + *right;
        }
    }
    return tellJudge(request.judge, last.grade, text);
}

int repair(const Request& request, std::span<const Problem> floors) {
    Problems mended;
    for (const Problem& floor : floors) {
        if (const std::optional<Message> refusal = refusalOf(floor.with(Repair()))) {
            return giveUp(request, Error::Cause::BadInput, refusal->english());
        }
        Progress progress;
        const std::optional<Problem> found = repaired(floor, {request.solveOptions.timeLimit, &progress});
        sayIfCutShort(request, progress.cuts() > 0, mended.size(), floors);
        if (!found) {
            report("gridwalk-cli: No floor with a walk was found.");
            return exitUndecided;
        }
        mended.push_back(*found);
    }
    StandardOutput output;
    writeInput(mended, request.format, output);
    return finish(output, exitAnswered);
}

int count(const Request& request, std::span<const Problem> problems) {
    StandardOutput output;
    int exitCode = exitAnswered;
    for (std::size_t index = 0; index < problems.size(); ++index) {
        Progress progress;
        const Census census = countWalks(problems[index], {request.solveOptions.timeLimit, &progress});
        sayIfCutShort(request, progress.cuts() > 0 && !census.isExact, index, problems);
        exitCode = census.isExact ? exitCode : exitUndecided;
        if (!output.write((census.isExact ? "" : "at least ") + census.count + "\n")) {
            break;
        }
    }
    return finish(output, exitCode);
}

std::uint64_t seedOf(const Request& request) {
    return request.seed ? *request.seed : std::random_device{}();
}

int generate(const Request& request) {
    StandardOutput output;

    writeInput(randomInput(*request.format, seedOf(request), request.maxSide), request.format, output);
    return finish(output, exitAnswered);
}

}  // namespace

int run(const Request& request) {
    if (request.command == Command::Generate) {
        return generate(request);
    }
    if (request.command == Command::Puzzle) {
        const Result<Problem> puzzle =
            puzzleFor({request.puzzleBoard, request.readOptions.loop, seedOf(request),
                       request.readOptions.numbers, request.level});
        return puzzle ? print(inputText(*puzzle, &floorFormat()))
                      : giveUp(request, puzzle.error().cause, puzzle.error().what.english());
    }

    InputFile input(request.inputPath);
    ReadOptions reading = request.readOptions;
    if (reading.wish.style == WalkStyle::Random) {
        reading.wish.seed = seedOf(request);
    }
    // A judge reads the checker's first words as its verdict.
    if (request.command != Command::Check) {
        reading.onRemark = [](const Message& remark) { report("gridwalk-cli: " + remark.english()); };
    }
    if (request.command == Command::Solve && request.format == &coasterFormat()) {
        return solveCoasters(request, input, reading);
    }
    const Result<Problems> problems = readProblems(*request.format, input, reading);
    if (!problems) {
        return giveUp(request, problems.error().cause, input.describe(problems.error()));
    }
    if (request.command == Command::Count) {
        return count(request, *problems);
    }
    if (request.command == Command::Repair) {
        return repair(request, *problems);
    }
    return request.command == Command::Check ? check(request, *problems) : solveOrExplain(request, *problems);
}

int print(const std::string& text) {
    StandardOutput output;
    output.write(text);
    return finish(output, exitAnswered);
}

int giveUp(const Request& request, Error::Cause cause, const std::string& why) {
    if (request.command == Command::Check) {
        return tellJudge(request.judge, Grade::Fail, why);
    }
    report("gridwalk-cli: " + why);
    return cause == Error::Cause::BadInput ? exitBadInput : exitInputOutput;
}

}  // namespace gw::cli
