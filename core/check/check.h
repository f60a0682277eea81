#pragma once

#include <functional>
#include <optional>

#include "model/answer.h"
#include "model/explanation.h"
#include "model/result.h"
#include "text/answer_format.h"
#include "text/streams.h"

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
    /// It gave a walk, but one past limits::replayedRuns.
    bool tooLongToReplay = false;
    /// The answer gave no walk where there is one, so the caller may show its own.
    bool deniesWalk = false;
    /// Of a walk that keeps the rules, where those have a par. It has no bound.
    std::optional<Merit> merit;
};

/// What the solver makes of a case.
struct Truth {
    Verdict verdict = Verdict::Undecided;
    std::optional<Merit> merit;
    bool wasCutShort = false;

    static Truth of(const Answer& answer) { return {answer.verdict(), answer.merit(), answer.wasCutShort}; }
};

/// The cases that an output answers.
struct Exam {
    std::size_t size = 0;
    std::function<Question(std::size_t)> question;
    /// Asked only when an answer gives no walk, or the rules have a par. The checker has no solver of its
    /// own, so that it shares no logic with one.
    std::function<Truth(std::size_t)> truth;
    /// By case, how good the jury's own answer is, where it has one that keeps the rules.
    std::vector<std::optional<Merit>> jury;
};

struct CheckOptions {
    /// False leaves `replay` and the explanation empty, and needs only a bit a cell.
    bool forDisplay = true;
    bool stopAtFirstFault = false;
    WalkText text = WalkText::Moves;
};

/// Judges an output as a judge reads it, and hands over a judgement for each case as it is made. Text after
/// the last answer is the last case's fault. An error means that the rest could not be read at all.
std::optional<Error> judgeEach(const Exam& exam, ByteSource& output, const CheckOptions& options,
                               const std::function<void(Judgement)>& receive);

constexpr Tone toneOf(Grade grade) {
    return grade == Grade::Accepted ? Tone::Good : (grade == Grade::Fail ? Tone::Warning : Tone::Bad);
}

}  // namespace gw
