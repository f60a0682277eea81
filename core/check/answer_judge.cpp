#include "check/answer_judge.h"

#include <cassert>

#include "model/size_limits.h"

namespace gw {
namespace {

/// Marks stay cheap to hold and to draw, however ragged the walk.
constexpr std::size_t mostMarkedRectangles = 20'000;
/// What is kept of a walk that will not be shown, to name a step or give a hint: about a megabyte.
constexpr std::size_t mostUnseenRuns = 65'000;

bool meansNoWalk(std::string_view token) {
    return equalsIgnoringCase(token, "IMPOSSIBLE") || equalsIgnoringCase(token, "NO");
}

std::optional<Step> firstStepAt(const Walk& walk, Cell cell) {
    for (const Run& run : walk.runs()) {
        const int moves =
            std::max(std::abs(cell.row - run.from.row), std::abs(cell.column - run.from.column));
        if (moves <= run.length && moved(run.from, run.direction, moves) == cell) {
            return run.firstStep + moves;
        }
    }
    return std::nullopt;
}

}  // namespace

bool hasEmptyAnswer(const Question& question) {
    const auto& [problem, format] = question;
    if (!format.beforeWalk.empty() || format.listsCells || !problem.ends.start ||
        (problem.ends.loop && !problem.mayRepeat())) {
        return false;
    }
    if (!problem.hasPar()) {
        return problem.terrain.freeColours().total() == 1;
    }
    const bool isShutIn = problem.terrain.movesFrom(*problem.ends.start).count() == 0;
    return problem.ends.end == problem.ends.start ? isShutIn || !problem.mayRepeat()
                                                  : isShutIn && !problem.ends.end;
}

AnswerJudge::AnswerJudge(const Exam& exam, std::size_t index, std::size_t nextSpoken, AnswerReader& reader,
                         const CheckOptions& options)
    : exam_(exam),
      index_(index),
      nextSpoken_(nextSpoken),
      reader_(reader),
      options_(options),
      question_(exam.question(index)) {}

Finding AnswerJudge::judge() {
    std::optional<Finding> finding = judgeVerdictWord();
    if (!finding) {
        finding = judgeWalk();
    }
    if (!spelling_) {
        return std::move(*finding);
    }
    if (finding->grade == Grade::Accepted) {
        spelling_->sentences.push_back(Message::tr("Apart from that, the answer is right."));
    } else {
        spelling_->sentences.insert(spelling_->sentences.end(), finding->sentences.begin(),
                                    finding->sentences.end());
        spelling_->marks = std::move(finding->marks);
        spelling_->deniesWalk = finding->deniesWalk;
    }
    return std::move(*spelling_);
}

void AnswerJudge::giveReplay(Judgement& judgement) {
    if (replay_) {
        written_.truncate(replay_->moves());
        judgement.tooLongToReplay =
            written_.moveCount() < replay_->moves() || written_.runCount() > limits::replayedRuns;
        judgement.replay = judgement.tooLongToReplay ? std::nullopt : std::optional(std::move(written_));
    }
}

/// Nothing where a walk should follow.
std::optional<Finding> AnswerJudge::judgeVerdictWord() {
    if (!reader_.seekToken()) {
        return isJudgesText() && hasEmptyAnswer(question_) ? std::nullopt
                                                           : std::optional(findings::missingAnswer());
    }
    const std::string token(reader_.opening());
    // A judge cannot see an empty answer, so the token is a later case's, unless it plainly stands in
    // this one's place.
    if (!isLastSpoken() && isJudgesText() && hasEmptyAnswer(question_) &&
        (reader_.followsEmptyLine() || !meansNoWalk(token) ||
         exam_.truth(nextSpoken_).verdict != Verdict::Solved)) {
        return std::nullopt;
    }
    const auto takeWord = [&](std::string_view word) {
        reader_.skipToken();
        if (token != word) {
            spelling_ = findings::misspelled(token, word);
        }
    };
    if (meansNoWalk(token)) {
        takeWord(format_.noWalk);
        return findings::saidNoWalk(format_.noWalk, exam_.truth(index_).verdict);
    }
    if (equalsIgnoringCase(token, AnswerFormat::undecided)) {
        if (!format_.mayBeUndecided) {
            reader_.skipToken();
            return findings::undecidedOffFloor(format_);
        }
        takeWord(AnswerFormat::undecided);
        return findings::saidUndecided(exam_.truth(index_).verdict);
    }
    if (equalsIgnoringCase(token, format_.beforeWalk)) {
        takeWord(format_.beforeWalk);
    } else if (!format_.beforeWalk.empty() && isJudgesText()) {
        spelling_ = findings::missingVerdict(token, format_);
    }
    return std::nullopt;
}

Finding AnswerJudge::judgeWalk() {
    const bool isGrid = options_.text == WalkText::Grid;
    std::optional<Finding> fault = isGrid ? readGrid() : readStart();
    if (!fault && !isGrid) {
        fault = listsCells() ? readCells() : readMoves();
    }
    if (fault) {
        return std::move(*fault);
    }
    Finding finding = judgeReplay();
    if (finding.grade == Grade::Accepted || !writtenIsWhole_) {
        return finding;
    }
    // Only the solver could say whether the mirrored walk would be good enough.
    if (std::optional<Message> hint = problem_.hasPar() ? std::nullopt : mixUpBehind(problem_, written_)) {
        finding.sentences.push_back(std::move(*hint));
    } else if (!replay_->misstep() && !listsCells() && !isGrid && isLastSpoken() && reader_.seekToken()) {
        finding.sentences.push_back(findings::splitMoves(reader_.opening()));
    }
    return finding;
}

std::optional<Finding> AnswerJudge::readStart() {
    const std::optional<Cell> start = problem_.ends.start && !listsCells() ? problem_.ends.start : takeCell();
    return start ? begin(*start) : findings::notANumber(reader_.opening(), 0);
}

std::optional<Finding> AnswerJudge::begin(Cell start) {
    written_ = Walk(start);
    std::optional<Finding> fault = findings::wrongStart(problem_, start);
    if (!fault) {
        replay_.emplace(problem_, start);
    }
    return fault;
}

/// Whether the next token is this walk's moves, and not the start of a later answer.
bool AnswerJudge::movesFollow() {
    if (!reader_.seekToken()) {
        return false;
    }
    if (isLastSpoken()) {
        return true;
    }
    const std::string_view token = reader_.opening();
    return !hasEmptyAnswer(question_) && !meansNoWalk(token) &&
           !equalsIgnoringCase(token, format_.beforeWalk);
}

std::optional<Finding> AnswerJudge::readMoves() {
    if (!movesFollow()) {
        return replay_->freeCells() > 1 && !problem_.asksFor<Longest>()
                   ? std::optional(findings::missingMoves())
                   : std::nullopt;
    }
    while (worthReadingOn()) {
        const std::optional<AnswerReader::Moves> moves = reader_.takeMoves();
        if (!moves) {
            break;
        }
        if (moves->lowerCase && !spelling_ && !replay_->misstep()) {
            spelling_ = findings::lowerCase(replay_->moves() + 1);
        }
        record(moves->direction, moves->count);
    }
    if (const std::optional<char32_t> stray = reader_.strayCharacter()) {
        writtenIsWhole_ = false;
        if (!replay_->misstep()) {
            return findings::unknownCharacter(*stray, replay_->moves() + 1, replay_->position());
        }
    }
    return std::nullopt;
}

std::optional<Finding> AnswerJudge::readCells() {
    // A judge counts the cells. In Gridwalk's own list, whose length is free, an empty line ends a case.
    const auto hasMore = [&](Step step) {
        return isJudgesText() ? step < problem_.board().cellCount() && reader_.seekToken()
                              : reader_.seekToken() && (isLastSpoken() || !reader_.followsEmptyLine());
    };
    for (Step step = 1; worthReadingOn() && hasMore(step); ++step) {
        if (const std::optional<Cell> cell = takeCell()) {
            stepTo(*cell);
            continue;
        }
        writtenIsWhole_ = false;
        if (!replay_->misstep()) {
            return findings::notANumber(reader_.opening(), step);
        }
    }
    return std::nullopt;
}

std::optional<Finding> AnswerJudge::readGrid() {
    const Board board = problem_.board();
    std::vector<std::pair<int, int>> visits;  // each number, and the index of its cell
    for (int index = 0; index < board.cellCount(); ++index) {
        const std::optional<std::vector<int>> numbers =
            reader_.seekToken() ? reader_.takeVisits() : std::nullopt;
        if (!numbers) {
            return findings::notAVisit(reader_.opening(), board.cellAt(index));
        }
        for (const int number : *numbers) {
            visits.emplace_back(number, index);
        }
    }
    std::ranges::sort(visits);
    if (visits.empty() || visits.front().first > 1) {
        return findings::visitMissing(1);
    }
    if (std::optional<Finding> fault = begin(board.cellAt(visits.front().second))) {
        return fault;
    }
    assert(replay_.has_value());
    for (int step = 1; step < std::ssize(visits) && !replay_->misstep(); ++step) {
        const auto [number, index] = visits[step];
        if (number != step + 1) {
            return number > step ? findings::visitMissing(step + 1)
                                 : findings::visitTwice(number, replay_->position(), board.cellAt(index));
        }
        stepTo(board.cellAt(index));
    }
    // A loop's last move has no number.
    if (problem_.ends.loop && visits.size() > 1 && directionBetween(replay_->position(), replay_->start())) {
        stepTo(replay_->start());
    }
    return std::nullopt;
}

void AnswerJudge::stepTo(Cell cell) {
    const Cell last = writtenIsWhole_ ? written_.end() : replay_->position();
    if (const std::optional<Direction> direction = directionBetween(last, cell)) {
        record(*direction, 1);
    } else {
        writtenIsWhole_ = false;
        replay_->goTo(cell);
    }
}

std::optional<Cell> AnswerJudge::takeCell() {
    const std::optional<int> row = reader_.takeNumber();
    const std::optional<int> column = row && reader_.seekToken() ? reader_.takeNumber() : std::nullopt;
    return column ? std::optional(Cell{*row, *column}) : std::nullopt;
}

void AnswerJudge::record(Direction direction, int moves) {
    replay_->go(direction, moves);
    if (writtenIsWhole_) {
        written_.go(direction, moves);

        const Count mostMoves =
            problem_.board().cellCount() + (problem_.mayRepeat() ? limits::spareMoves : 0);
        writtenIsWhole_ =
            written_.moveCount() <= mostMoves &&
            written_.runCount() <= (options_.forDisplay ? limits::replayedRuns : mostUnseenRuns);
    }
}

Finding AnswerJudge::judgeReplay() const {
    assert(replay_.has_value());
    if (replay_->misstep()) {
        const Cell to = replay_->target();
        Finding finding = findings::misstep(*replay_, firstStepAt(written_, to));
        finding.faultyMove = {replay_->position(), to};
        return finding;
    }
    const std::size_t mostRectangles = options_.forDisplay ? mostMarkedRectangles : 1;
    if (!problem_.hasPar() || !replay_->isRight()) {
        return findings::ending(*replay_, mostRectangles);
    }
    const std::optional<Merit> jury = index_ < exam_.jury.size() ? exam_.jury[index_] : std::nullopt;
    const std::optional<Finding> beaten = jury ? findings::againstJury(*replay_, *jury) : std::nullopt;
    Finding finding = beaten ? *beaten : findings::againstPar(*replay_, exam_.truth(index_), mostRectangles);
    finding.merit = replay_->merit();
    return finding;
}

}  // namespace gw
