#include "lesson/slides.h"

#include <algorithm>
#include <cassert>
#include <optional>
#include <vector>

#include "lesson/written_moves.h"
#include "model/price.h"
#include "text/short_moves.h"

namespace gw {
namespace {

Message titleOfTask(const Problem& problem) {
    if (problem.clues) {
        return Message::tr("Keep to the numbers");
    }
    if (turnCostOf(problem.task) > 0) {
        return Message::tr("Clean everything at little cost");
    }
    if (problem.hasPar()) {
        return problem.mayRepeat() ? Message::tr("Clean everything in few moves")
                                   : Message::tr("Clean as many cells as you can");
    }
    if (problem.seeksJoy()) {
        return Message::tr("Collect the most joy");
    }
    return problem.terrain.hasDiagonals() ? Message::tr("Visit every cell once")
                                          : Message::tr("Clean every cell once");
}

Message whereTheRobotGoes(const Ends& ends) {
    if (ends.loop) {
        return Message::tr("The robot must come back to its start.");
    }
    if (ends.start && ends.end) {
        return Message::tr("The robot goes from %1 to %2.").with(*ends.start, *ends.end);
    }
    if (ends.start) {
        return Message::tr("The robot starts at %1 and may finish anywhere.").with(*ends.start);
    }
    return ends.end ? Message::tr("The robot may start anywhere and finishes at %1.").with(*ends.end)
                    : Message::tr("The robot may start and finish anywhere.");
}

Message whatTheRobotCleans(const Problem& problem) {
    if (problem.terrain.map() != nullptr) {
        return Message::tr("It must pass each dot in reach, as quickly as it can.");
    }
    if (const Price turnPrice = turnPriceOf(problem.task); turnPrice > 0) {
        return Message::tr("It must clean every cell in reach. A move costs 1, and a turn %1.")
            .with(inMoves(turnPrice));
    }
    if (problem.hasPar()) {
        return problem.mayRepeat() ? Message::tr("It must clean every cell in reach, and may repeat cells.")
                                   : Message::tr("It may skip cells, but enters none twice.");
    }
    return problem.terrain.freeColours().total() < problem.board().cellCount()
               ? Message::tr("It must clean every free cell exactly once.")
               : Message::tr("It must clean every cell exactly once.");
}

}  // namespace

Message counted(Area area) {
    const Count cells = cellCount(area);
    return figureOf(cells, std::move(area));
}

Message counted(const Problem& problem, Count cells, std::optional<Colour> colour) {
    return Message::number(cells).about({{problem.board().bounds()}, colour});
}

Message figureOf(Count number, Area area) {
    return Message::number(number).about({std::move(area)});
}

Message placesOnRibbon(Count places, std::optional<Colour> colour) {
    return Message::number(places).about({.colour = colour, .kind = Subject::Kind::Places});
}

Message emptyPlaces(Count places) {
    return Message::number(places).about({.kind = Subject::Kind::EmptyPlaces});
}

Message movesOf(const Walk& walk) {
    return figureOf(walk.moveCount(), {walk.bounds()});
}

CellRect closeUpOf(Board board, CellRect interest, int side) {
    const auto widened = [side](int first, int last, int whole) {
        const int length =
            std::min(std::max(std::min(last + 1, whole) - std::max(first - 1, 1) + 1, side), whole);
        const int begin = std::clamp(first - ((length - (last - first + 1)) / 2), 1, whole - length + 1);
        return std::pair(begin, begin + length - 1);
    };
    const auto [top, bottom] = widened(interest.top, interest.bottom, board.rows);
    const auto [left, right] = widened(interest.left, interest.right, board.columns);
    return {top, left, bottom, right};
}

std::optional<CellRect> focusOn(Board board, CellRect interest) {
    constexpr int legibleSide = 20;
    return std::max(board.rows, board.columns) > legibleSide ? std::optional(closeUpOf(board, interest, 9))
                                                             : std::nullopt;
}

std::vector<Way> waysFrom(const Problem& problem, Cell cell, WayStyle style) {
    std::vector<Way> ways;
    for (const Direction direction : problem.terrain.movesFrom(cell)) {
        ways.push_back({cell, moved(cell, direction), style});
    }
    return ways;
}

Message questionAbout(const Problem& problem) {
    if (problem.clues) {
        return Message::tr("Which walk keeps to the numbers?");
    }
    if (turnPriceOf(problem.task) > 0) {
        return Message::tr("Which route is quickest?");
    }
    if (problem.hasPar()) {
        return problem.mayRepeat() ? Message::tr("How few repeats will do?")
                                   : Message::tr("How far can it get?");
    }
    if (problem.seeksJoy()) {
        return Message::tr("Which ride is best?");
    }
    return problem.terrain.hasDiagonals() ? Message::tr("Can it visit every cell?")
                                          : Message::tr("Can it clean every cell?");
}

Message ruleOfNumbers(const Problem& problem) {
    if (problem.clues.are(Numbering::Visits)) {
        return Message::tr("Each number says when its cell is visited: 1 first, 2 second, and so on.");
    }
    return problem.ends.start
               ? Message::tr("Start on 1, pass the numbers in order, and end on the highest.")
               : Message::tr("Start anywhere, pass the numbers in order, and end on the highest.");
}

Message taskOf(const Problem& problem) {
    if (problem.clues) {
        return joined(Message::tr("The walk visits every free cell exactly once."), ruleOfNumbers(problem));
    }
    if (problem.seeksJoy()) {
        return Message::tr(
                   "The ride goes from %1 to %2 and collects the joy of each cell on its way. It may skip "
                   "cells, but enters none twice.")
            .with(*problem.ends.start, *problem.ends.end);
    }
    if (problem.terrain.hasDiagonals()) {
        return Message::tr("The king goes from %1 to %2. It must visit every cell exactly once.")
            .with(*problem.ends.start, *problem.ends.end);
    }
    return joined(whereTheRobotGoes(problem.ends), whatTheRobotCleans(problem));
}

Message movesAllowed(const Problem& problem) {
    if (problem.terrain.hasDiagonals()) {
        return Message::tr("It moves one cell at a time, straight or diagonally.");
    }
    return problem.terrain.hasWalls()
               ? Message::tr("It moves up, down, left or right, never diagonally or through walls.")
               : Message::tr("It moves up, down, left or right, never diagonally.");
}

Message whyNoEnd(const Problem& problem, Colour colour, const std::vector<Cell>& ends) {
    if (problem.ends.loop) {
        return Message::tr("A loop has no ends, so every cell needs two ways.");
    }
    if (ends.size() == 2) {
        return Message::tr("The ends are %1 and %2, so other cells need two ways.").with(ends[0], ends[1]);
    }
    if (const ColourCounts present = problem.terrain.freeColours(); present.light != present.dark) {
        return Message::tr("Both ends are %1, so every %2 cell needs two ways.")
            .with(nameOf(opposite(colour)), nameOf(colour));
    }
    assert(ends.size() == 1 && colourOf(ends.front()) == colour);
    return Message::tr("%1 is the only %2 end, so other %2 cells need two ways.")
        .with(ends.front(), nameOf(colour));
}

Lesson drawnOn(const Problem& problem, Lesson slides) {
    for (Slide& slide : slides) {
        slide.problem = problem;
    }
    return slides;
}

Message wallRule() {
    return Message::tr("Two cells with a wall between them are not neighbours.");
}

Slide taskSlide(const Problem& problem) {
    return {
        .title = titleOfTask(problem),
        .text = {taskOf(problem), movesAllowed(problem),
                 problem.hasPar() || problem.seeksJoy() || problem.clues ? questionAbout(problem)
                                                                         : Message::tr("Can it be done?")},
        .problem = problem,
        .colouring = Colouring::Hidden};
}

Slide ruleSlide(Slide last, Rule rule) {
    last.title = Message::tr("The general rule");
    last.text = std::move(rule);
    last.tone = Tone::Neutral;
    last.ribbon.reset();
    if (last.walk) {
        last.strokes = {{*last.walk}};
        last.walk.reset();
    }
    return last;
}

Lesson lessonFrom(const Problem& problem, Lesson slides, Rule rule) {
    slides.insert(slides.begin(), taskSlide(problem));
    slides.push_back(ruleSlide(slides.back(), rule.empty() ? ruleOf(problem) : std::move(rule)));
    return drawnOn(problem, std::move(slides));
}

void extend(Lesson& lesson, Lesson more) {
    std::ranges::move(more, std::back_inserter(lesson));
}

Slide wholeWalkSlide(const Problem& problem, const Walk& walk) {
    return {.title = Message::tr("The whole walk: [%1 {move|moves}]").with(movesOf(walk)),
            .text = {Message::tr("It runs from %1 to %2.").with(walk.start(), walk.end())},
            .tone = Tone::Good,
            .problem = problem,
            .walk = walk};
}

Lesson lessonOnWalk(const Problem& problem, const Walk& walk, const std::function<Lesson()>& build) {
    Lesson lesson{taskSlide(problem)};
    if (!problem.board().isStrip()) {
        extend(lesson, build());
    }
    lesson.push_back(wholeWalkSlide(problem, walk));
    if (walk.moveCount() > 0) {
        addWrittenMoves(lesson, Message::verbatim(shortMoves(walk)).about({{problem.board().bounds()}}));
    }
    lesson.push_back(ruleSlide(lesson.back(), ruleOf(problem)));
    return lesson;
}

}  // namespace gw
