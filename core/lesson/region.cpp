#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

/// How many ways each cell of a region needs or can give. Only cells in a small enough view get badges.
struct WayCount {
    WayCount(const Problem& problem, const Reason& region, CellRect view) : freeEnds(-region.stepsNeeded) {
        const auto most = [&](Cell cell) { return problem.ends.isChosen(cell) ? 1 : 2; };
        const auto isShown = [&](Cell cell) {
            return view.cellCount() <= 4 * Badge::mostCells && view.contains(cell);
        };
        std::map<Cell, int> touches;
        for (const Cell cell : region.pivots) {
            freeEnds += most(cell);
            for (const Way& way : waysFrom(problem, cell)) {
                ++touches[way.to];
            }
        }
        Count endsToPlace = freeEnds;
        for (const Cell cell : region.pivots) {
            const bool isEnd = problem.ends.isChosen(cell) || endsToPlace-- > 0;
            if (isShown(cell)) {
                needs.push_back({cell, isEnd ? 1 : 2, BadgeStyle::Needed});
            }
        }
        for (const auto& [cell, count] : touches) {
            const int ways = std::min(count, most(cell));
            (ways == 2 ? givingTwo : givingOne).push_back(cell);
            if (isShown(cell)) {
                offers.push_back({cell, ways, BadgeStyle::Offered});
            }
        }
    }

    Count freeEnds;  ///< that may lie among the ringed cells
    std::vector<Cell> givingTwo;
    std::vector<Cell> givingOne;
    std::vector<Badge> needs;
    std::vector<Badge> offers;
};

Message whoNeedsOne(const Problem& problem, const Reason& region, Count freeEnds) {
    if (freeEnds > 0) {
        return freeEnds == 1 ? Message::tr("At best one of them is a free end, which needs just one way.")
                             : Message::tr("At best two of them are ends, which need just one way each.");
    }
    return std::ranges::any_of(region.pivots, [&](Cell cell) { return problem.ends.isChosen(cell); })
               ? Message::tr("The chosen start or end needs just one way.")
               : whyNoEnd(problem, colourOf(region.pivots.front()), problem.ends.chosen());
}

/// Counts a region in three steps: the ways that it needs, those that each group of neighbours gives, and the
/// gap.
class RegionCounter {
public:
    RegionCounter(const Reason& region, const WayCount& count, Slide picture)
        : region_(region), count_(count), picture_(std::move(picture)) {
        picture_.marks.push_back({MarkStyle::Culprit, areaOf(region.pivots)});
        picture_.ribbon = {.caption = Message::tr("the ways that the ringed cells need"),
                           .places = region.stepsNeeded};
    }

    Slide needs(Message aboutEnds) const {
        const Area ringed = areaOf(region_.pivots);
        Slide slide = picture_;
        slide.title = Message::tr("[%1 ringed {cell|cells}] {needs|need} [%2 {way|ways}]")
                          .with(counted(ringed), figureOf(region_.stepsNeeded, ringed));
        slide.text = {Message::tr("To pass through a cell, a walk needs a way in and a way out."),
                      std::move(aboutEnds)};
        slide.badges = count_.needs;
        return slide;
    }

    /// `title` counts the ways that these cells give. Those of earlier slides keep their numbers.
    Slide gives(const std::vector<Cell>& cells, Count ways, Message title, std::vector<Message> text) {
        std::ranges::copy_if(count_.offers, std::back_inserter(picture_.badges), [&](const Badge& badge) {
            return std::ranges::binary_search(cells, badge.cell);
        });
        picture_.ribbon->filled = picture_.ribbon->filled.value_or(0) + ways;
        Slide slide = picture_;
        slide.title = std::move(title).with(figureOf(ways, areaOf(cells)));
        slide.text = std::move(text);
        slide.marks.insert(slide.marks.begin(), {MarkStyle::Other, areaOf(cells)});
        return slide;
    }

    Slide shortfall() const {
        Slide slide = picture_;
        slide.title = Message::tr("[%1 {way|ways}] {is|are} missing")
                          .with(emptyPlaces(region_.stepsNeeded - region_.stepsOffered));
        slide.text = {Message::tr("The ringed cells have no other neighbours. [%1 {way|ways}] cannot fill "
                                  "[%2 {place|places}]: IMPOSSIBLE.")
                          .with(figureOf(region_.stepsOffered, region_.parts.front()),
                                placesOnRibbon(region_.stepsNeeded))};
        slide.tone = Tone::Bad;
        return slide;
    }

private:
    const Reason& region_;
    const WayCount& count_;
    Slide picture_;
};

/// From each numbered cell that gives just one way to the ringed cells beside it.
std::vector<Way> singleWays(const Problem& problem, const Reason& region, const Slide& slide) {
    std::vector<Way> ways;
    for (const Badge& badge : slide.badges) {
        std::ranges::copy_if(waysFrom(problem, badge.cell, WayStyle::Shared), std::back_inserter(ways),
                             [&](const Way& way) {
                                 return badge.number == 1 && std::ranges::count(region.pivots, way.to) > 0;
                             });
    }
    return ways;
}

