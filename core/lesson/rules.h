#pragma once

#include <vector>

#include "model/answer.h"
#include "model/problem.h"

namespace gw {

/// What a lesson's last slide says. It holds for every case of its kind, and not just for this one.
using Rule = std::vector<Message>;

/// Which boards like this one have a walk, as far as that is known.
Rule ruleOf(const Problem& problem);
Rule ruleOfPuzzles();
/// On a floor, the rule that this proof applies.
Rule ruleOf(const Problem& problem, const Reason& reason);

}  // namespace gw
