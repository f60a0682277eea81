#include "storage/opening.h"

#include <QLocale>
#include <cassert>
#include <string>

#include "document/judging.h"
#include "formats/inputs.h"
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
    if (wish.turnCost != 0) {
        options += u" --turn-cost "_s + QString::number(wish.turnCost, 'g', QLocale::FloatingPointShortest);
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
    (state.sources << request.input.asSources()).removeDuplicates();
    if (request.answer) {
        const Result<intent::Check> checked =
            checkOutput(state, *request.answer,
                        {.timeLimit = request.timeLimit, .progress = &progress, .known = opened->known});
        if (!checked) {
            return checked.error();
        }
        state = reduce(state, *checked);
        opened->step.reset();
    }
    const int caseCount = std::max(state.cases.size(), 1);
    if (request.caseNumber > caseCount) {
        return Error{Message::tr("There is no case %1: the input holds %2 {case|cases}.")
                         .with(*request.caseNumber, caseCount)};
    }
    if (request.caseNumber && caseCount > 1) {
        opened->step = state.caseIndex == *request.caseNumber - 1 ? opened->step : std::nullopt;
        state = reduce(state, intent::GoToCase{*request.caseNumber - 1});
    }
    opened->step = request.step ? request.step : opened->step;
    if (request.lesson || (request.reveals && hidesAnswer(state.view))) {
        state = reduce(reduce(state, intent::ShowOurs()),
                       request.lesson ? Intent(intent::ShowSlide()) : intent::Reveal());
    } else if (request.veiled) {
        state = reduce(state, intent::Hide());
    }
    return opened;
}

Result<intent::Check> checkOutput(const DocumentState& state, const Input& output,
                                  const SolveOptions& options) {
    auto device = output.open();
    if (!device) {
        return device.error();
    }
    assert(options.progress != nullptr);
    Progress& progress = *options.progress;
    DeviceSource source(**device, progress);
    const Result<JudgementsPointer> judgements =
        judgementsOf(state.answered(), state.format(), source, options);
    return judgements ? Result(intent::Check{*judgements, output.asSources()})
                      : output.named(judgements.error(), progress);
}

std::optional<QString> commandFor(const Problem& problem) {
    const std::string numbers = numbersOf(problem);
    const CaseFormat& format = formatOf(problem);
    // The fields allow a few cases that are no input, as no judge would ask them.
    if (MemorySource source(numbers); numbersInCase(format) == 0 || !readProblems(format, source)) {
        return std::nullopt;
    }
    return u"gridwalk "_s +
           (&format == OpenRequest().format ? QString()
                                            : u"--problem %1 "_s.arg(QString::fromUtf8(format.key))) +
           QString::fromUtf8(numbers) + (problem.ends.loop ? u" --loop"_s : QString()) +
           optionsFor(Wish::of(problem.task));
}

}  // namespace gw
