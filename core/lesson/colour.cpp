#include <algorithm>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

/// The free cells of one colour in reading order, on a board that is small enough to count by eye.
std::vector<Badge> countOf(const Problem& problem, Colour colour) {
    std::vector<Badge> badges;
    if (problem.board().cellCount() <= Badge::mostCells) {
        for (const Cell cell : cellsOf(problem.board().bounds())) {
            if (colourOf(cell) == colour && problem.terrain.isFree(cell)) {
                badges.push_back({cell, std::ssize(badges) + 1});
            }
        }
    }
    return badges;
}

/// A chosen end or, failing that, a cell near the middle.
Cell cellToLookAt(const Problem& problem) {
    if (problem.ends.start || problem.ends.end) {
        return problem.ends.start ? *problem.ends.start : *problem.ends.end;
    }
    std::size_t index = problem.board().indexOf(problem.board().bounds().middle());
    while (!problem.terrain.isFree(problem.board().cellAt(index))) {
        index = (index + 1) % problem.board().cellCount();
    }
    return problem.board().cellAt(index);
}

Slide colouringSlide(const Problem& problem, ColourCounts present) {
    const Cell cell = cellToLookAt(problem);
    Slide slide{
        .title = Message::tr("Every move changes colour"),
        .text = {Message::tr("Colour the cells like a chessboard. %1 is %2, and all its neighbours are %3.")
                     .with(cell, nameOf(colourOf(cell)), nameOf(opposite(colourOf(cell))))},
        .focus = focusOn(problem.board(), CellRect::of(cell)),
        .ways = waysFrom(problem, cell)};
    const auto blocked = [&](Colour colour) {
        return Message::number(problem.board().colours().of(colour) - present.of(colour))
            .about({{problem.board().bounds()}, colour, Subject::Kind::BlockedCells});
    };
    if (present != problem.board().colours()) {
        slide.text.push_back(Message::tr("The blocked cells took away [%1 light] and [%2 dark].")
                                 .with(blocked(Colour::Light), blocked(Colour::Dark)));
    }
    return slide;
}

/// The places of a walk with these counts, read from a chosen end that fits them.
Ribbon ribbonFor(const Problem& problem, ColourCounts counts, Colour counted) {
    Colour first = counts.light > counts.dark ? Colour::Light : Colour::Dark;
    if (counts.light == counts.dark) {
        first = problem.ends.start || problem.ends.end ? colourOf(cellToLookAt(problem)) : opposite(counted);
    }
    Message caption = Message::tr("any walk, cell by cell");
    if (problem.ends.loop) {
        caption = Message::tr("any loop, cell by cell");
    } else if (problem.ends.start && colourOf(*problem.ends.start) == first) {
        caption = Message::tr("any walk from S, cell by cell");
    } else if (problem.ends.end && colourOf(*problem.ends.end) == first) {
        caption = Message::tr("any walk to E, read backwards");
    }
    return {.caption = std::move(caption), .places = counts.total(), .first = first, .counted = counted};
}

Message whatAWalkNeeds(const Problem& problem, const Reason& reason, const Ribbon& ribbon) {
    const Colour scarce = ribbon.counted;
    const Colour plenty = opposite(scarce);
    const Message needed = placesOnRibbon(reason.needed.of(scarce), scarce);
    const Message others = counted(problem, reason.present.of(plenty), plenty);
    if (problem.ends.loop) {
        return Message::tr(
                   "A loop comes back to the colour it began with, so its cells pair up. To pass [%1 %2 "
                   "{cell|cells}], it must also pass [%3 %4].")
            .with(others, nameOf(plenty), needed, nameOf(scarce));
    }
    if (ribbon.places != reason.present.total()) {
        return Message::tr(
                   "The colours take turns, from the %1 start to the %2 end. So to pass [%3 %4 "
                   "{cell|cells}], a walk must also pass [%5 %6].")
            .with(nameOf(colourOf(*problem.ends.start)), nameOf(colourOf(*problem.ends.end)), others,
                  nameOf(plenty), needed, nameOf(scarce));
    }
    const bool isAnchored = std::ranges::count(problem.ends.chosen(), *ribbon.first, colourOf) > 0;
    return (isAnchored ? Message::tr("Lay any walk out in a row: it goes %1, %2, %1, %2… Of the row's [%3 "
                                     "places], [%4 {is|are} %5].")
                       : Message::tr("Lay any walk out in a row. At best it goes %1, %2, %1, %2… Even then, "
                                     "of the row's [%3 places], [%4 {is|are} %5]."))
        .with(nameOf(*ribbon.first), nameOf(opposite(*ribbon.first)), placesOnRibbon(ribbon.places), needed,
              nameOf(scarce));
}

