#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "exhibit/checked_output.h"
#include "model/size_limits.h"
#include "problems/problems.h"

namespace gw {

/// How an output did on each case of a list. A replay and its words take over a kilobyte, so of a very
/// long list only the first right and the first wrong ones are kept whole; the rest keep their grade. The
/// replays of each kind share one limit on their runs.
class Judgements {
public:
    static constexpr int mostKeptOfAKind = 20'000;

    void append(Judgement judgement) {
        const bool right = judgement.grade == Grade::Accepted;
        grades_.push_back(judgement.grade);
        if (++(right ? rightCount_ : wrongCount_) <= mostKeptOfAKind) {
            Count& runs = right ? rightRuns_ : wrongRuns_;
            const Count more = judgement.replay ? std::ssize(judgement.replay->runs()) : 0;
            if (runs + more > limits::replayedRuns) {
                judgement.replay.reset();
                judgement.tooLongToReplay = true;
            } else {
                runs += more;
            }
            kept_.emplace(rightCount_ + wrongCount_ - 1, std::move(judgement));
        }
    }

    int rightCount() const { return rightCount_; }
    /// Nothing where they are a verdict on a program, and on no output.
    const std::optional<CheckedOutput>& output() const { return output_; }
    void keep(CheckedOutput output) { output_ = std::move(output); }
    /// Near enough for the undo history.
    std::size_t bytes() const {
        std::size_t bytes = grades_.size() + (kept_.size() * 2'000) + (5 * (rightRuns_ + wrongRuns_));
        for (std::size_t piece = 0; output_ && piece < output_->packedPieces.size(); ++piece) {
            bytes += output_->packedPieces[piece].size();
        }
        return bytes;
    }
    Grade gradeOf(int index) const { return grades_[index]; }
    /// Null where only the grade was kept.
    const Judgement* find(int index) const {
        const auto found = kept_.find(index);
        return found == kept_.end() ? nullptr : &found->second;
    }

    /// The first that is not right, from `first` on and round again.
    std::optional<int> firstWrongFrom(int first) const {
        const int count = static_cast<int>(grades_.size());
        for (int offset = 0; offset < count; ++offset) {
            if (grades_[(first + offset) % count] != Grade::Accepted) {
                return (first + offset) % count;
            }
        }
        return std::nullopt;
    }

private:
    std::optional<CheckedOutput> output_;
    std::vector<Grade> grades_;
    std::map<int, Judgement> kept_;
    int rightCount_ = 0;
    int wrongCount_ = 0;
    Count rightRuns_ = 0;
    Count wrongRuns_ = 0;
};

using JudgementsPointer = std::shared_ptr<const Judgements>;

/// Null where there are none, or only the grade was kept.
inline std::shared_ptr<const Judgement> judgementOf(const JudgementsPointer& judgements, int index) {
    const Judgement* const found = judgements ? judgements->find(index) : nullptr;
    return found != nullptr ? std::shared_ptr<const Judgement>(judgements, found) : nullptr;
}

/// The cases of an opened input and, once an output has been checked against them, their judgements.
struct CaseList {
    static constexpr int mostToEdit = 500;

    std::shared_ptr<const Problems> problems;
    const CaseFormat* format = nullptr;  ///< that its input was in; null where each case has its own
    std::shared_ptr<const Judgements> judgements;
    bool isEdited = false;      ///< it is the user's own, and may mix problems
    bool hidesAnswers = false;  ///< it holds puzzles, so each case opens as a question

    int size() const { return problems ? static_cast<int>(problems->size()) : 0; }
    /// An input of one case is no list.
    bool isShown() const { return isEdited || size() > 1; }
    std::span<const Problem> shown() const {
        return isShown() ? std::span(*problems) : std::span<const Problem>();
    }
    std::shared_ptr<const Judgement> judgementOf(int index) const {
        return gw::judgementOf(judgements, index);
    }
    friend bool operator==(const CaseList&, const CaseList&) = default;
};

}  // namespace gw
