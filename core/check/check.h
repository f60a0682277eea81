#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "model/outcome.h"
#include "model/problem.h"
#include "text/streams.h"
#include "words/explanation.h"
#include "words/result.h"

namespace gw {

/// In the order of testlib's exit codes.
enum class Grade : std::uint8_t { Accepted, WrongAnswer, WrongFormat, Fail };

struct Judgement {
    Grade grade = Grade::Accepted;
    /// The fault in one line, with any hint, for a terminal or a list of cases.
    Message summary;
    /// The same for the verdict card, with the fault marked and any hint about swapped axes.
    Explanation explanation;
    /// The answer up to its last lawful move, so fit for a WalkIndex. Nothing where it gave no walk.
    std::optional<Walk> replay;
    /// The answer gave no walk where there is one, so the caller may show its own.
    bool deniesWalk = false;
};

struct CheckOptions {
    /// Decides a case. Asked only when an answer says that there is no walk, or UNDECIDED; the checker
    /// has no solver of its own, so that it shares no logic with one.
    std::function<Verdict(const Problem&)> decide;
    /// False leaves `replay` and the explanation empty, and needs only a bit a cell.
    bool forDisplay = true;
    bool stopAtFirstFault = false;
};

/// Judges an output case by case, as a judge reads it: one judgement for each problem, unless it stops
/// at the first fault. Text after the last answer is the last case's fault. An error means that the
/// output could not be read at all.
Result<std::vector<Judgement>> judgeAll(std::span<const Problem> problems, ByteSource& output,
                                        const CheckOptions& options);

/// The same, but hands over each judgement as it is made. A judgement is about 500 bytes, so this is the
/// way for a file of very many cases. After an error, the judgements handed over still stand.
std::optional<Error> judgeEach(std::span<const Problem> problems, ByteSource& output,
                               const CheckOptions& options, const std::function<void(Judgement)>& receive);

}  // namespace gw