Message whatEndsAllow(const Problem& problem, const Surplus& surplus) {
    const Message plenty = nameOf(surplus.colour);
    const Message scarce = nameOf(opposite(surplus.colour));
    if (problem.ends.loop) {
        return Message::tr("A loop holds as many of one as of the other.");
    }
    if (surplus.allowed > 0) {
        return Message::tr("A walk can hold only one more %1 cell than %2.").with(plenty, scarce);
    }
    if (surplus.allowed < 0) {
        return Message::tr("A walk between two %2 cells must hold one more %2 cell than %1.")
            .with(plenty, scarce);
    }
    return (problem.ends.start && colourOf(*problem.ends.start) != surplus.colour
                ? Message::tr("A walk from a %2 start cannot hold more %1 cells than %2.")
                : Message::tr("A walk to a %2 end cannot hold more %1 cells than %2."))
        .with(plenty, scarce);
}

}  // namespace

Lesson colourSlides(const Problem& problem, const Reason& colour) {
    const Colour scarce = opposite(surplusOf(problem).colour);
    const Count needed = colour.needed.of(scarce);
    const Count present = colour.present.of(scarce);
    const Ribbon ribbon = ribbonFor(problem, colour.needed, scarce);
    Lesson slides{colouringSlide(problem, colour.present),
                  {.title = Message::tr("So a walk needs [%1 %2 {cell|cells}]")
                                .with(placesOnRibbon(needed, scarce), nameOf(scarce)),
                   .text = {whatAWalkNeeds(problem, colour, ribbon)},
                   .ribbon = ribbon},
                  {.title = Message::tr("The board has only [%1]").with(counted(problem, present, scarce)),
                   .text = {Message::tr("Each %1 cell drops into a %1 place. [%2 {place|places}] "
                                        "{stays|stay} empty, whatever the route: IMPOSSIBLE.")
                                .with(nameOf(scarce), emptyPlaces(needed - present))},
                   .tone = Tone::Bad,
                   .badges = countOf(problem, scarce),
                   .ribbon = ribbon}};
    slides.back().ribbon->filled = present;
    for (Slide& slide : slides) {
        slide.colouring = Colouring::EvenIfBlocked;
    }
    return slides;
}

Ribbon filledRibbon(const Problem& problem, const Reason& colour) {
    Ribbon ribbon = ribbonFor(problem, colour.needed, opposite(surplusOf(problem).colour));
    ribbon.caption = {};
    ribbon.filled = colour.present.of(ribbon.counted);
    return ribbon;
}

Slide attemptSlide(const Problem& problem, const Attempt& attempt) {
    const Surplus surplus = surplusOf(problem);
    const Area leftOut = areaOf(attempt.leftOut);
    const Message cleaned =
        figureOf(attempt.walk.visitCount(), areaWithout(problem.board().bounds(), attempt.leftOut));
    Slide slide{.marks = {{MarkStyle::Lost, leftOut,
                           attempt.leftOut.size() == 1 ? Message::tr("left over") : Message()}},
                .walk = attempt.walk};
    if (cellCount(leftOut) == surplus.tooMany()) {
        slide.title = Message::tr("[%1 {cell|cells}] is the most").with(cleaned);
        slide.text = {Message::tr("Once the %1 cells are used up, [%2 %3 {cell|cells}] {is|are} left over.")
                          .with(nameOf(opposite(surplus.colour)), counted(leftOut), nameOf(surplus.colour))};
    } else {
        slide.title = Message::tr("One attempt: [%1 {cell|cells}]").with(cleaned);
        slide.text = {
            Message::tr(
                "It leaves out [%1 cells]. Another route may do better, but none takes in every cell.")
                .with(counted(leftOut))};
    }
    return slide;
}

