#include "storage/opening.h"

#include <QLocale>
#include <cassert>
#include <string>

#include "document/list_edits.h"
#include "language/wording.h"
#include "problems/shared/case_text.h"
#include "storage/reading.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QString optionsFor(const Wish& wish) {
    QString options;
    if (wish.goal != Goal::Once) {
        options += u" --goal "_s + QString::fromUtf8(goalKeys[static_cast<std::size_t>(wish.goal)]);
    }
    if (wish.style != WalkStyle::Orderly) {
        options += u" --walk "_s + QString::fromUtf8(styleKeys[static_cast<std::size_t>(wish.style)]);
    }
    if (wish.style == WalkStyle::Random) {
        options += u" --seed "_s + QString::number(wish.seed);
    }
    if (wish.effort != Wish().effort) {
        options += u" --effort "_s + QString::number(wish.effort, 'g', QLocale::FloatingPointShortest);
    }
    return options;
}

}  // namespace

Result<Opened> openInput(const OpenRequest& request, Progress& progress) {
    Result<Opened> opened = readInput(request, progress);
    if (!opened || opened->unclear) {
        return opened;
    }
    DocumentState& state = opened->state;
    state.sources << request.input.asSources();
    if (request.answer) {
        Result<DocumentState> checked =
            checkOutput(state, *request.answer,
                        {.timeLimit = request.timeLimit, .progress = &progress, .known = opened->known});
        if (!checked) {
            return checked.error();
        }
        state = std::move(*checked);
        opened->step.reset();
    }
    const int caseCount = std::max(state.cases.size(), 1);
    if (request.caseNumber > caseCount) {
        return Error{Message::tr("There is no case %1: the input holds %2 {case|cases}.")
                         .with(*request.caseNumber, caseCount)};
    }
    if (request.caseNumber && caseCount > 1) {
        opened->step = state.caseIndex == *request.caseNumber - 1 ? opened->step : std::nullopt;
        state = withCaseChosen(state, *request.caseNumber - 1);
    }
    opened->step = request.step ? request.step : opened->step;
    if (request.lesson || (request.reveals && state.veiled)) {
        state.slide = request.lesson ? std::optional(0) : std::nullopt;
        state.showing = Source::Solver;
        state.veiled = false;
    }
    state.veiled = state.veiled || request.veiled;
    state.mending = state.mending && !state.veiled && state.showing == Source::Solver;
    return opened;
}

Result<DocumentState> checkOutput(const DocumentState& state, const Input& output,
                                  const SolveOptions& options) {
    auto device = output.open();
    if (!device) {
        return device.error();
    }
    assert(options.progress != nullptr);
    Progress& progress = *options.progress;
    DeviceSource source(**device, progress);
    Result<DocumentState> checked = withAnswer(state, source, options);
    if (checked) {
        checked->sources << output.asSources();
        checked->sources.removeDuplicates();
    }
    return checked ? checked : output.named(checked.error(), progress);
}

std::optional<QString> commandFor(const Problem& problem) {
    const std::string numbers = numbersOf(problem);
    // The fields allow a few cases that are no input, as no judge would ask them.
    if (MemorySource source(numbers);
        numbersInCase(*problem.kind) == 0 || !readProblems(*problem.kind, source)) {
        return std::nullopt;
    }
    return u"gridwalk "_s +
           (problem.kind == OpenRequest().kind
                ? QString()
                : u"--problem %1 "_s.arg(QString::fromUtf8(problem.kind->key))) +
           QString::fromUtf8(numbers) + (problem.loop ? u" --loop"_s : QString()) + optionsFor(problem.wish);
}

}  // namespace gw
