#include "text/write.h"

#include <array>
#include <charconv>
#include <cstring>

#include "text/answer_format.h"

namespace gw {
namespace {

/// Gathers small pieces into large writes, and writes nothing more once the sink has failed.
class TextOutput {
public:
    explicit TextOutput(ByteSink& sink) : sink_(sink) {}

    void repeat(char character, std::size_t times) {
        while (times > 0 && ok_) {
            makeRoom(1);
            const std::size_t count = std::min(times, buffer_.size() - used_);
            std::memset(buffer_.data() + used_, character, count);
            used_ += count;
            times -= count;
        }
    }
    void put(char character) {
        makeRoom(1);
        buffer_[used_++] = character;
    }
    void line(std::string_view word) {
        makeRoom(word.size());
        used_ += word.copy(buffer_.data() + used_, word.size());
        put('\n');
    }
    void number(int value, char after) {
        constexpr std::size_t longestNumber = 11;
        makeRoom(longestNumber);
        char* first = buffer_.data() + used_;
        used_ += std::to_chars(first, first + longestNumber, value).ptr - first;
        put(after);
    }
    void pair(int first, int second, char after) {
        number(first, ' ');
        number(second, after);
    }

    bool ok() const { return ok_; }
    bool flush() {
        ok_ = ok_ && sink_.write({buffer_.data(), used_});
        used_ = 0;
        return ok_;
    }

private:
    void makeRoom(std::size_t bytes) {
        if (buffer_.size() - used_ < bytes) {
            flush();
        }
    }

    ByteSink& sink_;
    std::array<char, std::size_t{64} * 1024> buffer_;
    std::size_t used_ = 0;
    bool ok_ = true;
};

void putCase(const RobotProblem& robot, TextOutput& out) {
    out.pair(robot.board.rows, robot.board.columns, ' ');
    out.pair(robot.start.row, robot.start.column, '\n');
}

void putCase(const RouteProblem& route, TextOutput& out) {
    out.pair(route.board.rows, route.board.columns, ' ');
    out.pair(route.start.row, route.start.column, ' ');
    out.pair(route.end.row, route.end.column, '\n');
}

void putCase(const KingProblem& king, TextOutput& out) {
    out.pair(king.board.rows, king.board.columns, ' ');
    out.pair(king.end.row, king.end.column, '\n');
}

void putCase(const CoasterProblem& coaster, TextOutput& out) {
    const Board board = coaster.joy.board();
    out.pair(board.rows, board.columns, '\n');
    for (int row = 1; row <= board.rows && out.ok(); ++row) {
        int column = 0;
        for (const Joy joy : coaster.joy.row(row)) {
            out.number(joy, ++column < board.columns ? ' ' : '\n');
        }
    }
}

void putCase(const FloorProblem& floor, TextOutput& out) {
    const Board board = floor.plan.board();
    for (int row = 1; row <= board.rows && out.ok(); ++row) {
        for (Cell cell{row, 1}; cell.column <= board.columns; ++cell.column) {
            const char tile = floor.plan[cell] == Tile::Free ? '.' : '#';
            out.put(cell == floor.start ? 'S' : (cell == floor.end ? 'E' : tile));
        }
        out.put('\n');
    }
}

void putCells(const Walk& walk, TextOutput& out) {
    out.pair(walk.start().row, walk.start().column, '\n');
    for (const Run& run : walk.runs()) {
        for (int move = 1; move <= run.length && out.ok(); ++move) {
            const Cell cell = moved(run.from, run.direction, move);
            out.pair(cell.row, cell.column, '\n');
        }
    }
}

void putMoves(const Walk& walk, TextOutput& out) {
    for (const Run& run : walk.runs()) {
        out.repeat(letterOf(run.direction), run.length);
    }
    out.put('\n');
}

}  // namespace

bool writeInput(std::span<const Problem> problems, ByteSink& sink) {
    TextOutput out(sink);
    if (const ProblemKind kind = kindOf(problems.front());
        kind == ProblemKind::Robot || kind == ProblemKind::Route) {
        out.number(static_cast<int>(problems.size()), '\n');
    }
    for (const Problem& problem : problems) {
        std::visit([&out](const auto& one) { putCase(one, out); }, problem);
    }
    return out.flush();
}

bool writeAnswer(const Problem& problem, const Outcome& outcome, ByteSink& sink) {
    TextOutput out(sink);
    const AnswerFormat format = answerFormatOf(kindOf(problem));
    if (outcome.verdict != Verdict::Solved) {
        out.line(outcome.verdict == Verdict::Impossible ? format.noWalk : AnswerFormat::undecided);
    } else if (format.listsCells) {
        putCells(*outcome.walk, out);
    } else {
        if (!format.beforeWalk.empty()) {
            out.line(format.beforeWalk);
        }
        if (!rulesOf(problem).start) {
            out.pair(outcome.walk->start().row, outcome.walk->start().column, '\n');
        }
        putMoves(*outcome.walk, out);
    }
    return out.flush();
}

bool writeCells(const Walk& walk, ByteSink& sink) {
    TextOutput out(sink);
    putCells(walk, out);
    return out.flush();
}

bool writeVisitGrid(const Rules& rules, const WalkIndex& walk, ByteSink& sink) {
    TextOutput out(sink);
    const int width = digitCount(walk.walk().cellCount());
    WalkIndex::RowReader reader(walk, 1, 1, rules.board.columns);
    for (int row = 1; row <= rules.board.rows && out.ok(); ++row) {
        Cell cell{row, 0};
        for (const Step step : reader.read(row)) {
            const char after = ++cell.column < rules.board.columns ? ' ' : '\n';
            if (step == WalkIndex::unvisited) {
                out.repeat(' ', width - 1);
                out.put(rules.isFree(cell) ? '.' : '#');
                out.put(after);
            } else {
                out.repeat(' ', width - digitCount(step + 1));
                out.number(step + 1, after);
            }
        }
    }
    return out.flush();
}

}  // namespace gw
