// The proofs that turn on where a walk can begin and finish.

#include <algorithm>
#include <string>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

/// `places` must each hold an end, and with the chosen ends there are three.
Slide tooManyEndsSlide(const Problem& problem, std::span<const Cell> places, std::vector<Mark> marks) {
    std::vector<Cell> ends = problem.ends.chosen();
    ends.insert(ends.end(), places.begin(), places.end());
    const Area area = areaOf(ends);
    Slide slide{.title = Message::tr("That makes [%1 ends]").with(figureOf(std::ssize(ends), area)),
                .text = {Message::tr("But a walk has just a first cell and a last cell: IMPOSSIBLE.")},
                .tone = Tone::Bad,
                .focus = focusOn(problem.board(), boundsOf(area)),
                .marks = std::move(marks)};
    if (ends.size() > places.size()) {
        slide.text.insert(slide.text.begin(),
                          problem.ends.start && problem.ends.end
                              ? Message::tr("The start %1 and the end %2 are ends too.")
                                    .with(*problem.ends.start, *problem.ends.end)
                              : (problem.ends.start ? Message::tr("The start %1 is an end of the walk too.")
                                                    : Message::tr("%1 was chosen as an end too."))
                                    .with(ends.front()));
    }
    // The numbers take the labels' places.
    for (Mark& mark : slide.marks) {
        mark.label = {};
    }
    for (const Cell end : ends) {
        slide.badges.push_back({end, std::ssize(slide.badges) + 1, BadgeStyle::Ordered});
    }
    return slide;
}

bool holds(const Area& area, Cell cell) {
    return std::ranges::any_of(area, [&](CellRect rect) { return rect.contains(cell); });
}

/// The ways from the part's door into it.
std::vector<Way> waysInto(const Problem& problem, const Area& part, const std::vector<Cell>& doors) {
    std::vector<Way> ways;
    for (const Cell door : doors) {
        std::ranges::copy_if(waysFrom(problem, door), std::back_inserter(ways),
                             [&](const Way& way) { return holds(part, way.to); });
    }
    return ways;
}

}  // namespace

Lesson sameCellSlides(const Problem& problem) {
    const Cell cell = *problem.ends.start;
    Slide leaving{.title = Message::tr("The start is used up at once"),
                  .text = {Message::tr("The walk stands on %1, and must leave it to visit the other cells.")
                               .with(cell)},
                  .focus = focusOn(problem.board(), CellRect::of(cell)),
                  .marks = {{MarkStyle::Culprit, {CellRect::of(cell)}}},
                  .ways = waysFrom(problem, cell)};
    Slide returning = leaving;
    returning.title = Message::tr("It cannot come back");
    returning.text = {
        Message::tr("To finish on %1 it would have to enter that cell again: IMPOSSIBLE.").with(cell)};
    returning.tone = Tone::Bad;
    for (Way& way : returning.ways) {
        way = {way.to, way.from, WayStyle::Fatal};
    }
    return {std::move(leaving), std::move(returning)};
}

Lesson disconnectedSlides(const Problem& problem, const Reason& reason) {
    const Area& beyond = reason.parts.front();
    std::vector<Cell> others = cellsOf(beyond);
    for (const Cell cell : cellsOf(problem.board().bounds())) {
        if (!problem.terrain.isFree(cell)) {
            others.push_back(cell);
        }
    }
    const Area room = areaWithout(problem.board().bounds(), std::move(others));
    const Cell anchor = reason.pivots.front();
    const Mark ring{MarkStyle::Culprit, {CellRect::of(anchor)}};
    return {{.title = Message::tr("One room holds [%1 {cell|cells}]").with(counted(room)),
             .text = {Message::tr("The dotted cells are all that moves can reach from %1. Cells that touch "
                                  "only at a corner are not neighbours.")
                          .with(anchor)},
             .marks = {{MarkStyle::Other, room}, ring}},
            {.title = Message::tr("[%1 {cell|cells}] {lies|lie} outside it").with(counted(beyond)),
             .text = {Message::tr("No move leads from a dotted cell to a hatched one, so one walk cannot "
                                  "visit both: IMPOSSIBLE.")},
             .tone = Tone::Bad,
             .marks = {{MarkStyle::Other, room}, {MarkStyle::Lost, beyond, Message::tr("cut off")}, ring}}};
}

