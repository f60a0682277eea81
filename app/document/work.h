#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "document/exhibit.h"
#include "document/judgements.h"
#include "document/setup.h"

namespace gw {

/// The cases of an opened input and, once an output has been checked against them, their judgements.
struct CaseList {
    std::shared_ptr<const std::vector<Problem>> problems;
    std::shared_ptr<const Judgements> judgements;

    int size() const { return problems ? static_cast<int>(problems->size()) : 0; }
    friend bool operator==(const CaseList&, const CaseList&) = default;
};

/// All that undo brings back. Tables and lists are shared, so a copy costs only what differs.
struct Work {
    Setup setup;
    std::optional<Walk> ownWalk;
    CaseList cases;
    std::optional<int> caseIndex;  ///< nothing once the case has been edited
    Source showing = Source::Solver;

    const Judgement* judgement() const {
        return caseIndex && cases.judgements ? cases.judgements->find(*caseIndex) : nullptr;
    }
    friend bool operator==(const Work&, const Work&) = default;
};

/// Shows the first case. Precondition: at least one problem.
Work workOn(std::vector<Problem> problems);
Work workOnCase(const CaseList& cases, int index);
/// An own walk starts afresh, and a checked answer no longer applies.
Work withSetup(Work work, Setup setup);
/// Where an own walk begins.
Walk emptyWalkFor(const Setup& setup);

/// Judges `output` against the open list of cases, or against the edited case alone. The result shows
/// the first wrong answer.
Result<Work> withAnswer(const Work& work, ByteSource& output, const SolveOptions& options);

/// Whatever `work.showing` asks for. Slow for floors and large coasters. `problem` is the setup's, or the
/// listed one that the setup came from: the two differ for a floor with nothing blocked.
ExhibitPointer exhibitOf(const Work& work, const Problem& problem, const SolveOptions& options);
inline ExhibitPointer exhibitOf(const Work& work, const SolveOptions& options) {
    return exhibitOf(work, problemOf(work.setup), options);
}

}  // namespace gw
