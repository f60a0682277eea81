#include "search/solve_floor.h"

#include "search/loop_merger.h"
#include "search/matching.h"
#include "search/proofs.h"
#include "search/searches.h"
#include "search/square_flips.h"

namespace gw::floors {
namespace {

Outcome impossible(Reason reason) {
    std::vector<Reason> reasons;
    reasons.push_back(std::move(reason));
    return Outcome::impossible(std::move(reasons));
}

/// Turns a complete cover into one strand. Three searches take turns, each with ever more effort, since any
/// one may be the only one that can settle a floor.
Verdict joinStrands(Cover& cover, Deadline& deadline) {
    Verdict verdict = Verdict::Undecided;
    for (int effort = 0; verdict == Verdict::Undecided; ++effort) {
        if (mergeStrands(cover, effort, effort, deadline)) {
            return Verdict::Solved;
        }
        verdict = searchDoors(cover, effort, deadline);
#ifdef GRIDWALK_HAS_SAT
        if (verdict == Verdict::Undecided) {
            verdict = searchWithSat(cover, effort, deadline);
        }
#else
        constexpr int mostEffort = 10;
        if (effort == mostEffort) {
            break;
        }
#endif
    }
    return verdict;
}

Outcome decide(const Rules& floor, Deadline& deadline) {
    const FloorGraph graph(floor, deadline);
    if (graph.cellCount() == 1 && !floor.loop) {
        return Outcome::solved(Walk(graph.cellOf(graph.nodes().front())));
    }
    if (floor.start && floor.start == floor.end) {
        return impossible({.kind = ReasonKind::SameCell, .pivots = {*floor.start}});
    }
    for (const auto proofOf : {disconnectedProof, colourProof, deadEndsProof, cutProof}) {
        if (std::optional<Reason> reason = proofOf(graph, deadline)) {
            return impossible(std::move(*reason));
        }
    }

    deadline.reach(0.1);
    Cover cover = sweepingCover(graph, deadline);
    if (std::optional<Reason> reason = completeCover(cover, deadline)) {
        return impossible(std::move(*reason));
    }

    deadline.reach(0.3);
    straighten(cover, deadline);
    const Verdict verdict = joinStrands(cover, deadline);
    if (verdict == Verdict::Solved) {
        return Outcome::solved(cover.walk(deadline));
    }
    return verdict == Verdict::Impossible ? impossible({.kind = ReasonKind::Search}) : Outcome{};
}

}  // namespace
}  // namespace gw::floors

namespace gw {

Outcome solveFloor(const Rules& floor, const SolveOptions& options) {
    floors::Deadline deadline(options);
    try {
        Outcome outcome = floors::decide(floor, deadline);
        if (options.progress != nullptr) {
            options.progress->report(1);
        }
        return outcome;
    } catch (const floors::OutOfTime&) {
        return {};
    }
}

}  // namespace gw