Lesson deadEndSlides(const Problem& problem, std::span<const Cell> deadEnds) {
    const Cell first = deadEnds.front();
    Lesson slides{{.title = Message::tr("A way in, but no way out"),
                   .text = {Message::tr("To pass through a cell, a walk needs a way in and a way out. %1 has "
                                        "just one neighbour: it is a dead end.")
                                .with(first)},
                   .focus = focusOn(problem.board(), CellRect::of(first)),
                   .marks = {{MarkStyle::Culprit, {CellRect::of(first)}}},
                   .ways = waysFrom(problem, first)}};
    Slide next = slides.front();
    if (problem.ends.loop) {
        next.title = Message::tr("A loop cannot stop there");
        next.text = {
            Message::tr("A loop passes through every cell. It could enter %1, but never leave: IMPOSSIBLE.")
                .with(first)};
        next.tone = Tone::Bad;
        next.ways = {{next.ways.front().to, first, WayStyle::Fatal}};
        slides.push_back(std::move(next));
        return slides;
    }
    const Area ringed = areaOf({deadEnds.begin(), deadEnds.end()});
    next.title = Message::tr("[%1 {cell|cells}] must be {an end|ends}").with(counted(ringed));
    next.text = {Message::tr("A walk can visit a dead end only by beginning or finishing there.")};
    next.focus = focusOn(problem.board(), boundsOf(ringed));
    next.marks = {{MarkStyle::Culprit, ringed}};
    next.ways.clear();
    for (const Cell cell : deadEnds) {
        next.ways.push_back(waysFrom(problem, cell, WayStyle::Taken).front());
    }
    slides.push_back(next);
    slides.push_back(tooManyEndsSlide(problem, deadEnds, next.marks));
    return slides;
}

Lesson cutSlides(const Problem& problem, const Reason& cut) {
    const Area doors = areaOf(cut.pivots);
    Slide rooms{.title = cut.parts.size() == 1 ? Message::tr("A room with a single door")
                                               : Message::tr("Rooms with a single door")};
    Slide passing{
        .title = Message::tr("In, but never out again"),
        .text = {Message::tr(
            "Going in uses up the door. To come out, the walk would have to enter the door again.")},
        .focus = focusOn(problem.board(), boundsOf(doors))};
    std::vector<Cell> insides;
    CellRect interest = boundsOf(doors);
    for (const Area& part : cut.parts) {
        const std::vector<Way> ways = waysInto(problem, part, cut.pivots);
        // Hatched, dotted, and the third both.
        const std::size_t number = insides.size();
        const Message name = Message::tr("room %1").with(std::string(1, static_cast<char>('A' + number)));
        rooms.text.push_back(
            Message::tr("%1 is the only door to %2.").with(ways.front().from, Message(name).about({part})));
        rooms.marks.push_back({number == 1 ? MarkStyle::Other : MarkStyle::Lost, part, name});
        if (number == 2) {
            rooms.marks.push_back({MarkStyle::Other, part});
        }
        rooms.ways.insert(rooms.ways.end(), ways.begin(), ways.end());
        for (const Way& way : ways) {
            passing.ways.push_back(
                {way.from, way.to, way == ways.front() ? WayStyle::Fatal : WayStyle::Closed});
        }
        insides.push_back(part[part.size() / 2].middle());
        interest = interest.united(boundsOf(part));
    }

    rooms.focus = focusOn(problem.board(), interest);
    rooms.marks.push_back({MarkStyle::Culprit, doors});
    passing.marks = rooms.marks;
    if (problem.ends.loop) {
        passing.text.push_back(Message::tr("But a loop must come out: IMPOSSIBLE."));
        passing.tone = Tone::Bad;
        return {std::move(rooms), std::move(passing)};
    }
    passing.text.push_back(Message::tr("So each such room holds an end of the walk."));
    return {rooms, std::move(passing), tooManyEndsSlide(problem, insides, rooms.marks)};
}

}  // namespace gw
