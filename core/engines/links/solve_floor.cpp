#include "engines/links/solve_floor.h"

#include "engines/links/loop_merger.h"
#include "engines/links/matching.h"
#include "engines/links/proofs.h"
#include "engines/links/searches.h"
#include "engines/links/square_flips.h"

namespace gw::floors {
namespace {

Answer impossible(Reason reason) {
    Proof proof;
    proof.reasons.push_back(std::move(reason));
    return proof;
}

/// Turns complete links into one strand. Three searches take turns, each with ever more effort, since any
/// one may be the only one that can settle a floor.
Answer joinStrands(Links& links, const std::optional<Stages>& stages, Deadline& deadline) {
    Verdict verdict = Verdict::Undecided;
    for (int effort = 0; verdict == Verdict::Undecided; ++effort) {
        if (mergeStrands(links, effort, effort, deadline)) {
            return Found{.walk = links.walk(deadline), .stages = stages};
        }
        if (std::optional<ForcedChain> chain =
                effort == 0 ? forcedMovesProof(links.graph(), deadline) : std::nullopt) {
            return impossible({.kind = ReasonKind::Search, .forced = std::move(chain)});
        }
        verdict = searchDoors(links, effort, deadline);
#ifdef GRIDWALK_HAS_SAT
        if (verdict == Verdict::Undecided) {
            verdict = searchWithSat(links, effort, deadline);
        }
#else
        constexpr int mostEffort = 10;
        if (verdict == Verdict::Undecided && effort == mostEffort) {
            return {};
        }
#endif
    }
    return verdict == Verdict::Solved ? Found{.walk = links.walk(deadline), .stages = stages}
                                      : impossible({.kind = ReasonKind::Search});
}

/// joinStrands() begins with the same flips, so making them here changes no walk.
std::optional<Stages> watchFlips(Links& links, Deadline& deadline) {
    if (links.graph().cellCount() > Stages::mostCells) {
        return std::nullopt;
    }
    Stages stages{.matched = links.strands(deadline)};
    flipSquares(links, deadline, &stages.flips);
    stages.flipped = links.strands(deadline);
    return stages;
}

Answer decide(const Problem& floor, Deadline& deadline) {
    const FloorGraph graph(floor, deadline);
    if (graph.cellCount() == 1 && !floor.ends.loop) {
        return Found{Walk(graph.cellOf(graph.nodes().front()))};
    }
    if (floor.ends.start && floor.ends.start == floor.ends.end) {
        return impossible({.kind = ReasonKind::SameCell, .pivots = {*floor.ends.start}});
    }
    for (const auto proofOf : {disconnectedProof, colourProof, deadEndsProof, cutProof}) {
        if (std::optional<Reason> reason = proofOf(graph, deadline)) {
            return impossible(std::move(*reason));
        }
    }

    deadline.reach(0.1);
    Links links = sweepingLinks(graph, deadline);
    if (std::optional<Reason> reason = completeLinks(links, deadline)) {
        return impossible(std::move(*reason));
    }

    deadline.reach(0.3);
    straighten(links, deadline);
    const std::optional<Stages> stages = watchFlips(links, deadline);
    return joinStrands(links, stages, deadline);
}

}  // namespace
}  // namespace gw::floors

namespace gw {

Answer solveFloor(const Problem& floor, const SolveOptions& options) {
    floors::Deadline deadline(options);
    try {
        Answer answer = floors::decide(floor, deadline);
        if (options.progress != nullptr) {
            options.progress->report(1);
        }
        return answer;
    } catch (const floors::OutOfTime&) {
        return {};
    }
}

}  // namespace gw
