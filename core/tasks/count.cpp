#include "tasks/count.h"

#include <algorithm>
#include <limits>

#include "engines/deadline.h"
#include "engines/puzzle/puzzles.h"
#include "model/size_limits.h"
#include "problems/shared/frame.h"
#include "problems/shared/words.h"
#include "tasks/tasks.h"

namespace gw {
namespace {

/// Each way to turn or mirror a plain board has its own construction, and so has the way back.
Count constructionsOf(const Problem& problem, const floors::Deadline& clock) {
    std::vector<Walk> walks;
    for (const Frame& side : Frame::of(problem.board()).sides()) {
        for (const Frame& frame : {side, side.mirrored()}) {
            for (const bool backwards : {false, problem.ends.start && problem.ends.end}) {
                Problem turned{Terrain(Board{frame.rows, frame.columns}), problem.ends};
                turned.ends.start = frame.local(backwards ? *problem.ends.end : *problem.ends.start);
                turned.ends.end =
                    problem.ends.end
                        ? std::optional(frame.local(backwards ? *problem.ends.start : *problem.ends.end))
                        : std::nullopt;
                Walk walk(backwards ? *problem.ends.end : *problem.ends.start);
                const Walk built = kindOf(turned).construct(turned).found()->walk;
                for (const Run& run : built.runs()) {
                    walk.goTo(frame.cell(run.to().row, run.to().column));
                }
                if (std::ranges::count(walks, walk) + std::ranges::count(walks, walk.reversed()) == 0) {
                    walks.push_back(walk);
                }
                if (clock.hasPassed()) {
                    return std::ssize(walks);
                }
            }
        }
    }
    return std::ssize(walks);
}

Message numberOf(const std::string& digits) {
    constexpr std::size_t longestWritten = 27;
    if (digits.size() > longestWritten) {
        constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
        std::string text = digits.substr(0, 1) + "." + digits.substr(1, 2) + " × 10";
        for (const char digit : std::to_string(digits.size() - 1)) {
            text += raised[digit - '0'];
        }
        return Message::tr("about %1").with(text);
    }
    return Message::verbatim(groupedDigits(digits));
}

}  // namespace

Census countWalks(const Problem& problem, const Answer& answer, SecondWalk second,
                  const SolveOptions& options) {
    if (answer.verdict() != Verdict::Solved) {
        return {"0", answer.verdict() == Verdict::Impossible};
    }
    if (numbersMatter(problem)) {
        // Whoever wants to compare two should not wait for millions.
        return censusOfNumbered(problem, *answer.walk(),
                                second == SecondWalk::Wanted ? 1'000 : std::numeric_limits<Count>::max(),
                                options);
    }
    if (problem.terrain.isPlain() && problem.ends.start &&
        problem.board().cellCount() > 2 * mostCellsToRestyle) {
        return {std::to_string(constructionsOf(problem, floors::Deadline(options))), false};
    }
    return censusOf(problem.withoutClues(), *answer.walk(), second, options);
}

Census countWalks(const Problem& problem, const SolveOptions& options) {
    const floors::Deadline clock(options);
    const Answer answer = solveForJudge(problem.with(Once()), options);
    return countWalks(problem, answer, SecondWalk::NotNeeded, clock.remainder());
}

Message describeCensus(const Problem& problem, const Census& census) {
    if (census.count == "1") {
        return !census.isExact
                   ? Message::tr("Whether it is the only one could not be decided.")
                   : (problem.ends.loop ? Message::tr("The only loop.") : Message::tr("The only walk."));
    }
    const Message number =
        census.isExact ? numberOf(census.count) : Message::tr("at least %1").with(numberOf(census.count));
    return (problem.ends.loop ? Message::tr("One of %1 loops.") : Message::tr("One of %1 walks."))
        .with(number);
}

}  // namespace gw
