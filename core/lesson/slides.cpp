#include "lesson/slides.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "text/short_moves.h"

namespace gw {
namespace {

Message titleOfTask(const Problem& problem) {
    if (problem.hasPar()) {
        return problem.mayRepeat() ? Message::tr("Clean it all, in as few moves as you can")
                                   : Message::tr("Clean as many cells as you can");
    }
    if (problem.seeksJoy()) {
        return Message::tr("Collect the most joy");
    }
    return problem.terrain.hasDiagonals() ? Message::tr("Visit every cell once")
                                          : Message::tr("Clean every cell once");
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

Message taskOf(const Problem& problem) {
    const Message cells = counted(problem, problem.terrain.freeColours().total());
    if (problem.seeksJoy()) {
        return Message::tr(
                   "The ride goes from %1 to %2 and enters no cell twice. It collects the joy of each cell "
                   "on its way.")
            .with(*problem.ends.start, *problem.ends.end);
    }
    if (problem.mayRepeat()) {
        const Message task =
            Message::tr("The robot must clean every cell that it can reach, and may enter a cell again.");
        return problem.ends.loop ? joined(task, Message::tr("It must come back to its start.")) : task;
    }
    if (problem.terrain.hasDiagonals()) {
        return Message::tr(
                   "The king goes from %1 to %2, straight or diagonally, and may enter each of the [%3 "
                   "{cell|cells}] once.")
            .with(*problem.ends.start, *problem.ends.end, cells);
    }
    if (problem.ends.loop) {
        return Message::tr(
                   "The robot may enter each of the [%1 {cell|cells}] once, and must come back to its start.")
            .with(cells);
    }
    if (problem.ends.start && problem.ends.end) {
        return Message::tr("The robot goes from %1 to %2 and may enter each of the [%3 {cell|cells}] once.")
            .with(*problem.ends.start, *problem.ends.end, cells);
    }
    if (problem.ends.start) {
        return Message::tr("The robot starts at %1 and may enter each of the [%2 {cell|cells}] once.")
            .with(*problem.ends.start, cells);
    }
    if (problem.ends.end) {
        return Message::tr("The robot must finish at %1 and may enter each of the [%2 {cell|cells}] once.")
            .with(*problem.ends.end, cells);
    }
    return Message::tr("The robot may start anywhere and enter each of the [%1 {cell|cells}] once.")
        .with(cells);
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

Lesson lessonFrom(const Problem& problem, Lesson slides) {
    slides.insert(slides.begin(), {.title = titleOfTask(problem),
                                   .text = {taskOf(problem), problem.hasPar() || problem.seeksJoy()
                                                                 ? questionAbout(problem)
                                                                 : Message::tr("Can it be done?")},
                                   .colouring = Colouring::Hidden});
    if (problem.terrain.hasWalls()) {
        slides.front().text.insert(slides.front().text.begin() + 1, wallRule());
    }
    return drawnOn(problem, std::move(slides));
}

void extend(Lesson& lesson, Lesson more) {
    std::ranges::move(more, std::back_inserter(lesson));
}

Slide wholeWalkSlide(const Problem& problem, const Walk& walk) {
    constexpr std::size_t longestText = 130;
    Slide slide{.title = Message::tr("The whole walk: [%1 {move|moves}]").with(movesOf(walk)),
                .text = {Message::tr("It begins at %1 and finishes at %2.").with(walk.start(), walk.end())},
                .tone = Tone::Good,
                .problem = problem,
                .walk = walk};
    if (std::string moves = shortMoves(walk); !moves.empty() && moves.size() <= longestText) {
        slide.text.push_back(Message::verbatim(std::move(moves)).about({{problem.board().bounds()}}));
    }
    return slide;
}

Lesson lessonOnWalk(const Problem& problem, const Walk& walk, const std::function<Lesson()>& build) {
    Lesson lesson = lessonFrom(problem, {});
    if (!problem.board().isStrip()) {
        extend(lesson, build());
    }
    lesson.push_back(wholeWalkSlide(problem, walk));
    return lesson;
}

}  // namespace gw
