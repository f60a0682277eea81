#pragma once

#include <optional>

#include "check/answer_reader.h"
#include "check/check.h"
#include "check/findings.h"
#include "check/replay.h"

namespace gw {

/// Reads and judges the answer to one case.
class AnswerJudge {
public:
    /// `nextSpoken` is the next case whose answer cannot be empty, or else the exam's size.
    AnswerJudge(const Exam& exam, std::size_t index, std::size_t nextSpoken, AnswerReader& reader,
                const CheckOptions& options);

    Finding judge();
    /// After judge(): the answer up to its last lawful move.
    void giveReplay(Judgement& judgement);

private:
    std::optional<Finding> judgeVerdictWord();
    Finding judgeWalk();
    std::optional<Finding> readStart();
    bool movesFollow();
    std::optional<Finding> readMoves();
    std::optional<Finding> readCells();
    std::optional<Finding> readGrid();
    std::optional<Finding> begin(Cell start);
    void stepTo(Cell cell);
    bool listsCells() const { return options_.text == WalkText::Cells || format_.listsCells; }
    bool isJudgesText() const { return options_.text == WalkText::Moves; }
    std::optional<Cell> takeCell();
    void record(Direction direction, int moves);
    /// Reading goes on past a misstep only for the sake of a hint.
    bool worthReadingOn() const { return !replay_->misstep() || writtenIsWhole_; }
    bool isLastSpoken() const { return nextSpoken_ == exam_.size; }
    Finding judgeReplay() const;

    const Exam& exam_;
    std::size_t index_;
    std::size_t nextSpoken_;
    AnswerReader& reader_;
    const CheckOptions& options_;
    const Question question_;
    const Problem& problem_ = question_.problem;
    const AnswerFormat& format_ = question_.format;
    std::optional<Replay> replay_;
    /// The moves as given, lawful or not, for as long as they are worth keeping.
    Walk written_;
    bool writtenIsWhole_ = true;
    /// A fault that a judge stops at but a person can read past.
    std::optional<Finding> spelling_;
};

/// Whether the right answer is an empty line, as it can be on a board of one cell.
bool hasEmptyAnswer(const Question& question);

}  // namespace gw
