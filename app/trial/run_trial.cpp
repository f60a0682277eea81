#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/inputs.h"
#include "problems/judge_cases.h"
#include "tasks/tasks.h"
#include "trial/private_folder.h"
#include "trial/run_program.h"
#include "trial/toolchains.h"

namespace gw {
namespace {

constexpr qsizetype keptOutputBytes = 2 << 20;
constexpr qsizetype keptEndlessBytes = 4 << 10;
constexpr Resources compilerLimits{std::chrono::minutes(2), 4'096};

/// Twice the longest right answer, which lists every cell, and room for a program's own chatter.
qsizetype outputLimitFor(std::span<const Problem> cases) {
    qsizetype limit = 1'000'000;
    for (const Problem& problem : cases) {
        limit += 16 * problem.board().cellCount();
    }
    return limit;
}

TrialResult cancelled() {
    return {TrialVerdict::Cancelled, Message::tr("Cancelled"),
            Message::tr("The test was stopped before its end.")};
}

Message accountOfWindowsException(int exitCode) {
    const auto code = static_cast<std::uint32_t>(exitCode);
    switch (code) {
    case 0xc000'0005:
        return Message::tr("The program read or wrote memory that is not its own.");
    case 0xc000'0094:
        return Message::tr("The program divided by zero.");
    case 0xc000'00fd:
        return Message::tr(
            "The program ran out of stack. On Windows a program has only the stack that it was linked with.");
    case 0xc000'0135:
        return Message::tr(
            "The program needs a DLL that was not found. Link it with -static, or give Gridwalk its source.");
    default:
        return Message::tr("The program was ended by Windows with code 0x%1.")
            .with(QString::number(code, 16).toUpper().toStdString());
    }
}

QByteArray judgesInput(std::span<const Problem> cases, const CaseFormat& format) {
    StringSink text;
    writeJudgeInput(cases, format, text);
    return QByteArray::fromStdString(text.text());
}

/// What one input showed.
struct Attempt {
    TrialResult result{.verdict = TrialVerdict::Passed};
    std::size_t wrongCase = 0;  ///< with WrongAnswer
    int undecided = 0;          ///< cases that neither pass nor fail

    bool passed() const { return result.verdict == TrialVerdict::Passed; }
};

class Trial {
public:
    Trial(const TrialSetup& setup, Progress& progress)
        : setup_(setup),
          progress_(progress),
          limits_(setup.limits.value_or(limitsOf(setup.format->judge, setup.command))),
          folder_(setup.parentFolder, setup.typedIn) {}

    TrialResult run() {
        std::optional<TrialResult> failure = preparationFailure();
        TrialResult result = failure ? std::move(*failure) : followPlan();
        result.limits = limits_;
        result.mostTaken = mostTaken_;
        return result;
    }

private:
    TrialResult followPlan() {
        const TrialPlan plan(*setup_.format, setup_.loop);
        const auto count = static_cast<int>(plan.size());
        const int batchSize = setup_.format->judge.cases;
        int passed = 0;
        for (int first = 0; first < count; first += batchSize) {
            progress_.report(static_cast<double>(first) / count);
            std::vector<Problem> cases;
            for (int index = first; index < std::min(count, first + batchSize); ++index) {
                cases.push_back(plan[index]);
            }
            Attempt together = attempt(cases);
            if (!together.passed()) {
                TrialResult result = narrowedDown(cases, std::move(together));
                result.casesPassed += passed;
                return result;
            }
            passed += static_cast<int>(cases.size()) - together.undecided;
        }
        progress_.report(1);
        const int side = setup_.format->judge.maxSide;
        return {
            TrialVerdict::Passed, Message::tr("Passed"),
            Message::tr("The program answered %1 cases rightly, on boards up to %2 × %2.").with(passed, side),
            passed};
    }

    Attempt attempt(std::span<const Problem> cases) {
        if (progress_.cancelled()) {
            return {cancelled()};
        }
        const QByteArray input = judgesInput(cases, *setup_.format);
        const ProgramRun run =
            runProgram(command_, folder_, input,
                       {limits_, setup_.format->judge.megabytes, outputLimitFor(cases)}, progress_);
        if (run.ending != ProgramRun::Ending::DidNotStart && run.ending != ProgramRun::Ending::NotOnPath) {
            mostTaken_ = mostTaken_.value_or(run.taken);
            mostTaken_->raiseTo(run.taken);
        }
        const bool answered = run.ending == ProgramRun::Ending::Exited && run.code == 0;
        Attempt attempt =
            answered ? judged(cases, run.output) : Attempt{failureOf(run, setup_.command, limits_)};
        if (progress_.cancelled()) {
            return {cancelled()};
        }
        TrialResult& result = attempt.result;
        if (attempt.passed() || result.verdict == TrialVerdict::DidNotStart) {
            return attempt;
        }
        result.input = input;
        result.output = run.output.left(result.verdict == TrialVerdict::EndlessOutput ? keptEndlessBytes
                                                                                      : keptOutputBytes);
        result.errorOutput = run.errorOutput;
        if (result.verdict == TrialVerdict::WrongAnswer) {
            result.answered.assign(cases.begin(), cases.end());
            result.output = run.output;
        }
        if (cases.size() == 1 || result.verdict == TrialVerdict::WrongAnswer) {
            result.problem = cases[attempt.wrongCase];
        }
        return attempt;
    }

    std::optional<TrialResult> preparationFailure() {
        if (const std::optional<QString> cause = folder_.failure()) {
            return TrialResult{TrialVerdict::DidNotStart, Message::tr("Did not start"),
                               Message::tr("No folder for the test could be made in “%1”: %2")
                                   .with(setup_.parentFolder.toStdString(), cause->toStdString())};
        }
        const ProgramRun run =
            setup_.build
                ? runProgram(folder_.toBuild(*setup_.build), folder_, {},
                             {.resources = compilerLimits, .outputBytes = keptOutputBytes}, progress_)
                : ProgramRun();
        if (run.ending == ProgramRun::Ending::Exited && run.code == 0) {
            command_ = folder_.toRun(setup_.command);
            return std::nullopt;
        }
        TrialResult result = run.ending != ProgramRun::Ending::Exited
                                 ? failureOf(run, *setup_.build, compilerLimits)
                                 : TrialResult{TrialVerdict::DidNotCompile, Message::tr("Did not compile"),
                                               Message::tr("The compiler's messages are under Errors.")};
        result.errorOutput = run.firstErrors + run.output;
        return result;
    }

    /// The first of `cases` that fails alone, or else the failure of all of them together.
    TrialResult narrowedDown(std::span<const Problem> cases, Attempt together) {
        if (cases.size() == 1 || together.result.verdict == TrialVerdict::DidNotStart) {
            return std::move(together.result);
        }
        // Even the case that the checker names may not be the first: a stray line shifts all that follow.
        for (std::size_t index = 0; index < cases.size(); ++index) {
            if (Attempt alone = attempt(cases.subspan(index, 1)); !alone.passed()) {
                alone.result.casesPassed = static_cast<int>(index);
                return std::move(alone.result);
            }
        }
        if (together.result.verdict == TrialVerdict::WrongAnswer && together.wrongCase > 0) {
            const auto upToWrongCase = cases.first(together.wrongCase + 1);
            if (Attempt fewer = attempt(upToWrongCase); fewer.result.verdict == TrialVerdict::WrongAnswer) {
                together = std::move(fewer);
                cases = upToWrongCase;
            }
        }
        TrialResult result = std::move(together.result);
        result.detail =
            result.problem
                ? Message::tr(
                      "Each of these %1 cases passes alone, but in one input case %2 fails. Is something "
                      "left over from the case before? %3")
                      .with(std::ssize(cases), static_cast<Count>(together.wrongCase) + 1, result.detail)
                : Message::tr("Each of these %1 cases passes alone, but together in one input they fail. %2")
                      .with(std::ssize(cases), result.detail);
        return result;
    }

    static TrialResult failureOf(const ProgramRun& run, const Invocation& command, const Resources& limits) {
        const std::string systemMessage = run.systemMessage.toStdString();
        switch (run.ending) {
        case ProgramRun::Ending::Exited:
            return {
                TrialVerdict::Crashed, Message::tr("Crashed"),
                Message::tr("The program ended with exit code %1. A judge accepts only 0.").with(run.code)};
        case ProgramRun::Ending::Killed:
            return {
                TrialVerdict::Crashed, Message::tr("Crashed"),
                systemMessage.empty()
                    ? accountOfWindowsException(run.code)
                    : Message::tr("The program was ended by signal %1 (%2).").with(run.code, systemMessage)};
        case ProgramRun::Ending::TooSlow:
            return {TrialVerdict::TooSlow, Message::tr("Out of time"),
                    Message::tr("The program needed more than its %1 ms of processor time.")
                        .with(limits.time.count())};
        case ProgramRun::Ending::Hung:
            return {TrialVerdict::Hung, Message::tr("Out of time"),
                    Message::tr("The program slept or waited for more than its %1 ms, and was stopped.")
                        .with(limits.time.count())};
        case ProgramRun::Ending::TooMuchMemory:
            return {TrialVerdict::TooMuchMemory, Message::tr("Too much memory"),
                    Message::tr("The program needed more than its %1 MB of memory.").with(limits.megabytes)};
        case ProgramRun::Ending::TooMuchOutput:
            return {TrialVerdict::EndlessOutput, Message::tr("Endless output"),
                    Message::tr(
                        "The program printed over %1 bytes, far more than any answer needs, and was stopped.")
                        .with(run.output.size())};
        case ProgramRun::Ending::NotOnPath:
            return {TrialVerdict::DidNotStart, Message::tr("Did not start"),
                    adviceOnMissing(command.program)
                        .value_or(Message::tr("“%1” could not be started: %2")
                                      .with(command.program.toStdString(),
                                            Message::tr("No program of that name is on PATH.")))};
        case ProgramRun::Ending::DidNotStart:
            return {TrialVerdict::DidNotStart, Message::tr("Did not start"),
                    Message::tr("“%1” could not be started: %2")
                        .with(command.program.toStdString(), systemMessage)};
        case ProgramRun::Ending::Cancelled:
            break;
        }
        return cancelled();
    }

    Attempt judged(std::span<const Problem> cases, const QByteArray& output) const {
        MemorySource source({output.constData(), static_cast<std::size_t>(output.size())});
        std::size_t count = 0;
        Judgement last;
        const auto error =
            judgeEach(examOn(cases, setup_.format, {.progress = &progress_}), source,
                      {.forDisplay = false, .stopAtFirstFault = true}, [&](Judgement judgement) {
                          ++count;
                          last = std::move(judgement);
                      });
        // Fail is our own: a floor that we could not decide. Floors come one to an input.
        if (!error && (last.grade == Grade::Accepted || last.grade == Grade::Fail)) {
            return {.undecided = last.grade == Grade::Fail ? 1 : 0};
        }
        Attempt attempt{{TrialVerdict::WrongAnswer, Message::tr("Wrong answer"),
                         error ? error->message() : last.summary}};
        if (!error) {
            attempt.wrongCase = count - 1;
        }
        return attempt;
    }

    const TrialSetup& setup_;
    Progress& progress_;
    Resources limits_;
    PrivateFolder folder_;
    Invocation command_;  // as it is run from folder_
    std::optional<Resources> mostTaken_;
};

}  // namespace

TrialResult runTrial(const TrialSetup& setup, Progress& progress) {
    return Trial(setup, progress).run();
}

}  // namespace gw
