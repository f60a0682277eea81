#include "text/write.h"

#include "text/text_output.h"

namespace gw {
namespace {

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

/// "3/7"
std::string visitsOf(Cell cell, const Problem& problem, const WalkIndex& walk) {
    std::string text;
    for (const Step step : walk.stepsAt(cell, problem.countsReturn())) {
        text += (text.empty() ? "" : "/") + std::to_string(step + 1);
    }
    return text;
}

}  // namespace

bool writeAnswer(const Question& question, const Answer& answer, ByteSink& sink) {
    TextOutput out(sink);
    const AnswerFormat& format = question.format;
    if (answer.verdict() != Verdict::Solved) {
        out.line(answer.verdict() == Verdict::Impossible ? format.noWalk : AnswerFormat::undecided);
    } else if (format.listsCells) {
        putCells(*answer.walk(), out);
    } else {
        if (!format.beforeWalk.empty()) {
            out.line(format.beforeWalk);
        }
        if (!question.problem.ends.start) {
            out.pair(answer.walk()->start().row, answer.walk()->start().column, '\n');
        }
        putMoves(*answer.walk(), out);
    }
    return out.flush();
}

bool writeCells(const Walk& walk, ByteSink& sink) {
    TextOutput out(sink);
    putCells(walk, out);
    return out.flush();
}

bool writeVisitGrid(const Problem& problem, const WalkIndex& walk, ByteSink& sink) {
    TextOutput out(sink);
    int width = digitCount(walk.walk().visitCount());
    for (Cell last{0, 0}; const Run& repeat : walk.repeats()) {
        if (std::exchange(last, repeat.to()) != repeat.to()) {
            width = std::max(width, static_cast<int>(visitsOf(last, problem, walk).size()));
        }
    }
    WalkIndex::RowReader reader(walk, 1, 1, problem.board().columns);
    for (int row = 1; row <= problem.board().rows && out.ok(); ++row) {
        Cell cell{row, 0};
        const bool hasRepeats = !walk.repeatsIn(row, 1, problem.board().columns).empty();
        for (const Step step : reader.read(row)) {
            const char after = ++cell.column < problem.board().columns ? ' ' : '\n';
            if (step == WalkIndex::unvisited) {
                out.repeat(' ', width - 1);
                out.put(problem.terrain.isFree(cell) ? '.' : '#');
                out.put(after);
            } else if (hasRepeats) {
                const std::string visits = visitsOf(cell, problem, walk);
                out.repeat(' ', width - static_cast<int>(visits.size()));
                for (const char character : visits + after) {
                    out.put(character);
                }
            } else {
                out.repeat(' ', width - digitCount(step + 1));
                out.number(step + 1, after);
            }
        }
    }
    return out.flush();
}

}  // namespace gw
