#include <algorithm>
#include <map>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

/// The ways of a region, one chip for each. Only those in view are kept, and they keep their numbers.
class WayCount {
public:
    WayCount(const Problem& problem, const Reason& region, CellRect view)
        : view_(view.cellCount() <= 4 * Badge::mostCells ? view : CellRect{}) {
        Count spare = -region.stepsNeeded;
        std::map<Cell, int> touches;
        for (const Cell cell : region.pivots) {
            spare += problem.ends.isChosen(cell) ? 1 : 2;
            for (const Way& way : waysFrom(problem, cell, WayStyle::Shared)) {
                ++touches[way.to];
                if (view_.contains(cell)) {
                    ways.push_back(way);
                }
            }
        }
        freeEnds = spare;
        Count number = 0;
        for (const Cell cell : region.pivots) {
            const bool isEnd = problem.ends.isChosen(cell) || spare-- > 0;
            add(needs, {cell, 0, BadgeStyle::Needed}, isEnd ? 1 : 2, number);
        }
        number = 0;
        for (const auto& [cell, count] : touches) {
            add(offers, {cell, 0, BadgeStyle::Offered}, std::min(count, problem.ends.isChosen(cell) ? 1 : 2),
                number);
        }
    }

    std::vector<Badge> all() const {
        std::vector<Badge> badges = needs;
        badges.insert(badges.end(), offers.begin(), offers.end());
        return badges;
    }

    Count freeEnds = 0;  ///< that may lie among the ringed cells
    std::vector<Way> ways;
    std::vector<Badge> needs;
    std::vector<Badge> offers;

private:
    void add(std::vector<Badge>& badges, Badge badge, int times, Count& number) const {
        for (; times > 0; --times) {
            badge.number = ++number;
            if (view_.contains(badge.cell)) {
                badges.push_back(badge);
            }
        }
    }

    CellRect view_;
};

/// Of a long thin region, the end where the counts finish.
CellRect interestIn(const Reason& region) {
    constexpr int longestSide = 30;
    CellRect bounds = boundsOf(region.parts.front()).united(boundsOf(areaOf(region.pivots)));
    if (std::min(bounds.rows(), bounds.columns()) <= 3 &&
        std::max(bounds.rows(), bounds.columns()) > longestSide) {
        bounds = bounds.intersected(CellRect::of({bounds.bottom, bounds.right}).grown(8));
    }
    return bounds;
}

Message whoNeedsOne(const Problem& problem, const Reason& region, Count freeEnds) {
    if (freeEnds > 0) {
        return freeEnds == 1
                   ? Message::tr(
                         "At best one of them is the free end of the walk. An end needs just one way.")
                   : Message::tr("At best two of them are the ends of the walk. An end needs just one way.");
    }
    return std::ranges::any_of(region.pivots, [&](Cell cell) { return problem.ends.isChosen(cell); })
               ? Message::tr("The chosen start or end needs just one way.")
               : Message::tr("None of them can be an end of the walk.");
}

}  // namespace

Lesson regionSlides(const Problem& problem, const Reason& region, const std::vector<Mark>& extra) {
    const Area ringed = areaOf(region.pivots);
    const Area& dotted = region.parts.front();
    const Colour colour = colourOf(region.pivots.front());
    const CellRect focus = closeUpOf(problem.board(), interestIn(region), 5);
    const WayCount count(problem, region, focus);

    Slide needs{
        .title = Message::tr("These cells need [%1 {way|ways}]").with(figureOf(region.stepsNeeded, ringed)),
        .text = {Message::tr(
                     "Look at the [%1 ringed %2 {cell|cells}]. A walk needs a way in and a way out of each.")
                     .with(counted(ringed), nameOf(colour)),
                 whoNeedsOne(problem, region, count.freeEnds)},
        .focus = focus,
        .marks = extra,
        .badges = count.needs,
        .ribbon = Ribbon{.caption = Message::tr("the ways that the ringed cells need"),
                         .places = region.stepsNeeded}};
    needs.marks.push_back({MarkStyle::Culprit, ringed});

    Slide offers = needs;
    offers.title =
        Message::tr("Their neighbours offer [%1 {way|ways}]").with(figureOf(region.stepsOffered, dotted));
    offers.text = {
        Message::tr("Each of those ways leads to one of the [%1 dotted {cell|cells}].").with(counted(dotted)),
        Message::tr("A dotted cell offers two, or just one if it touches a single ringed cell or is the "
                    "chosen start or end.")};
    offers.marks.insert(offers.marks.begin(), {MarkStyle::Other, dotted});
    offers.ways = count.ways;
    offers.badges = count.offers;

    Slide verdict = offers;
    verdict.title = Message::tr("[%1 {way|ways}] {is|are} missing")
                        .with(emptyPlaces(region.stepsNeeded - region.stepsOffered));
    verdict.text = {Message::tr("The [%1 {way|ways}] on offer cannot fill the [%2 {place|places}], however "
                                "they are shared out: IMPOSSIBLE.")
                        .with(figureOf(region.stepsOffered, dotted), placesOnRibbon(region.stepsNeeded))};
    verdict.tone = Tone::Bad;
    verdict.badges = count.all();
    verdict.ribbon->filled = region.stepsOffered;
    return {endColoursSlide(problem), std::move(needs), std::move(offers), std::move(verdict)};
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
        const WayCount count(problem, region, boundsOf(dotted).united(boundsOf(ringed)));
        explanation.ways = count.ways;
        explanation.badges = count.all();
    }
}

}  // namespace gw
