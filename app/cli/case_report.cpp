#include "case_report.h"

#include <array>
#include <cassert>

#include "board_drawing.h"
#include "problems/problems.h"
#include "problems/shared/case_text.h"
#include "tasks/count.h"
#include "tasks/tasks.h"
#include "text/write.h"

namespace gw::cli {
namespace {

std::string paragraph(const Message& message) {
    constexpr std::size_t width = 80;
    // A cell such as (3, 2) stays on one line.
    constexpr char cellSpace = '\t';
    std::string text = message.render({.cellSpace = {&cellSpace, 1}});
    for (std::size_t lineStart = 0; text.size() - lineStart > width;) {
        const std::size_t space = text.rfind(' ', lineStart + width);
        if (space == std::string::npos || space < lineStart) {
            break;
        }
        text[space] = '\n';
        lineStart = space + 1;
    }
    std::ranges::replace(text, cellSpace, ' ');
    return "\n" + text + "\n";
}

std::string colourTable(const ColourTable& table) {
    const auto row = [](std::string_view name, std::string_view needed, std::string_view present) {
        return padded(name, 7) + padded(needed, 15) + padded(present, 15) + "\n";
    };
    std::string text = "\n" + row("", "a walk needs", "the board has");
    for (const Colour colour : {Colour::Light, Colour::Dark}) {
        text += row(nameOf(colour).english(), groupedDigits(table.needed.of(colour)),
                    groupedDigits(table.present.of(colour)));
    }
    return text;
}

std::string wordFor(Verdict verdict) {
    constexpr std::array words{"solved", "IMPOSSIBLE", "UNDECIDED"};
    return words[static_cast<std::size_t>(verdict)];
}

/// A puzzle's setter needs to know where a second answer slips through.
std::string otherAnswers(const Problem& puzzle, const Answer& answer, const SolveOptions& options) {
    const Census census = countWalks(puzzle, answer, SecondWalk::Wanted, options);
    std::string text = paragraph(describeCensus(puzzle, census));
    for (const Way& way : census.differences) {
        text += (way.style == WayStyle::Closed ? "  a second one does not link " : "  a second one links ") +
                positionText(way.from.row, way.from.column) + " to " +
                positionText(way.to.row, way.to.column) + "\n";
    }
    return text;
}

/// The lines that a script may read.
std::string heading(std::size_t number, const Problem& problem, const CaseFormat& format,
                    const Answer& answer) {
    std::string text = caseTitle(number, problem, format) + "\nverdict: " + wordFor(answer.verdict()) + "\n";
    for (const Reason& reason : questionOf(problem, &format).reasonsListed(answer)) {
        text += "reason: " + std::string(keyOf(reason.kind)) +
                (reason.forced || (reason.refutation && !reason.refutation->chain.empty())
                     ? "\nproof: forced-moves\n"
                     : "\n");
    }
    if (const std::optional<Merit> merit = answer.merit()) {
        text += (problem.asksFor<Cover>() ? "repeats: " : "left out: ") + std::to_string(merit->loss) +
                "\nbound: " + std::to_string(merit->bound) + "\n";
        text += answer.found()->unreachable.empty()
                    ? ""
                    : "unreachable: " + std::to_string(cellCount(answer.found()->unreachable)) + "\n";
    }
    if (const std::optional<Merit> merit = answer.merit(); merit && problem.mayRepeat()) {
        const auto plain = [](Price price) { return std::to_string(price / movePrice) + decimalsOf(price); };
        const Step moves = answer.walk()->moveCount();
        text += "turns: " + std::to_string(quarterTurnsOf(*answer.walk())) +
                "\ncost: " + plain(merit->cost(moves)) + "\ncost bound: " + plain(merit->costBound(moves)) +
                "\n";
    }
    text += answer.wasCutShort ? "stopped: time limit\n" : "";
    if (answer.verdict() == Verdict::Solved) {
        if (const std::optional<std::string> line = shortAnswer(problem, format, answer)) {
            text += "answer: " + *line + "\n";
        }
    }
    return text;
}

}  // namespace

std::string caseTitle(std::size_t number, const Problem& problem, const CaseFormat& format) {
    const std::string size =
        std::to_string(problem.board().rows) + " × " + std::to_string(problem.board().columns);
    return "case " + std::to_string(number) + " (" + (numbersInCase(format) > 0 ? numbersOf(problem) : size) +
           ")";
}

std::optional<std::string> shortAnswer(const Problem& problem, const CaseFormat& format,
                                       const Answer& answer) {
    assert(answer.verdict() == Verdict::Solved);
    const Step mostMoves = format.judge.answer.listsCells ? 50 : 400;
    if (answer.walk()->moveCount() > mostMoves) {
        return std::nullopt;
    }
    StringSink sink;
    writeAnswer(questionOf(problem, &format), answer, sink);
    std::string line;
    for (const char character : std::string_view(sink.text()).substr(0, sink.text().size() - 1)) {
        line += character == '\n' ? " / " : std::string(1, character);
    }
    return line.empty() || line.back() == ' ' ? line + "(an empty line)" : line;
}

std::string lessonReport(std::size_t number, const Problem& problem, const CaseFormat& format,
                         const Answer& answer, const SolveOptions& options) {
    std::string text = heading(number, problem, format, answer);
    for (int place = 0; const Slide& slide : lessonOn(problem, answer, options)) {
        text += lineOf(slide, ++place).english() + "\n";
    }
    return text;
}

std::string caseReport(std::size_t number, const Problem& problem, const CaseFormat& format,
                       const Answer& answer, const SolveOptions& options) {
    std::string text = heading(number, problem, format, answer);
    const Explanation explanation = explain(problem, answer);
    if (explanation.headline.english() != wordFor(answer.verdict())) {
        text += paragraph(explanation.headline);
    }
    for (const Message& message : explanation.argument) {
        text += paragraph(message);
    }
    text += explanation.colours ? colourTable(*explanation.colours) : "";
    for (const Message& message : explanation.conclusion) {
        text += paragraph(message);
    }
    text += problem.clues && answer.found() != nullptr ? otherAnswers(problem, answer, options) : "";
    text += "\n" + drawBoard(problem, answer, explanation);
    if (explanation.offer) {
        text += "\nnearest that works: " + explanation.offer->label.english() + "\n";
    }
    return text;
}

}  // namespace gw::cli
