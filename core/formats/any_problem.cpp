#include "formats/any_problem.h"

#include <utility>

#include "formats/input_formats.h"
#include "problems/floor/floor.h"
#include "problems/problems.h"
#include "problems/shared/case_text.h"

namespace gw {
namespace {

Result<Fitted> readFitted(const ProblemKind* kind, const LooseInput& input, ReadOptions options) {
    Fitted fitted{.isList = formatOf(input.opening).id == Format::List};
    options.onRemark = [&](Message remark) { fitted.remarks.push_back(std::move(remark)); };
    TextInput text(input.fromStart());
    Result<Problems> problems = readCases(kind, text, options);
    if (!problems) {
        return problems.error();
    }
    fitted.problems = std::move(*problems);
    return fitted;
}

}  // namespace

Result<Fitted> readAsAnyProblem(const LooseInput& input, const ReadOptions& options) {
    if (formatOf(input.opening).id == Format::List) {
        return readFitted(input.tryOtherKinds ? nullptr : input.asked, input,
                          input.optionsAreHints ? ReadOptions() : options);
    }
    // A family of problems is one panel, so bad text pasted there may have been meant for any of them.
    const ProblemKind* const likely = likelyKind(input.opening, input.asked);
    const bool trustsLooks = input.tryOtherKinds && input.isReadOnce && likely == &floorKind();
    Result<Fitted> asked = readFitted(trustsLooks ? likely : input.asked, input, options);
    const bool mayNeedLegend = input.mayAsk && input.asked == &floorKind() && options.legend.empty();
    if (asked || !(input.tryOtherKinds || mayNeedLegend) || input.isReadOnce) {
        return asked;
    }
    std::vector<Fitted> fits;
    // Numbers that suit one problem nearly always suit a later one with as many to a case.
    int widthThatFits = -1;
    for (const ProblemKind* kind : allKinds()) {
        // A floor with an end of its own is no loop, so the asked kind gets a try without one.
        const ReadOptions hints{.loop =
                                    options.loop && kind->givens.loop && kind->givens.end == Given::Never};
        const ReadOptions& own = input.optionsAreHints ? hints : options;
        const bool tried = kind == input.asked && own.loop == options.loop;
        if (!input.tryOtherKinds || tried || numbersInCase(*kind) == widthThatFits) {
            continue;
        }
        if (Result<Fitted> other = readFitted(kind, input, own)) {
            widthThatFits = numbersInCase(*kind) > 0 ? numbersInCase(*kind) : widthThatFits;
            fits.push_back(std::move(*other));
        } else if (kind == likely) {
            asked = std::move(other);
        }
    }
    const ProblemKind* const first = fits.empty() ? nullptr : fits.front().problems.front().kind;
    TextInput text(input.fromStart());
    if (std::optional<SymbolTable> symbols = first == &floorKind() ? std::nullopt : symbolsToAskAbout(text)) {
        if (input.mayAsk) {
            return Fitted{.symbols = std::move(symbols), .alsoFits = fits.size() == 1 ? first : nullptr};
        }
        return readFitted(&floorKind(), input, options);
    }
    return fits.size() == 1 ? std::move(fits.front()) : asked;
}

}  // namespace gw
