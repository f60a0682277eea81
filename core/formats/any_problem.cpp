#include "formats/any_problem.h"

#include <utility>

#include "formats/input_formats.h"
#include "problems/problems.h"
#include "problems/robot/floor/floor.h"
#include "problems/shared/case_text.h"

namespace gw {
namespace {

Result<Fitted> readFitted(const CaseFormat* format, const LooseInput& input, ReadOptions options) {
    Fitted fitted{.format = inputFormatOf(input.opening).id == InputKind::List ? nullptr : format};
    options.onRemark = [&](Message remark) { fitted.remarks.push_back(std::move(remark)); };
    TextInput text(input.fromStart());
    Result<Problems> problems = readCases(format, text, options);
    if (!problems) {
        return problems.error();
    }
    fitted.problems = std::move(*problems);
    return fitted;
}

}  // namespace

Result<Fitted> readAsAnyProblem(const LooseInput& input, const ReadOptions& options) {
    if (inputFormatOf(input.opening).id == InputKind::List) {
        return readFitted(input.tryOtherFormats ? nullptr : input.asked, input,
                          input.optionsAreHints ? ReadOptions() : options);
    }
    // A family of problems is one panel, so bad text pasted there may have been meant for any of them.
    const CaseFormat* const likely =
        options.numbers ? &floorFormat() : likelyFormat(input.opening, input.asked);
    const bool trustsLooks = input.tryOtherFormats && input.isReadOnce && likely == &floorFormat();
    Result<Fitted> asked = readFitted(trustsLooks ? likely : input.asked, input, options);
    const bool mayNeedLegend =
        input.mayAsk && input.asked == &floorFormat() && options.legend.empty() && !options.numbers;
    if (asked || !(input.tryOtherFormats || mayNeedLegend) || input.isReadOnce) {
        return asked;
    }
    std::vector<Fitted> fits;
    // Numbers that suit one problem nearly always suit a later one with as many to a case.
    int widthThatFits = -1;
    for (const CaseFormat* format : allFormats()) {
        // A floor with an end of its own is no loop, so the asked kind gets a try without one.
        const ReadOptions hints{.loop = options.loop && format->givens.loop &&
                                        format->givens.end == Given::Never};
        const ReadOptions& own = input.optionsAreHints ? hints : options;
        const bool tried = format == input.asked && own.loop == options.loop;
        if (!input.tryOtherFormats || tried || numbersInCase(*format) == widthThatFits) {
            continue;
        }
        if (Result<Fitted> other = readFitted(format, input, own)) {
            widthThatFits = numbersInCase(*format) > 0 ? numbersInCase(*format) : widthThatFits;
            fits.push_back(std::move(*other));
        } else if (format == likely) {
            asked = std::move(other);
        }
    }
    const CaseFormat* const first = fits.empty() ? nullptr : fits.front().format;
    TextInput text(input.fromStart());
    if (std::optional<TableQuestion> question =
            first == &floorFormat() || options.numbers ? std::nullopt : questionOnTable(text)) {
        const CaseFormat* const alsoFits = fits.size() == 1 ? first : nullptr;
        if (input.mayAsk) {
            return Fitted{.question = std::move(question), .alsoFits = alsoFits};
        }
        Result<Fitted> floor = readFitted(&floorFormat(), input, options);
        if (floor || alsoFits == nullptr) {
            return floor;
        }
        return Error{joined(floor.error().what, Message::tr("Or give --problem %1.").with(alsoFits->key)),
                     floor.error().line};
    }
    return fits.size() == 1 ? std::move(fits.front()) : asked;
}

}  // namespace gw
