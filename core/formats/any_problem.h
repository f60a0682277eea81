#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "problems/case_format.h"

namespace gw {

/// Text that may be an input for another problem than the one on screen.
struct LooseInput {
    std::string_view opening;  ///< as inputFormatOf() takes it
    /// The text from its first byte.
    std::function<ByteSource&()> fromStart;
    bool isReadOnce = false;  ///< a pipe
    const CaseFormat* asked = nullptr;
    bool tryOtherFormats = false;
    bool optionsAreHints = false;  ///< they may be dropped where they do not fit
    bool mayAsk = false;           ///< unknown symbols come back as a question, and not as an error
};

struct Fitted {
    Problems problems;
    std::vector<Message> remarks;
    const CaseFormat* format = nullptr;  ///< null for a list, where each case names its own
    /// In place of the rest: a table that needs a legend or its kind of numbers, and the problem that it is
    /// also an input of.
    std::optional<TableQuestion> question;
    const CaseFormat* alsoFits = nullptr;
};

/// As the asked problem, or else as the one other that it fits.
Result<Fitted> readAsAnyProblem(const LooseInput& input, const ReadOptions& options);

}  // namespace gw
