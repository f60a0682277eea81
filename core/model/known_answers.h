#pragma once

#include <algorithm>
#include <vector>

#include "model/answer.h"
#include "model/problem.h"

namespace gw {

/// Walks that a search found. The clock or a Stop may have shaped one, so another search need not find it
/// again.
struct KnownAnswers {
    struct Entry {
        Problem problem;
        Answer answer;
        bool isInterim = false;  ///< its search was still at work
    };

    std::vector<Entry> entries;  ///< the latest last

    const Answer* find(const Problem& problem) const {
        const auto found = std::ranges::find(entries, problem, &Entry::problem);
        return found == entries.end() ? nullptr : &found->answer;
    }
};

}  // namespace gw