Slide endColoursSlide(const Problem& problem) {
    const ColourCounts present = problem.terrain.freeColours();
    const Colour most = present.light >= present.dark ? Colour::Light : Colour::Dark;
    Slide slide{
        .text = {Message::tr(
                     "Every move changes colour, and the board has [%1 light {cell|cells}] and [%2 dark].")
                     .with(counted(problem, present.light, Colour::Light),
                           counted(problem, present.dark, Colour::Dark))},
        .ribbon = ribbonFor(problem, present, most)};
    if (!problem.ends.anyFree()) {
        slide.title = Message::tr("The colours fit");
        slide.text.push_back(
            Message::tr("They fill the places exactly, so the whole board passes this test."));
    } else if (present.light != present.dark) {
        slide.title = Message::tr("Both ends are %1").with(nameOf(most));
        slide.text.push_back(
            Message::tr("So a walk begins and finishes on a %1 cell, and no %2 cell is an end.")
                .with(nameOf(most), nameOf(opposite(most))));
    } else if (const std::vector<Cell> ends = problem.ends.chosen(); !ends.empty()) {
        const Colour colour = colourOf(ends.front());
        slide.title = Message::tr("The other end is %1").with(nameOf(opposite(colour)));
        slide.text.push_back(
            Message::tr("So a walk has one end of each colour. As %1 is %2, no other %2 cell is an end.")
                .with(ends.front(), nameOf(colour)));
    } else {
        slide.title = Message::tr("One end of each colour");
        slide.text.push_back(Message::tr("So just one light cell is an end, and just one dark cell."));
    }
    return slide;
}

void explainColours(const Problem& problem, const Reason& colour, Explanation& explanation) {
    const Surplus surplus = surplusOf(problem);
    const Colour plenty = surplus.colour;
    const Message more = counted(problem, colour.present.of(plenty), plenty);
    const Message fewer = counted(problem, colour.present.of(opposite(plenty)), opposite(plenty));
    const Message counts =
        surplus.lead == 0 ? Message::tr("There are [%1 %2 {cell|cells}] and [%3 %4].")
                                .with(more, nameOf(plenty), fewer, nameOf(opposite(plenty)))
                          : Message::tr("[%1 %2 {cell|cells}] {outnumbers|outnumber} [%3 %4] by %5.")
                                .with(more, nameOf(plenty), fewer, nameOf(opposite(plenty)), surplus.lead);
    explanation.argument = {joined(counts, whatEndsAllow(problem, surplus))};
    explanation.colours = {colour.needed, colour.present};
}

void markSurplus(const Problem& problem, Explanation& explanation) {
    const Surplus surplus = surplusOf(problem);
    std::vector<Cell> last;
    for (Count index = problem.board().cellCount() - 1; std::ssize(last) < surplus.tooMany(); --index) {
        if (const Cell cell = problem.board().cellAt(index);
            colourOf(cell) == surplus.colour && problem.terrain.isFree(cell)) {
            last.push_back(cell);
        }
    }
    explanation.marks.push_back(
        {MarkStyle::Lost, areaOf(last), Message::tr("%1 too many").with(surplus.tooMany())});
    explanation.badges = countOf(problem, surplus.colour);
    std::ranges::copy(countOf(problem, opposite(surplus.colour)), std::back_inserter(explanation.badges));
}

}  // namespace gw