CellRect boundsOfRegion(const Reason& region) {
    return boundsOf(region.parts.front()).united(boundsOf(areaOf(region.pivots)));
}

}  // namespace

Lesson regionSlides(const Problem& problem, const Reason& region) {
    const std::optional<CellRect> focus = focusOn(problem.board(), boundsOfRegion(region));
    const WayCount count(problem, region, boundsOfRegion(region));
    RegionCounter counter(region, count, {.focus = focus});
    Lesson slides{endColoursSlide(problem), counter.needs(whoNeedsOne(problem, region, count.freeEnds))};
    if (!count.givingTwo.empty()) {
        slides.push_back(counter.gives(
            count.givingTwo, 2 * std::ssize(count.givingTwo), Message::tr("These neighbours give [%1 ways]"),
            {Message::tr("Every way of a ringed cell leads to a neighbour. A dotted cell is visited just "
                         "once, so it can give two ways at most.")}));
    }
    if (!count.givingOne.empty()) {
        slides.push_back(counter.gives(
            count.givingOne, std::ssize(count.givingOne), Message::tr("Only [%1 {way|ways}] from here"),
            {std::ranges::any_of(count.givingOne, [&](Cell cell) { return problem.ends.isChosen(cell); })
                 ? Message::tr("A neighbour can give just one way if it is the start or the end, or touches "
                               "just one ringed cell.")
                 : Message::tr("A neighbour that touches just one ringed cell can give just one way.")}));
        slides.back().ways = singleWays(problem, region, slides.back());
    }
    slides.push_back(counter.shortfall());
    return slides;
}

Lesson fenceSlides(const Problem& route, const Reason& region, Mark fence) {
    const CellRect part = fence.area.front();
    const bool startIsDark = colourOf(*route.ends.start) == Colour::Dark;
    const Cell dark = startIsDark ? *route.ends.start : *route.ends.end;
    const Cell light = startIsDark ? *route.ends.end : *route.ends.start;
    // On a long board the count is shown near the fence, which the dark end always is.
    const CellRect nearFence = part.intersected(CellRect::of(dark).grown(8));
    const CellRect withEnds = nearFence.united(CellRect::of(light));
    const std::optional<CellRect> wide = focusOn(route.board(), withEnds);
    constexpr int legibleLength = 24;
    const bool fits = std::max(withEnds.rows(), withEnds.columns()) <= legibleLength;
    const std::optional<CellRect> close = fits ? wide : focusOn(route.board(), nearFence);
    const WayCount count(route, region, nearFence.grown(legibleLength));
    RegionCounter counter(region, count, {.focus = close, .marks = {fence}});
    fence.label = Message::tr("fence");
    std::vector<Cell> inside;
    std::vector<Cell> beyond;
    std::ranges::partition_copy(cellsOf(region.parts.front()), std::back_inserter(inside),
                                std::back_inserter(beyond), [&](Cell cell) { return part.contains(cell); });
    Lesson slides{
        endColoursSlide(route),
        {.title = Message::tr("Put a fence between the ends"),
         .text = {Message::tr("The dark end %1 is inside the fence, and the light end %2 is outside.")
                      .with(dark, light),
                  Message::tr("A walk may cross the fence. It just shows which cells to count.")},
         .focus = wide,
         .marks = {fence}},
        counter.needs(
            Message::tr(
                "These are the light cells inside the fence. None is an end: the light end %1 is outside.")
                .with(light))};
    slides.push_back(counter.gives(inside, region.stepsOffered - std::ssize(beyond),
                                   Message::tr("Dark cells inside give [%1 {way|ways}]"),
                                   {Message::tr("Every way of a light cell leads to a dark one. A dark cell "
                                                "can give two ways at most, and the end %1 just one.")
                                        .with(dark)}));
    slides.push_back(counter.gives(
        beyond, std::ssize(beyond), Message::tr("Across the fence: [%1 more ways]"),
        {Message::tr("Just two ringed cells touch the fence, and each has one way across it.")}));
    slides.back().ways = singleWays(route, region, slides.back());
    std::erase_if(slides.back().ways, [&](const Way& way) { return part.contains(way.from); });
    slides.push_back(counter.shortfall());
    return slides;
}

void explainRegion(const Problem& problem, const Reason& region, Explanation& explanation) {
    const Area ringed = areaOf(region.pivots);
    const Area& dotted = region.parts.front();
    explanation.argument = {Message::tr("The colours fit the whole board, but not a part of it. The [%1 "
                                        "ringed {cell|cells}] {needs|need} [%2 {way|ways}] in and out, and "
                                        "the [%3 dotted {neighbour|neighbours}] {offers|offer} only [%4].")
                                .with(counted(ringed), figureOf(region.stepsNeeded, ringed), counted(dotted),
                                      figureOf(region.stepsOffered, dotted))};
    explanation.marks = {{MarkStyle::Other, dotted}, {MarkStyle::Culprit, ringed}};
    if (std::ssize(region.pivots) <= Badge::mostCells) {
        const WayCount count(problem, region, boundsOfRegion(region));
        explanation.badges = count.needs;
        std::ranges::copy(count.offers, std::back_inserter(explanation.badges));
    }
}

}  // namespace gw
